use std::{collections::HashMap, fmt::Display, sync::LazyLock};

use super::{Problem, folded, read_properties};
use crate::games::blanks::{fill_blanks, fill_isolated};

/// In characters.
const MAX_MESSAGE: usize = 10_000;
/// A name may bring one of these along, whatever the language of the messages.
const ANY_ARTICLES: &str = "a an the un una unos unas el la los las une uno le ein eine der die das \
    een um uma";

static ENGLISH: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    read_properties(include_str!("../../../public/animals.properties")).unwrap_or_default()
});

/// Every word of the game. The default is the bundled English.
///
/// ```
/// use parlour::games::animals::Messages;
///
/// let messages = Messages::parse("guess = Could it be {0}?")?;
/// assert_eq!(messages.guess("owl"), "Could it be an owl?");
/// assert!(messages.missing().contains(&"think"));
/// # Ok::<(), parlour::games::animals::Problem>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Messages {
    texts: HashMap<String, String>,
    missing: Vec<&'static str>,
    is_isolating: bool,
}

impl Default for Messages {
    fn default() -> Self {
        Self { texts: ENGLISH.iter().cloned().collect(), missing: Vec::new(), is_isolating: false }
    }
}

impl Messages {
    /// Reads a `.properties` file. Keys that it lacks fall back to English.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let missing = ENGLISH.iter().map(|(key, _)| key.as_str()).collect();
        let mut messages = Self { missing, ..Self::default() };
        for (key, value) in read_properties(text)? {
            if let Some(text) = messages.texts.get_mut(&key) {
                if value.chars().nth(MAX_MESSAGE).is_some() {
                    return Err(Problem::new("error.message.long", &[&key, &MAX_MESSAGE]));
                }
                *text = value;
                messages.missing.retain(|missing| *missing != key);
            }
        }
        if messages.missing.len() == ENGLISH.len() {
            return Err(Problem::new("error.messages", &[]));
        }
        Ok(messages)
    }

    /// For a page, where a right-to-left value would reorder the sentence round it.
    pub(crate) fn isolating(self) -> Self {
        Self { is_isolating: true, ..self }
    }

    /// For a tree in this language. Names in another than the messages' get no article of theirs.
    #[doc(hidden)]
    #[must_use]
    pub fn for_tree_in(mut self, language: Option<&str>) -> Self {
        if language.is_some_and(|language| language != self.get("language")) {
            for key in ["article.vowel", "article.other", "article.exceptions"] {
                self.texts.insert(key.into(), String::new());
            }
        }
        self
    }

    /// The animal's emoji, or nothing.
    pub(crate) fn emoji(&self, animal: &str) -> &str {
        let name = self.identity(animal);
        let mut entries = self.list("emoji").filter_map(|entry| entry.split_once(' '));
        let found =
            entries.find(|(_, names)| names.split(',').any(|known| folded(known.trim()) == name));
        found.map_or("", |(emoji, _)| emoji)
    }

    /// By their keys.
    #[doc(hidden)]
    pub fn into_texts(self) -> HashMap<String, String> {
        self.texts
    }

    /// The keys that fell back to English.
    pub fn missing(&self) -> &[&'static str] {
        &self.missing
    }

    pub fn get(&self, key: &str) -> &str {
        debug_assert!(self.texts.contains_key(key), "no message has the key {key}");
        self.texts.get(key).map_or("", String::as_str)
    }

    /// Puts values in the place of `{0}` to `{9}`. A `{0}` inside a value stays as it is.
    pub fn fill(&self, key: &str, values: &[&dyn Display]) -> String {
        (if self.is_isolating { fill_isolated } else { fill_blanks })(self.get(key), values)
    }

    /// As in "3 animals".
    pub fn count(&self, animals: usize) -> String {
        self.fill(if animals == 1 { "count.one" } else { "count.many" }, &[&animals])
    }

    pub fn guess(&self, name: &str) -> String {
        self.fill("guess", &[&self.with_article(name)])
    }

    /// Keeps an article that the player typed. Otherwise the first letter decides, unless the
    /// name begins as one of the exceptions does.
    pub fn with_article(&self, name: &str) -> String {
        let articles = self.get("articles");
        if let Some((article, bare)) = self.split_any_article(name) {
            return format!("{article} {bare}");
        }
        let lower = name.to_lowercase();
        let exceptions =
            self.list("article.exceptions").filter_map(|it| split_article(articles, it));
        let exception = exceptions.filter(|(_, start)| lower.starts_with(start)).last();
        let is_vowel = lower.starts_with(|first| self.get("vowels").contains(first));
        let usual = self.get(if is_vowel { "article.vowel" } else { "article.other" });
        let article = exception.map_or(usual, |(article, _)| article);
        format!("{article} {name}").trim_start().to_owned()
    }

    /// The parts of a message that is a list.
    pub(crate) fn list(&self, key: &str) -> impl Iterator<Item = &str> {
        self.get(key).split(';').map(str::trim)
    }

    /// What names of one animal have in common, whatever their letter case, accents and article.
    pub(crate) fn identity(&self, name: &str) -> String {
        folded(self.without_article(name))
    }

    pub(crate) fn without_article<'a>(&'a self, name: &'a str) -> &'a str {
        self.split_any_article(name).map_or(name, |(_, bare)| bare)
    }

    fn split_any_article<'a>(&'a self, name: &'a str) -> Option<(&'a str, &'a str)> {
        split_article(self.get("articles"), name).or_else(|| split_article(ANY_ARTICLES, name))
    }
}

fn split_article<'a>(articles: &'a str, name: &'a str) -> Option<(&'a str, &'a str)> {
    let (first, rest) = name.split_once(' ')?;
    let article = articles.split(' ').find(|article| article.eq_ignore_ascii_case(first))?;
    Some((article, rest.trim_start()))
}
