//! The facts as they are stored and exchanged.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::{Fact, Knowledge, knowledge::Record, mending::MOST_MET};
use crate::games::animals::{Node, Problem, Text, Tree};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredAnimal {
    name: Text,
    /// A letter for each question in turn. A number passes over so many of them.
    facts: String,
    #[serde(default)]
    met: u8,
}

/// What a [`StoredAnimal`] takes beyond an animal's node.
const FIELD_BYTES: usize = 16;

impl Knowledge {
    /// The questions that facts are noted for, and the animals that they are noted of.
    pub fn store(&self) -> (Vec<Text>, Vec<StoredAnimal>) {
        let stored = |(name, record): (&Text, &Record)| StoredAnimal {
            name: name.clone(),
            facts: letters(&record.facts),
            met: record.met,
        };
        (self.questions.clone(), self.records.iter().map(stored).collect())
    }

    pub fn load(
        tree: Tree,
        questions: Vec<Text>,
        animals: Vec<StoredAnimal>,
    ) -> Result<Self, Problem> {
        let mut knowledge = Self { questions, ..tree.into() };
        for StoredAnimal { name, facts, met } in animals {
            let facts = read_letters(&facts, knowledge.questions.len() as u32);
            let facts = facts.filter(|_| !knowledge.records.contains_key(&name));
            let facts = facts.ok_or_else(|| Problem::new("error.facts", &[&name]))?.into();
            *knowledge.record(&name) =
                Record { facts, met: met.min(MOST_MET), is_lookalike: false };
        }
        knowledge.mark_lookalikes();
        knowledge.check_room()?;
        Ok(knowledge)
    }

    /// Refuses what could not be saved and read back.
    pub(super) fn check_room(&self) -> Result<(), Problem> {
        let questions = self.questions.iter().map(|question| Node::bytes(question, true));
        let animals = (self.records.iter()).map(|(name, record)| {
            Node::bytes(name, true) + FIELD_BYTES + letters(&record.facts).len()
        });
        self.tree.check_room(self.lookalikes().count(), questions.chain(animals).sum())
    }
}

fn letters(facts: &[(u32, Fact)]) -> String {
    let (mut letters, mut next) = (String::with_capacity(facts.len()), 0);
    for &(number, fact) in facts {
        if number > next {
            let _ = write!(letters, "{}", number - next);
        }
        letters.push(fact.letter());
        next = number + 1;
    }
    letters
}

fn read_letters(letters: &str, questions: u32) -> Option<Vec<(u32, Fact)>> {
    let (mut facts, mut next, mut gap): (Vec<(u32, Fact)>, u32, u32) = (Vec::new(), 0, 0);
    for letter in letters.bytes() {
        if letter.is_ascii_digit() {
            gap = gap.checked_mul(10)?.checked_add((letter - b'0').into())?;
        } else {
            let number = next.checked_add(gap).filter(|&number| number < questions)?;
            facts.push((number, Fact::from_letter(letter)?));
            (next, gap) = (number + 1, 0);
        }
    }
    (gap == 0).then_some(facts)
}
