//! The page's words, as gettext does it: the English sentence is the key.
//!
//! A sentence is translated whole, with `{0}` to `{9}` for its blanks. `tests/native/words.rs`
//! gathers the literals that are given to these functions into `words/en.json`.

use std::{collections::HashMap, fmt::Display, sync::OnceLock};

use super::{SaveError, from_json};
use crate::games::blanks::fill_isolated;

static CATALOGUE: OnceLock<HashMap<String, String>> = OnceLock::new();

/// Sets the language, once, from a JSON object of English sentences and their translations.
pub fn install(catalogue: &str) -> Result<(), SaveError> {
    let catalogue: HashMap<String, String> = from_json(catalogue)?;
    CATALOGUE.get_or_init(|| catalogue);
    Ok(())
}

/// What the catalogue has under a key that is not a sentence of the page.
pub fn translation(key: &str) -> Option<&'static str> {
    CATALOGUE.get()?.get(key).map(String::as_str)
}

/// The sentence in the player's language, or else as it is.
pub fn t(english: &str) -> &str {
    translation(english).unwrap_or(english)
}

pub fn fill(english: &str, values: &[&dyn Display]) -> String {
    fill_isolated(t(english), values)
}

/// The sentence for this count, which fills its `{0}`.
pub fn plural(count: u32, one: &str, many: &str) -> String {
    fill(if count == 1 { one } else { many }, &[&count])
}
