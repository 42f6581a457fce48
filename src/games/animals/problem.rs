use std::fmt::{self, Display};

use super::{MAX_FILE_BYTES, Messages};

/// A value may come from a file, and be of any length. So many characters are quoted.
const MAX_VALUE: usize = 300;

/// Why something was refused: the key of a message, and the values for its blanks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    key: &'static str,
    values: Vec<String>,
}

impl Problem {
    pub(crate) fn new(key: &'static str, values: &[&dyn Display]) -> Self {
        Self {
            key,
            values: values
                .iter()
                .map(|value| value.to_string().chars().take(MAX_VALUE).collect())
                .collect(),
        }
    }

    pub fn file_too_large() -> Self {
        Self::new("error.file.size", &[&(MAX_FILE_BYTES / 1_000_000)])
    }

    pub fn key(&self) -> &'static str {
        self.key
    }

    pub fn in_words(&self, messages: &Messages) -> String {
        let values: Vec<&dyn Display> = self.values.iter().map(|v| v as &dyn Display).collect();
        messages.fill(self.key, &values)
    }
}

/// In English.
impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_words(&Messages::default()))
    }
}

impl std::error::Error for Problem {}
