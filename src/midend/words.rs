//! The page's words, as gettext does it: the English sentence is the key.
//!
//! A sentence is translated whole, with `{0}` to `{9}` for its blanks. `tests/native/words.rs`
//! gathers the literals that are given to these functions into `words/en.json`.

use std::{cell::Cell, collections::HashMap, fmt::Display, sync::OnceLock};

use super::{SaveError, from_json};
use crate::games::blanks::fill_isolated;

pub type Words = HashMap<String, String>;

static CATALOGUE: OnceLock<Words> = OnceLock::new();

/// Sets the language, once, from a JSON object of English sentences and their translations.
pub fn install(catalogue: &str) -> Result<(), SaveError> {
    let catalogue: Words = from_json(catalogue)?;
    CATALOGUE.get_or_init(|| catalogue);
    Ok(())
}

/// What the catalogue has under a key that is not a sentence of the page.
pub fn translation(key: &str) -> Option<&'static str> {
    CATALOGUE.get()?.get(key).map(String::as_str)
}

thread_local! {
    static GAMES_OWN: Cell<Option<&'static Words>> = const { Cell::new(None) };
}

/// A game whose words are in a file of its own puts them in front of the catalogue while it is open.
pub fn put_in_front(words: Option<&'static Words>) {
    GAMES_OWN.set(words);
}

/// The sentence in the player's language, or else as it is.
pub fn t(english: &str) -> &str {
    let own = GAMES_OWN.get().and_then(|words| words.get(english));
    own.map(String::as_str).or_else(|| translation(english)).unwrap_or(english)
}

pub fn fill(english: &str, values: &[&dyn Display]) -> String {
    fill_isolated(t(english), values)
}

/// The sentence for this count, which fills its `{0}`.
pub fn plural(count: u32, one: &str, many: &str) -> String {
    fill(if count == 1 { one } else { many }, &[&count])
}
