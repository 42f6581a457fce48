//! Everything that a player has stored, in one file.

use super::{
    Save, SaveError,
    animals::{Desk, NamedTree, Words},
    carpet::{Hunts, Loom},
    open, seal,
    solitaire::{self, NarcoticSettings},
    tictactoe,
};
use crate::games::{solitaire::Sitting, tictactoe::Series};

/// Every key of ours starts with this. Other apps may share the origin.
pub const KEY_PREFIX: &str = "parlour.";
/// Where a save that could not be read is kept.
pub const ASIDE_PREFIX: &str = "parlour.aside.";
pub const MAX_BYTES: usize = 50_000_000;

/// Storage keys with their texts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup(pub Vec<(String, String)>);

impl Backup {
    /// What cannot be read goes in as kept aside, so that the backup can always be restored.
    pub fn of(mut entries: Vec<(String, String)>) -> Self {
        for index in 0..entries.len() {
            let (key, text) = &entries[index];
            if summary_of(key, text).is_err() {
                let is_free = |key: &String| entries.iter().all(|(taken, _)| taken != key);
                entries[index].0 = aside_keys(key).find(is_free).unwrap_or_default();
            }
        }
        Self(entries)
    }

    pub fn summaries(&self) -> Vec<String> {
        self.0.iter().filter_map(|(key, text)| summary_of(key, text).ok()).collect()
    }
}

/// The keys under which a save may be kept aside, in order.
pub fn aside_keys(key: &str) -> impl Iterator<Item = String> + use<> {
    let name = key.trim_start_matches(KEY_PREFIX).to_owned();
    (1_u32..).map(move |copy| format!("{ASIDE_PREFIX}{name}.{copy}"))
}

/// Reads a stored text as its key requires.
pub fn summary_of(key: &str, text: &str) -> Result<String, SaveError> {
    fn summary<S: Save>(text: &str) -> Result<String, SaveError> {
        S::read(text).map(|save| save.summary())
    }
    match key {
        tictactoe::KEY => summary::<Series>(text),
        NarcoticSettings::KEY => summary::<NarcoticSettings>(text),
        Loom::KEY => summary::<Loom>(text),
        Hunts::KEY => summary::<Hunts>(text),
        Desk::KEY => summary::<Desk>(text),
        Words::KEY => summary::<Words>(text),
        _ if solitaire::is_key(key) => summary::<Sitting>(text),
        _ if key.starts_with(NamedTree::KEY_PREFIX) => summary::<NamedTree>(text),
        _ if key.starts_with(ASIDE_PREFIX) => {
            Ok(format!("Kept aside: {}", &key[ASIDE_PREFIX.len()..]))
        }
        _ => Err(SaveError::damaged("no game has this key")),
    }
}

impl Save for Backup {
    fn write(&self) -> String {
        seal("backup", &self.0)
    }

    /// Refuses the whole file if any part of it cannot be read.
    fn read(text: &str) -> Result<Self, SaveError> {
        let entries: Vec<(String, String)> = open("backup", text)?;
        for (key, text) in &entries {
            summary_of(key, text).map_err(|error| match error {
                SaveError::Damaged(cause) => SaveError::damaged(format_args!("{key}: {cause}")),
                newer @ SaveError::Newer(_) => newer,
            })?;
        }
        Ok(Self(entries))
    }

    fn summary(&self) -> String {
        self.summaries().join("\n")
    }
}
