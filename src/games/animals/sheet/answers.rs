//! What the marks of a yes-or-no column mean.

use super::{column::Column, marks::Mark};
use crate::games::animals::{Answer, owl::Fact};

pub(super) struct Meanings {
    /// By the number of the value. One that is neither yes nor no has none.
    pub(super) of_values: Vec<Option<Fact>>,
    pub(super) of_blank: Fact,
}

impl Meanings {
    /// Of each of these columns. Between them they show what a cross and a blank stand for.
    pub(super) fn of_all(columns: &[&Column]) -> Vec<Self> {
        let has_both = |it: &&Column| it.has(Mark::Cross) && it.has(Mark::Fact(Fact::YES));
        let cross = if columns.iter().any(has_both) { Fact::NO } else { Fact::YES };
        let all: Vec<Vec<Option<Fact>>> = columns.iter().map(|it| of_values(it, cross)).collect();
        let has_noes = all.iter().flatten().any(|&fact| fact == Some(Fact::NO));
        let of_blank = if has_noes { Fact::UNKNOWN } else { Fact::NO };
        all.into_iter().map(|of_values| Self { of_values, of_blank }).collect()
    }

    pub(super) fn flip(&mut self) {
        for fact in self.of_values.iter_mut().flatten().chain([&mut self.of_blank]) {
            if let Some(answer) = fact.answer() {
                *fact = Fact::firm(answer.other());
            }
        }
    }

    /// A cell that gives this answer. A blank stands for itself.
    pub(super) fn example(
        &self,
        column: &Column,
        has_blanks: bool,
        answer: Answer,
    ) -> Option<String> {
        let fact = Fact::firm(answer);
        match self.of_values.iter().position(|&it| it == Some(fact)) {
            Some(value) => Some(column.values[value].typed.into()),
            None => (has_blanks && self.of_blank == fact).then(String::new),
        }
    }
}

fn of_values(column: &Column, cross: Fact) -> Vec<Option<Fact>> {
    let known = |mark: Mark| match mark {
        Mark::Fact(fact) => Some(fact),
        Mark::Cross => Some(cross),
        Mark::Other => None,
    };
    let mut facts: Vec<Option<Fact>> = column.values.iter().map(|it| known(it.mark)).collect();
    // The player has said that these are a pair, such as O and N. The first that we do not know
    // is the yes, unless there is one.
    if column.firm_values().count() <= 2 {
        while let Some(unknown) = facts.iter().position(Option::is_none) {
            let has_yes = facts.contains(&Some(Fact::YES));
            facts[unknown] = Some(if has_yes { Fact::NO } else { Fact::YES });
        }
    }
    facts
}
