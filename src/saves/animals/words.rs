use serde::{Deserialize, Serialize};

use crate::{
    games::animals::{Messages, Problem},
    midend::{
        Format, Save, SaveError, from_json, to_json,
        words::{t, translation},
    },
};

/// A file of the player's own words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Words {
    /// The first release had a language for Animals alone. public/boot.js heeds it, until one is
    /// chosen in Settings.
    pub language: String,
    pub file: Option<String>,
}

impl Words {
    pub const KEY: &str = "parlour.animals.words";

    /// The player's file, or else the one in the catalogue of the page's language.
    pub fn properties(&self) -> Option<&str> {
        self.file.as_deref().or(translation("animals.properties"))
    }

    pub fn messages(&self) -> Result<Messages, Problem> {
        Ok(self.properties().map_or(Ok(Messages::default()), Messages::parse)?.isolating())
    }
}

impl Save for Words {
    fn format() -> Format {
        Format { kind: "animals-words", migrations: &[] }
    }

    fn data(&self) -> String {
        to_json(self)
    }

    fn from_data(data: &str) -> Result<Self, SaveError> {
        let words: Self = from_json(data)?;
        words.messages().map(|_| words).map_err(SaveError::damaged)
    }

    fn summary(&self) -> String {
        t("Animals: the language").into()
    }

    fn absorb(&mut self, rival: Self) -> bool {
        if self.file.is_none() {
            self.file.clone_from(&rival.file);
        }
        rival.file.is_none() || rival.file == self.file
    }
}
