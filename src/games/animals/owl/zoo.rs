//! How the zoo that comes with the game is grown from its table.

use super::{Fact, Knowledge, mending::MOST_MET};
use crate::games::animals::{Problem, splitting::Table};

/// Only so many of the first questions shape the tree. Its order of animals gives each riddle's seed
/// its animal, so a question that is added must not change it.
const TREE_QUESTIONS: u32 = 199;
/// The table begins with the everyday animals. So many of the first count as met so often.
const FAMILIAR: [(usize, u8); 3] = [(7, MOST_MET), (30, 3), (70, 1)];

impl Knowledge {
    pub(crate) fn of_zoo(table: Table) -> Result<Self, Problem> {
        let shaping = |facts: &Vec<(u32, Fact)>| {
            facts.iter().copied().filter(|&(question, _)| question < TREE_QUESTIONS).collect()
        };
        let (names, questions) = (table.names.clone(), table.questions.clone());
        let facts = table.facts.iter().map(shaping).collect();
        let first_part = Table { names, questions, facts, ..Table::default() };
        let mut zoo = Self::with_facts(first_part.grow()?.0, table);
        for (row, name) in first_part.names.iter().enumerate() {
            let familiar = FAMILIAR.iter().find(|&&(rows, _)| row < rows);
            zoo.record(name).met = familiar.map_or(0, |&(_, met)| met);
        }
        Ok(zoo)
    }
}
