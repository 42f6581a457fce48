use std::sync::Arc;

use super::{Fact, Knowledge};
use crate::games::{
    animals::{Answer, Branch, Edit, NodeId, Problem, Text},
    history::State,
};

/// After so many rounds, an animal is as likely as it gets.
pub(super) const MOST_MET: u8 = 4;

/// A change to what is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Correction {
    /// Changes the tree, and the facts with it. A question is reworded wherever it is asked.
    Edit(Edit),
    /// Like [`Edit::Teach`], but an animal that is known already moves there.
    Place {
        at: Branch,
        animal: Text,
        question: Text,
        answer: Answer,
    },
    /// Sets facts of an animal, which moves if they lead elsewhere.
    Settle {
        animal: Text,
        facts: Vec<(Text, Fact)>,
    },
    /// Like [`Settle`](Self::Settle), for an animal that was the answer to a round.
    Meet {
        animal: Text,
        facts: Vec<(Text, Fact)>,
    },
    DeleteLookalike(Text),
}

impl State for Knowledge {
    type Move = Correction;
    type Refusal = Problem;

    fn play(&mut self, mend: &Correction) -> Result<(), Problem> {
        let mut next = self.clone();
        next.apply(mend)?;
        next.mark_lookalikes();
        next.check_room()?;
        *self = next;
        Ok(())
    }
}

impl Knowledge {
    fn apply(&mut self, mend: &Correction) -> Result<(), Problem> {
        if let Correction::Settle { animal, .. } | Correction::Meet { animal, .. } = mend
            && !self.names().any(|known| known == animal)
        {
            return Err(Problem::new("error.gone", &[]));
        }
        match *mend {
            Correction::Edit(Edit::Reword(id, ref text)) => self.reword(id, text)?,
            Correction::Edit(Edit::Delete(id)) => self.delete(id)?,
            Correction::Edit(Edit::Swap(id)) => self.swap(id)?,
            Correction::Edit(Edit::ForgetEverything) => *self = Self::default(),
            Correction::Edit(ref lesson) => self.tree.play(lesson)?,
            Correction::Place { at, ref animal, ref question, answer } => {
                self.teach(at, animal, question, answer)?;
            }
            Correction::Settle { ref animal, ref facts } => self.settle(animal, facts)?,
            Correction::Meet { ref animal, ref facts } => {
                let record = self.record(animal);
                record.met = MOST_MET.min(record.met + 1);
                self.settle(animal, facts)?;
            }
            Correction::DeleteLookalike(ref animal) => drop(self.records.remove(animal)),
        }
        Ok(())
    }

    fn settle(&mut self, animal: &Text, facts: &[(Text, Fact)]) -> Result<(), Problem> {
        self.note_all(animal, facts);
        self.bring_into_line(animal)
    }

    fn teach(
        &mut self,
        at: Branch,
        animal: &Text,
        question: &Text,
        answer: Answer,
    ) -> Result<(), Problem> {
        let rival = self.tree.at(at).filter(|(_, node)| node.is_animal());
        let rival = rival.map(|(_, node)| node.text().clone());
        if rival.as_ref() == Some(animal) {
            return Err(Problem::new("known.here", &[animal]));
        }
        let (old_leaves, facts) = (self.leaves_of(animal), self.facts_of(animal));
        let heir = old_leaves.first().and_then(|&leaf| self.lookalike_at(leaf));
        self.note_all(animal, &facts);
        let asked = |(id, _): (NodeId, Answer)| Some(self.tree.node(id)?.text().clone());
        let way: Vec<Text> = self.tree.path_to(at).into_iter().filter_map(asked).collect();
        way.iter().chain([question]).for_each(|question| self.erase(animal, question));
        if let Some(rival) = &rival {
            self.erase(rival, question);
        }
        let (animal, question) = (animal.clone(), question.clone());
        self.tree.play(&Edit::Teach { at, animal, question, answer })?;
        old_leaves.into_iter().try_for_each(|leaf| self.remove_leaf(leaf))?;
        heir.map_or(Ok(()), |heir| self.place(&heir))
    }

    fn reword(&mut self, id: NodeId, text: &Text) -> Result<(), Problem> {
        let node = self.tree.expect(id, None)?.clone();
        if !node.is_animal() {
            let alike =
                self.tree.walk().filter(|(_, it)| !it.is_animal() && it.text() == node.text());
            let alike: Vec<NodeId> = alike.map(|(id, _)| id).collect();
            let listed = self.questions.iter_mut().filter(|question| *question == node.text());
            listed.for_each(|question| question.clone_from(text));
            return alike
                .into_iter()
                .try_for_each(|id| self.tree.play(&Edit::Reword(id, text.clone())));
        }
        if text != node.text() && self.names().any(|known| known == text) {
            return Err(Problem::new("known.name", &[text]));
        }
        self.tree.play(&Edit::Reword(id, text.clone()))?;
        let record = self.records.get(node.text()).cloned();
        self.drop_record_if_leafless(node.text());
        self.records.extend(record.map(|record| (text.clone(), record)));
        Ok(())
    }

    fn delete(&mut self, leaf: NodeId) -> Result<(), Problem> {
        let node = self.tree.expect(leaf, Some(true))?.clone();
        let heir = self.lookalike_at(leaf);
        let own_question = self.tree.path_to(node.branch()).pop();
        let own_question =
            own_question.and_then(|(id, _)| Some(self.tree.node(id)?.text().clone()));
        self.remove_leaf(leaf)?;
        self.drop_record_if_leafless(node.text());
        if let Some(question) = &own_question {
            self.forget_if_idle(question);
        }
        heir.map_or(Ok(()), |heir| self.place(&heir))
    }

    fn drop_record_if_leafless(&mut self, animal: &Text) {
        if self.leaves_of(animal).is_empty() {
            self.records.remove(animal);
        }
    }

    /// Every animal below the question changes its answer.
    fn swap(&mut self, id: NodeId) -> Result<(), Problem> {
        let node = self.tree.expect(id, None)?.clone();
        for answer in Answer::BOTH {
            for animal in self.names_below(Branch::Of(id, answer)) {
                let Some(record) = self.records.get_mut(&animal) else { continue };
                for (number, fact) in Arc::make_mut(&mut record.facts) {
                    if self.questions[*number as usize] == *node.text() && fact.answer().is_some() {
                        *fact = Fact::firm(answer.other());
                    }
                }
            }
        }
        self.tree.play(&Edit::Swap(id))
    }

    /// The animals at or below a branch, with their look-alikes.
    pub fn names_below(&self, branch: Branch) -> Vec<Text> {
        let mut is_below: Vec<bool> = vec![false; self.tree.nodes.len()];
        let mut names: Vec<Text> = Vec::new();
        for (id, leaf) in self.tree.animals_below(branch) {
            is_below[id.index()] = true;
            names.push(leaf.text().clone());
        }
        let is_here =
            |place: Branch| self.tree.at(place).is_some_and(|(id, _)| is_below[id.index()]);
        let lookalikes = self.lookalike_places().into_iter().filter(|&(_, place)| is_here(place));
        names.extend(lookalikes.map(|(name, _)| name.clone()));
        names
    }

    /// Takes in another tab's version. Says whether all its animals and questions are now here.
    pub(crate) fn absorb(&mut self, rival: &Self) -> bool {
        let mut merged = self.clone();
        let is_whole = merged.tree.graft(&rival.tree);
        let numbers: Vec<u32> = rival.questions.iter().map(|it| merged.number(it)).collect();
        for (animal, theirs) in &rival.records {
            let ours = merged.record(animal);
            ours.met = ours.met.max(theirs.met);
            for &(number, fact) in theirs.facts.iter() {
                let number = numbers[number as usize];
                ours.note(number, ours.fact(number).unwrap_or(fact));
            }
        }
        merged.mark_lookalikes();
        let fits = merged.check_room().is_ok();
        if fits {
            *self = merged;
        }
        fits && is_whole
    }
}
