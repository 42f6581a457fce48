//! Animals that are kinds of another, as a poodle is a dog. A question such as "Is it a kind of
//! dog?" says so, so a player can teach more of them.

use std::collections::HashMap;

use super::beliefs::Belief;
use crate::games::animals::{Answer, Text};

/// In each language of the zoo: how such a question opens, and the articles that names have.
const OPENINGS: [&str; 2] = ["Is it a kind of ", "¿Es un tipo de "];
const ARTICLES: [&str; 2] = ["un ", "una "];

/// Each of these is a place among a guesser's animals or beliefs.
#[derive(Debug)]
pub(super) struct Kind {
    /// The dog.
    pub(super) head: usize,
    /// "Is it a kind of dog?"
    pub(super) question: usize,
}

impl Kind {
    /// The poodle and the husky.
    pub(super) fn members(&self, beliefs: &[Belief]) -> impl Iterator<Item = usize> {
        let runs = beliefs[self.question].runs.iter();
        let agreeing = runs.filter(|run| run.fact.answer() == Some(Answer::Yes));
        agreeing.flat_map(|run| run.animals()).filter(|&animal| animal != self.head)
    }
}

pub(super) fn kinds(animals: &[Text], beliefs: &[Belief]) -> Vec<Kind> {
    let mut asked: HashMap<&str, usize> = HashMap::new();
    for (place, belief) in beliefs.iter().enumerate() {
        let rest = OPENINGS.iter().find_map(|opening| belief.question.strip_prefix(opening));
        asked.extend(rest.map(|rest| (rest.trim_end_matches('?'), place)));
    }
    let kind = |(head, name): (usize, &Text)| {
        let bare = ARTICLES.iter().find_map(|article| name.strip_prefix(article));
        Some(Kind { head, question: *asked.get(bare.unwrap_or(name))? })
    };
    animals.iter().enumerate().filter_map(kind).collect()
}
