//! What a player may mean by the words that they type in a riddle.

use super::{Guesser, Prompt};
use crate::games::animals::{Messages, Text, folded};

/// The guesses and questions that hold the typed words, the likeliest first.
pub struct Ideas {
    pub prompts: Vec<Prompt>,
    /// Whether the first is surely the one that was meant.
    pub is_sure: bool,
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
        let texts: Vec<&Text> =
            guesser.animals.iter().chain(guesser.beliefs.iter().map(|it| &it.question)).collect();
        let rank = |(place, text): (usize, &&Text)| {
            let words = gist(text);
            let is_held = |typed: &String| words.iter().any(|word| is_like(typed, word));
            let missing = wanted.iter().filter(|typed| !is_held(typed)).count();
            let partial = wanted.iter().filter(|typed| !words.contains(typed)).count();
            (missing < wanted.len()).then(|| (missing, words != wanted, partial, text.len(), place))
        };
        let mut ranked: Vec<_> = texts.iter().enumerate().filter_map(rank).collect();
        ranked.sort_unstable();
        let fewest_missing = ranked.first().map(|best| best.0);
        ranked.retain(|it| Some(it.0) == fewest_missing);
        let prompt = |&(.., place): &(usize, bool, usize, usize, usize)| {
            let text = texts[place].clone();
            if place < guesser.animals.len() { Prompt::Guess(text) } else { Prompt::Ask(text) }
        };
        let is_sure = matches!(ranked[..], [(0, ..)] | [(0, false, ..), ..]);
        Self { prompts: ranked.iter().map(prompt).collect(), is_sure }
    }
}

/// A word that is half typed, part of a longer one as in "jellyfish", or a plural.
fn is_like(typed: &str, word: &str) -> bool {
    let is_inside = typed.len() > 3 && word.contains(typed);
    word.starts_with(typed) || is_inside || matches!(typed.strip_prefix(word), Some("s" | "es"))
}
