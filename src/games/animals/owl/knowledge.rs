use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

use super::Fact;
use crate::games::animals::{
    Branch, Messages, Node, NodeId, Problem, Text, Tree, folded, outline::key_with,
    splitting::Table,
};

/// What is noted of one animal.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Record {
    /// By the number of the question, in order.
    pub(super) facts: Arc<Vec<(u32, Fact)>>,
    /// How many rounds it was the answer to, up to a few.
    pub(super) met: u8,
    /// No known question tells it from an animal of the tree, so it has no leaf of its own.
    pub(super) is_lookalike: bool,
}

/// A tree, and the facts that are noted beside it.
///
/// The way down to an animal counts as firm facts about it, without being written out: on a chain
/// that would take animals times questions. A noted fact overrules it. Animals and questions are
/// known by their texts, so one question may be asked at many places.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Knowledge {
    pub(super) tree: Tree,
    /// The questions that facts are noted for.
    pub(super) questions: Vec<Text>,
    pub(super) records: BTreeMap<Text, Record>,
}

impl From<Tree> for Knowledge {
    fn from(tree: Tree) -> Self {
        Self { tree, ..Self::default() }
    }
}

impl Knowledge {
    /// A table with all its facts. Also gives a line for each look-alike.
    pub(crate) fn from_table(table: Table) -> Result<(Self, Vec<Problem>), Problem> {
        let (tree, lookalikes) = table.grow()?;
        let knowledge = Self::with_facts(tree, table);
        if knowledge.check_room().is_err() {
            let omissions = [lookalikes, vec![Problem::new("omitted.facts", &[])]].concat();
            return Ok((knowledge.tree.into(), omissions));
        }
        Ok((knowledge, lookalikes))
    }

    pub(super) fn with_facts(tree: Tree, table: Table) -> Self {
        let record = |facts: Vec<(u32, Fact)>| Record { facts: facts.into(), ..Record::default() };
        let mut knowledge = Self { tree, questions: table.questions, records: BTreeMap::new() };
        knowledge.records.extend(table.names.into_iter().zip(table.facts.into_iter().map(record)));
        knowledge.mark_lookalikes();
        knowledge
    }

    /// The same knowledge in other words.
    #[must_use]
    pub fn translated(mut self, translate: &dyn Fn(&Text) -> Text) -> Self {
        for node in self.tree.nodes.iter_mut().flatten() {
            let text = translate(&node.text);
            self.tree.bytes =
                self.tree.bytes - Node::bytes(&node.text, true) + Node::bytes(&text, true);
            node.text = text;
        }
        let mut translated =
            Self { questions: self.questions.iter().map(translate).collect(), ..self.tree.into() };
        self.records
            .into_iter()
            .for_each(|(name, record)| *translated.record(&translate(&name)) = record);
        translated
    }

    /// An identification key that names every animal.
    pub fn key(&self, messages: &Messages) -> String {
        key_with(&self.tree, &self.lookalike_places(), messages)
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn animal_count(&self) -> usize {
        self.tree.animal_count() + self.lookalikes().count()
    }

    pub fn lookalikes(&self) -> impl Iterator<Item = &Text> {
        self.records.iter().filter(|(_, record)| record.is_lookalike).map(|(name, _)| name)
    }

    /// Those of the tree in its order, then the look-alikes.
    pub fn names(&self) -> impl Iterator<Item = &Text> {
        self.tree.animals_below(Branch::Root).map(|(_, node)| node.text()).chain(self.lookalikes())
    }

    /// Every question, some of them several times.
    pub fn questions(&self) -> impl Iterator<Item = &Text> {
        let nodes = self.tree.walk().filter(|(_, node)| !node.is_animal());
        self.questions.iter().chain(nodes.map(|(_, node)| node.text()))
    }

    /// The name by which an animal is known, whatever letter case and article were typed.
    pub fn animal_called(&self, typed: &str, messages: &Messages) -> Option<&Text> {
        let wanted = messages.identity(typed);
        self.names().find(|name| messages.identity(name) == wanted)
    }

    /// The question as it is worded here, if it is known in any letter case.
    pub fn question_worded(&self, typed: &str) -> Option<&Text> {
        let wanted = folded(typed);
        self.questions().find(|question| folded(question) == wanted)
    }

    /// All that is known of an animal: first the questions on the way down to it, then the others.
    pub fn facts_of(&self, animal: &Text) -> Vec<(Text, Fact)> {
        let noted = self.records.get(animal).map_or(&[][..], |record| &record.facts);
        let noted = || noted.iter().map(|&(number, fact)| (&self.questions[number as usize], fact));
        let mut known: HashMap<&str, usize> = HashMap::new();
        let mut facts: Vec<(Text, Fact)> = Vec::new();
        for (question, fact) in self.way_to(animal).into_iter().chain(noted()) {
            if *known.entry(question).or_insert(facts.len()) == facts.len() {
                facts.push((question.clone(), fact));
            }
        }
        noted().rev().for_each(|(question, fact)| facts[known[&**question]].1 = fact);
        facts
    }

    /// What its place in the tree says of an animal.
    pub(super) fn way_to(&self, animal: &Text) -> Vec<(&Text, Fact)> {
        let leaf = self.leaves_of(animal).first().and_then(|&id| self.tree.node(id));
        let path = self.tree.path_to(leaf.map_or(Branch::Root, |node| node.branch()));
        let asked = |(id, answer)| Some((self.tree.node(id)?.text(), Fact::firm(answer)));
        path.into_iter().filter_map(asked).collect()
    }

    /// The classic console can teach one name at several places.
    pub(super) fn leaves_of(&self, animal: &Text) -> Vec<NodeId> {
        let leaves = self.tree.animals_below(Branch::Root);
        leaves.filter(|(_, node)| node.text() == animal).map(|(id, _)| id).collect()
    }

    pub(super) fn mark_lookalikes(&mut self) {
        self.records.values_mut().for_each(|record| record.is_lookalike = true);
        for (_, leaf) in self.tree.animals_below(Branch::Root) {
            if let Some(record) = self.records.get_mut(leaf.text()) {
                record.is_lookalike = false;
            }
        }
    }

    /// The number under which facts are noted for a question.
    pub(super) fn number(&mut self, question: &Text) -> u32 {
        let known = self.questions.iter().position(|known| known == question);
        known.unwrap_or_else(|| {
            self.questions.push(question.clone());
            self.questions.len() - 1
        }) as u32
    }

    pub(super) fn record(&mut self, animal: &Text) -> &mut Record {
        self.records.entry(animal.clone()).or_default()
    }

    pub(super) fn note(&mut self, animal: &Text, question: &Text, fact: Fact) {
        let number = self.number(question);
        self.record(animal).note(number, fact);
    }

    /// Leaves the question to the animal's place in the tree.
    pub(super) fn erase(&mut self, animal: &Text, question: &Text) {
        if let Some(record) = self.records.get_mut(animal) {
            let is_other =
                |&(number, _): &(u32, Fact)| self.questions[number as usize] != *question;
            Arc::make_mut(&mut record.facts).retain(is_other);
        }
    }
}

impl Record {
    pub(super) fn fact(&self, number: u32) -> Option<Fact> {
        let found = self.facts.binary_search_by_key(&number, |&(number, _)| number);
        found.ok().map(|index| self.facts[index].1)
    }

    pub(super) fn note(&mut self, number: u32, fact: Fact) {
        let facts = Arc::make_mut(&mut self.facts);
        match facts.binary_search_by_key(&number, |&(number, _)| number) {
            Ok(index) => facts[index].1 = fact,
            Err(index) => facts.insert(index, (number, fact)),
        }
    }
}

/// The fact for a question, in a list that [`Knowledge::facts_of`] gave.
pub(super) fn fact_in(facts: &[(Text, Fact)], question: &Text) -> Fact {
    facts.iter().find(|(known, _)| known == question).map_or(Fact::UNKNOWN, |&(_, fact)| fact)
}
