//! Keeps each animal at the place in the tree to which its facts lead.

use std::{collections::HashMap, sync::Arc};

use super::{Fact, Knowledge, knowledge::fact_in};
use crate::games::{
    animals::{Answer, Branch, Edit, NodeId, Problem, Text, folded},
    history::State,
};

impl Knowledge {
    /// Each look-alike, with the branch to which its facts lead.
    pub fn lookalike_places(&self) -> Vec<(&Text, Branch)> {
        let numbers: HashMap<&str, usize> =
            self.questions.iter().enumerate().rev().map(|(n, text)| (&**text, n)).collect();
        let lookalikes = self.records.iter().filter(|(_, record)| record.is_lookalike);
        let places = lookalikes.map(|(name, record)| {
            let fact = |question: &Text| record.fact(*numbers.get(&**question)? as u32);
            (name, self.tree.descend(|_, question| Some(side(fact(question)))))
        });
        places.collect()
    }

    /// Like [`Tree::search`](crate::games::animals::Tree::search), with the places of look-alikes.
    pub fn search(&self, words: &str) -> Vec<Branch> {
        let (mut found, words) = (self.tree.search(words), folded(words.trim()));
        let lookalikes = self.lookalike_places().into_iter().filter(|_| !words.is_empty());
        found.extend(lookalikes.filter(|it| folded(it.0).contains(&words)).map(|it| it.1));
        found
    }

    /// Moves an animal whose facts have changed, if its place no longer agrees with them.
    pub(super) fn bring_into_line(&mut self, animal: &Text) -> Result<(), Problem> {
        let facts = self.facts_of(animal);
        // The way down is the start of the facts, but for a question that it asks twice.
        let is_denied = |(at, &(question, taken)): (usize, &(&Text, Fact))| {
            let in_step = facts.get(at).filter(|(known, _)| known == question);
            let fact = in_step.map_or_else(|| fact_in(&facts, question), |&(_, fact)| fact);
            fact.answer().is_some() && fact.answer() != taken.answer()
        };
        let is_misplaced = self.way_to(animal).iter().enumerate().any(is_denied);
        let leaves = self.leaves_of(animal);
        let heir = leaves.first().and_then(|&leaf| self.lookalike_at(leaf));
        if is_misplaced {
            self.note_all(animal, &facts);
            leaves.iter().try_for_each(|&leaf| self.remove_leaf(leaf))?;
        }
        heir.map_or(Ok(()), |heir| self.place(&heir))?;
        if is_misplaced || leaves.is_empty() { self.place(animal) } else { Ok(()) }
    }

    pub(super) fn note_all(&mut self, animal: &Text, facts: &[(Text, Fact)]) {
        facts.iter().for_each(|(question, fact)| self.note(animal, question, *fact));
    }

    pub(super) fn lookalike_at(&self, leaf: NodeId) -> Option<Text> {
        let branch = self.tree.node(leaf)?.branch();
        let places = self.lookalike_places();
        places.into_iter().find(|&(_, place)| place == branch).map(|(name, _)| name.clone())
    }

    /// The question above the leaf goes with it, so the other side's answer to that is noted.
    pub(super) fn remove_leaf(&mut self, leaf: NodeId) -> Result<(), Problem> {
        if let Some(Branch::Of(above, answer)) = self.tree.node(leaf).map(|node| node.branch())
            && let Some(question) = self.tree.node(above).map(|node| node.text().clone())
        {
            let number = self.number(&question);
            for (_, other) in self.tree.animals_below(Branch::Of(above, answer.other())) {
                let record = self.records.entry(other.text().clone()).or_default();
                record.note(number, record.fact(number).unwrap_or(Fact::firm(answer.other())));
            }
        }
        self.tree.play(&Edit::Delete(leaf))
    }

    /// Gives a leaf to an animal that has none, unless nothing tells it from the one it meets.
    pub(super) fn place(&mut self, animal: &Text) -> Result<(), Problem> {
        let facts = self.facts_of(animal);
        let at = self.tree.descend(|_, question| Some(side(Some(fact_in(&facts, question)))));
        match self.tree.at(at).map(|(_, rival)| rival.text().clone()) {
            None => drop(self.tree.add(at, animal.clone(), true)),
            Some(rival) => {
                let theirs = self.facts_of(&rival);
                let parting = parting(&facts, &theirs, &self.way_to(&rival));
                let Some((question, answer)) = parting else { return Ok(()) };
                self.note(&rival, &question, fact_in(&theirs, &question));
                self.tree.play(&Edit::Teach { at, animal: animal.clone(), question, answer })?;
            }
        }
        // Its new place must not pass for knowledge.
        let way: Vec<Text> = self.way_to(animal).into_iter().map(|(it, _)| it.clone()).collect();
        way.iter().for_each(|question| self.note(animal, question, fact_in(&facts, question)));
        Ok(())
    }

    /// Forgets a question that the tree no longer asks, if no animal answers it with a yes.
    pub(super) fn forget_if_idle(&mut self, question: &Text) {
        let Some(number) = self.questions.iter().position(|known| known == question) else {
            return;
        };
        let number = number as u32;
        let is_asked = self.tree.walk().any(|(_, node)| node.text() == question);
        if is_asked || self.records.values().any(|it| side(it.fact(number)) == Answer::Yes) {
            return;
        }
        self.questions.remove(number as usize);
        for record in self.records.values_mut() {
            Arc::make_mut(&mut record.facts).retain_mut(|(other, _)| {
                let is_kept = *other != number;
                *other -= u32::from(*other > number);
                is_kept
            });
        }
        self.records.retain(|_, it| it.is_lookalike || it.met > 0 || !it.facts.is_empty());
    }
}

/// Where no answer is known, no is the likelier.
fn side(fact: Option<Fact>) -> Answer {
    fact.and_then(Fact::answer).unwrap_or(Answer::No)
}

/// A question not yet `asked` that parts two animals, with the first one's side. It is best if both
/// answers are known, and will do if one is a yes.
fn parting(
    ours: &[(Text, Fact)],
    theirs: &[(Text, Fact)],
    asked: &[(&Text, Fact)],
) -> Option<(Text, Answer)> {
    let facts = |question: &Text| [ours, theirs].map(|facts| fact_in(facts, question));
    let parts = |question: &&Text| {
        let [ours, theirs] = facts(question).map(|fact| side(Some(fact)));
        ours != theirs && asked.iter().all(|it| it.0 != *question)
    };
    let mut questions = ours.iter().chain(theirs).map(|(question, _)| question).filter(parts);
    let is_known = |question: &&Text| facts(question).iter().all(|fact| fact.answer().is_some());
    let question = questions.clone().find(is_known).or_else(|| questions.next())?;
    Some((question.clone(), side(Some(fact_in(ours, question)))))
}
