//! The facts as they are stored and exchanged.

use std::{fmt::Write, mem::replace};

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
            Node::bytes(name, true) + FIELD_BYTES + letter_count(&record.facts)
        });
        self.tree.check_room(self.lookalikes().count(), questions.chain(animals).sum())
    }
}

/// Each fact, after the number of questions that are passed over before it.
fn gaps(facts: &[(u32, Fact)]) -> impl Iterator<Item = (u32, Fact)> {
    facts.iter().scan(0, |next, &(number, fact)| Some((number - replace(next, number + 1), fact)))
}

fn letters(facts: &[(u32, Fact)]) -> String {
    let mut letters = String::with_capacity(facts.len());
    for (gap, fact) in gaps(facts) {
        if gap > 0 {
            let _ = write!(letters, "{gap}");
        }
        letters.push(fact.letter());
    }
    letters
}

fn letter_count(facts: &[(u32, Fact)]) -> usize {
    gaps(facts).map(|(gap, _)| gap.checked_ilog10().map_or(1, |log| log as usize + 2)).sum()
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
