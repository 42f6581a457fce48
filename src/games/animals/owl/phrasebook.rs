//! How children put things in one language, from a file such as `public/phrases.en.txt`.

use std::collections::HashMap;

use crate::games::animals::folded;

/// A word as short as this is never taken for a plural.
const SHORT_WORD: usize = 3;

/// What a sentence comes down to: its telling words, in order, each in its usual form.
pub(super) type Gist = Vec<String>;

/// One way to mean a question or an animal.
#[derive(Clone, Debug)]
pub(super) struct Phrase {
    pub(super) words: String,
    pub(super) meaning: String,
    /// It asks something else, or the opposite, so its meaning is only worth suggesting.
    pub(super) is_near: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Phrasebook {
    /// The lists under `[grammar]`, by their names.
    grammar: HashMap<String, Vec<String>>,
    /// From a word to the usual one of its meaning.
    pub(super) usual: HashMap<String, String>,
    pub(super) phrases: Vec<Phrase>,
}

impl Phrasebook {
    /// The file says what its sections hold.
    pub fn read(text: &str) -> Self {
        let (mut book, mut section) = (Self::default(), "");
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            let Some((name, list)) = line.split_once(" = ") else {
                section = if line.starts_with('[') { line } else { section };
                continue;
            };
            let list = list.split(',').map(|it| it.trim().to_owned());
            match section {
                "[grammar]" => book.grammar.entry(name.into()).or_default().extend(list),
                "[words]" => {
                    for word in list {
                        let [word, usual] =
                            [&word, name].map(|it| book.singular(spaced(it).trim()));
                        book.usual.insert(word, usual);
                    }
                }
                _ => book.phrases.extend(list.map(|words| Phrase {
                    words,
                    meaning: name.into(),
                    is_near: section == "[near]",
                })),
            }
        }
        book
    }

    pub(super) fn list(&self, name: &str) -> &[String] {
        self.grammar.get(name).map_or(&[], Vec::as_slice)
    }

    /// Whether a sentence has one of the words in a list of the grammar.
    pub(super) fn has(&self, sentence: &str, list: &str) -> bool {
        let sentence = spaced(sentence);
        self.list(list).iter().any(|it| sentence.contains(&format!(" {it} ")))
    }

    fn singular(&self, word: &str) -> String {
        let mut endings = self.list("plurals").iter().filter_map(|it| it.split_once('>'));
        let singular =
            endings.find_map(|(many, one)| Some(word.strip_suffix(many)?.to_owned() + one));
        singular.filter(|_| word.len() > SHORT_WORD).unwrap_or_else(|| word.into())
    }

    /// A word as a child might write it by ear.
    pub(super) fn sounded(&self, word: &str) -> String {
        let sounds = self.list("sounds").iter().filter_map(|it| it.split_once('>'));
        sounds.fold(word.into(), |word, (letters, sound)| word.replace(letters, sound))
    }

    /// Its words in the singular, less the filler.
    pub(super) fn telling_words(&self, sentence: &str) -> Vec<String> {
        let mut sentence = spaced(sentence);
        for phrase in self.list("asides") {
            if sentence.contains(phrase) {
                sentence = sentence.replace(&format!(" {phrase} "), " ");
            }
        }
        let words = self.list("filler");
        let telling = sentence.split_whitespace().filter(|word| words.iter().all(|it| it != word));
        telling.map(|word| self.singular(word)).collect()
    }

    pub(super) fn in_usual_words(&self, words: Vec<String>) -> Gist {
        words.into_iter().map(|word| self.usual.get(&word).cloned().unwrap_or(word)).collect()
    }

    pub(super) fn gist(&self, sentence: &str) -> Gist {
        self.in_usual_words(self.telling_words(sentence))
    }
}

/// Without capitals, accents or punctuation, and with a space on both sides of each word.
fn spaced(sentence: &str) -> String {
    // "Uña" is not "una".
    let plain = folded(&sentence.to_lowercase().replace('ñ', "ny")).replace(['\'', '’'], "");
    let words = plain.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    words.fold(String::from(" "), |sentence, word| sentence + word + " ")
}
