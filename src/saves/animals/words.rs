use serde::{Deserialize, Serialize};

use crate::{
    games::animals::{Messages, Problem},
    midend::{Format, Save, SaveError, from_json, to_json, words::t},
};

/// The player's choice of words: a bundled language, or a file of their own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Words {
    pub language: String,
    pub file: Option<String>,
}

impl Words {
    pub const KEY: &str = "parlour.animals.words";
    /// Each bundled language's code and its name for itself.
    pub const LANGUAGES: [(&str, &str); 2] = [("en", "English"), ("es", "Español")];

    pub fn messages(&self) -> Result<Messages, Problem> {
        match (&self.file, self.language.as_str()) {
            (Some(file), _) => Messages::parse(file),
            (None, "es") => Messages::parse(include_str!("../../../public/animals.es.properties")),
            (None, _) => Ok(Messages::default()),
        }
    }
}

impl Format for Words {
    const KIND: &str = "animals-words";

    fn data(&self) -> String {
        to_json(self)
    }

    fn from_data(data: &str) -> Result<Self, SaveError> {
        let words: Self = from_json(data)?;
        words.messages().map(|_| words).map_err(SaveError::damaged)
    }
}

impl Save for Words {
    fn summary(&self) -> String {
        t("Animals: the language").into()
    }
}
