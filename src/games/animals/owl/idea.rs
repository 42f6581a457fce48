//! What a player may mean by the words that they type in a riddle.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::{
    Guesser, Prompt,
    phrasebook::{Gist, Phrasebook},
};
use crate::games::animals::MAX_TEXT;

const MOST_RELATED: usize = 4;
/// A word that is not known is taken for a slip of the pen: for each length, by so many letters.
const SLIPS: [(usize, usize); 2] = [(8, 2), (5, 1)];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ideas {
    /// What the words say, neither more nor less. "Fly" alone is both a question and a guess.
    pub understood: Vec<Prompt>,
    /// If nothing is understood: what shares some of the words, the closest first.
    pub related: Vec<Prompt>,
}

struct Saying {
    gist: Gist,
    prompt: Prompt,
    is_near: bool,
}

/// Every way of saying what a guesser knows: the questions first, then the animals.
pub struct Listener {
    book: Phrasebook,
    sayings: Vec<Saying>,
    /// Each known word, with how it sounds.
    vocabulary: BTreeMap<String, String>,
}

impl Listener {
    pub fn new(guesser: &Guesser, book: Phrasebook) -> Self {
        // The guess of "bird" does the work of "Is it a kind of bird?".
        let of_kinds: BTreeSet<usize> = guesser.kinds.iter().map(|it| it.question).collect();
        let questions = guesser.beliefs.iter().enumerate().filter(|it| !of_kinds.contains(&it.0));
        let questions = questions.map(|(_, belief)| Prompt::Ask(belief.question.clone()));
        let mut phrases: HashMap<&str, Vec<(&str, bool)>> = HashMap::new();
        for phrase in &book.phrases {
            phrases.entry(&phrase.meaning).or_default().push((&phrase.words, phrase.is_near));
        }
        let mut sayings: Vec<Saying> = Vec::new();
        for prompt in questions.chain(guesser.animals.iter().cloned().map(Prompt::Guess)) {
            let (Prompt::Ask(text) | Prompt::Guess(text)) = &prompt;
            let others = phrases.get(&**text).into_iter().flatten().copied();
            for (words, is_near) in [(&**text, false)].into_iter().chain(others) {
                sayings.push(Saying { gist: book.gist(words), prompt: prompt.clone(), is_near });
            }
        }
        let words = sayings.iter().flat_map(|it| &it.gist).chain(book.usual.keys());
        let words: BTreeSet<&String> = words.chain(book.list("other words")).collect();
        let vocabulary = words.into_iter().map(|it| (it.clone(), book.sounded(it))).collect();
        Self { book, sayings, vocabulary }
    }

    /// One that hears no questions.
    #[must_use]
    pub fn for_names(mut self) -> Self {
        self.sayings.retain(|it| matches!(it.prompt, Prompt::Guess(_)));
        self
    }

    pub fn hear(&self, typed: &str) -> Ideas {
        let typed: String = typed.chars().take(MAX_TEXT).collect();
        let words = self.book.telling_words(&typed).into_iter().map(|it| self.spelt(it));
        let gist = self.book.in_usual_words(words.collect());
        if gist.is_empty() {
            return Ideas::default();
        }
        // "Can it fly" names no animal, and "is it a fly" does.
        let is_of_doing = self.book.has(&typed, "doing");
        let is_of_naming = !is_of_doing && self.book.has(&typed, "naming");
        let is_guess = |saying: &Saying| matches!(saying.prompt, Prompt::Guess(_));
        let sayings = || self.sayings.iter().filter(|it| !(is_of_doing && is_guess(it)));
        let mut exact: Vec<&Saying> =
            sayings().filter(|it| !it.is_near && it.gist == gist).collect();
        if is_of_naming && exact.iter().any(|it| is_guess(it)) {
            exact.retain(|it| is_guess(it));
        }
        if !exact.is_empty() {
            return Ideas { understood: prompts_of(exact), related: Vec::new() };
        }
        let near: Vec<&Saying> = sayings().filter(|it| it.gist == gist).collect();
        if !near.is_empty() {
            return Ideas { understood: Vec::new(), related: prompts_of(near) };
        }
        // That two questions are both about eating does not relate them.
        let weak = self.book.list("weak words");
        let gist: Gist = gist.into_iter().filter(|word| !weak.contains(word)).collect();
        let shared = |saying: &Saying| {
            gist.iter().filter(|typed| saying.gist.iter().any(|word| is_like(typed, word))).count()
        };
        let most = sayings().map(shared).max().unwrap_or(0);
        let mut related: Vec<&Saying> = sayings()
            .filter(|it| most > 0 && most * 2 >= gist.len() && shared(it) == most)
            .collect();
        let partial = |it: &Saying| gist.iter().filter(|typed| !it.gist.contains(typed)).count();
        related.sort_by_key(|it| (partial(it), it.gist.len()));
        Ideas { understood: Vec::new(), related: prompts_of(related) }
    }

    /// The known word that this one is a misspelling of, if there is just one.
    fn spelt(&self, word: String) -> String {
        let slips = SLIPS.iter().find(|&&(length, _)| word.len() >= length).map_or(0, |it| it.1);
        let meaning = |known: &String| self.book.usual.get(known).unwrap_or(known).clone();
        let heard = self.book.sounded(&word);
        for allowed in (0..=slips).filter(|_| !self.vocabulary.contains_key(&word)) {
            let is_close = |(_, sound): &(&String, &String)| {
                sound.chars().next() == heard.chars().next()
                    && strsim::osa_distance(sound, &heard) <= allowed
            };
            let mut close =
                self.vocabulary.iter().filter(is_close).map(|(known, _)| meaning(known));
            if let Some(first) = close.next() {
                return if close.all(|it| it == first) { first } else { word };
            }
        }
        word
    }
}

/// Each once.
fn prompts_of(sayings: Vec<&Saying>) -> Vec<Prompt> {
    let mut prompts: Vec<Prompt> = Vec::new();
    for Saying { prompt, .. } in sayings {
        if prompts.len() < MOST_RELATED && !prompts.contains(prompt) {
            prompts.push(prompt.clone());
        }
    }
    prompts
}

/// A word that is half typed, or part of a longer one as in "jellyfish".
fn is_like(typed: &str, word: &str) -> bool {
    word.starts_with(typed) || (typed.len() > 3 && word.ends_with(typed))
}
