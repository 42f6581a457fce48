//! What a player may mean by the words that they type in a riddle.

use super::{Guesser, Prompt};
use crate::games::animals::{Messages, Text, folded};

/// The guesses and questions that hold the typed words, the likeliest first.
pub struct Ideas {
    pub prompts: Vec<Prompt>,
    /// Whether the first is surely the one that was meant.
    pub is_sure: bool,
}

/// How well a text suits the typed words. The least is the best, field by field.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Misfit {
    missing_words: usize,
    is_inexact: bool,
    partial_words: usize,
    length: usize,
    place: usize,
}

impl Ideas {
    pub fn of(typed: &str, guesser: &Guesser, messages: &Messages) -> Self {
        let (filler, numbers) =
            (folded(messages.get("riddle.filler")), folded(messages.get("riddle.numbers")));
        let gist = |text: &str| -> Vec<String> {
            let text = folded(text);
            let words = text.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
            let spelt = |word: &str| numbers.split(' ').nth(word.parse().ok()?);
            let telling = words.filter(|word| !filler.split(' ').any(|it| it == *word));
            telling.map(|word| spelt(word).unwrap_or(word).to_owned()).collect()
        };
        let wanted = gist(typed);
        if wanted.is_empty() {
            return Self { prompts: Vec::new(), is_sure: false };
        }
        let texts: Vec<&Text> =
            guesser.animals.iter().chain(guesser.beliefs.iter().map(|it| &it.question)).collect();
        let misfit = |(place, text): (usize, &&Text)| {
            let words = gist(text);
            let is_held = |typed: &String| words.iter().any(|word| is_like(typed, word));
            Misfit {
                missing_words: wanted.iter().filter(|typed| !is_held(typed)).count(),
                is_inexact: words != wanted,
                partial_words: wanted.iter().filter(|typed| !words.contains(typed)).count(),
                length: text.len(),
                place,
            }
        };
        let mut ranked: Vec<Misfit> = texts.iter().enumerate().map(misfit).collect();
        let fewest_missing = ranked.iter().map(|it| it.missing_words).min().unwrap_or(0);
        ranked.retain(|it| it.missing_words == fewest_missing && fewest_missing < wanted.len());
        ranked.sort_unstable();
        let prompt = |&Misfit { place, .. }: &Misfit| {
            let text = texts[place].clone();
            if place < guesser.animals.len() { Prompt::Guess(text) } else { Prompt::Ask(text) }
        };
        let is_sure = fewest_missing == 0
            && matches!(ranked[..], [_] | [Misfit { is_inexact: false, .. }, ..]);
        Self { prompts: ranked.iter().map(prompt).collect(), is_sure }
    }
}

/// A word that is half typed, part of a longer one as in "jellyfish", or a plural.
fn is_like(typed: &str, word: &str) -> bool {
    let is_inside = typed.len() > 3 && word.contains(typed);
    word.starts_with(typed) || is_inside || matches!(typed.strip_prefix(word), Some("s" | "es"))
}
