//! The envelope round every save and export, and the way from an old version to the newest.

use std::{
    borrow::Cow,
    fmt::{self, Display},
};

use serde::{Deserialize, Serialize};
use serde_json::{error::Category, value::RawValue};

use super::words::{fill, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveError {
    Damaged(String),
    Newer(u32),
}

impl SaveError {
    pub fn damaged(cause: impl Display) -> Self {
        // A cause may quote any amount of the input.
        Self::Damaged(cause.to_string().chars().take(200).collect())
    }
}

impl Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Damaged(cause) => fill("It is damaged ({0}).", &[cause]),
            Self::Newer(version) => {
                fill("It comes from a newer version of Parlour (format {0}).", &[version])
            }
        })
    }
}

impl std::error::Error for SaveError {}

/// Turns the data of one version into that of the next.
pub type Migration = fn(&str) -> Result<String, SaveError>;

/// How something is written: `{"kind": …, "version": …, "data": …}`.
#[derive(Clone, Copy)]
pub struct Format {
    pub kind: &'static str,
    /// The first leads from version 1 to 2. To change a format, add one.
    pub migrations: &'static [Migration],
}

impl Format {
    /// Puts data of the newest version in its envelope.
    pub fn seal(self, data: &str) -> String {
        let (kind, version) = (self.kind, self.migrations.len() + 1);
        format!(r#"{{"kind":"{kind}","version":{version},"data":{data}}}"#)
    }

    /// The data in an envelope of any version so far, migrated to the newest.
    pub fn unseal(self, text: &str) -> Result<Cow<'_, str>, SaveError> {
        let Envelope { kind, version, data } = Envelope::of(text)?;
        if kind != self.kind {
            return Err(SaveError::damaged(fill("its kind is {0}, not {1}", &[&kind, &self.kind])));
        }
        if version as usize > self.migrations.len() + 1 {
            return Err(SaveError::Newer(version));
        }
        let (1.., Some(data)) = (version, data) else {
            return Err(SaveError::damaged(t("it has no data of a known version")));
        };
        let mut data = Cow::Borrowed(data.get());
        for migrate in &self.migrations[version as usize - 1..] {
            data = Cow::Owned(migrate(&data)?);
        }
        Ok(data)
    }

    /// A sound file that is opened in the wrong place is not to be called damaged.
    pub fn is_kind_of(self, text: &str) -> bool {
        Envelope::of(text).is_ok_and(|envelope| envelope.kind == self.kind)
    }
}

#[derive(Deserialize)]
struct Envelope<'a> {
    kind: String,
    version: u32,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

impl<'a> Envelope<'a> {
    fn of(text: &'a str) -> Result<Self, SaveError> {
        from_json(text.strip_prefix('\u{feff}').unwrap_or(text))
    }
}

pub fn to_json(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("our data has no map keys but strings")
}

pub fn from_json<'a, D: Deserialize<'a>>(json: &'a str) -> Result<D, SaveError> {
    serde_json::from_str(json).map_err(|error| {
        SaveError::damaged(match error.classify() {
            Category::Eof => t("it is cut short"),
            Category::Data => t("a part of it is missing or wrong"),
            Category::Syntax | Category::Io => t("it is not written as Parlour writes its files"),
        })
    })
}
