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

/// Something that is written as `{"kind": …, "version": …, "data": …}`.
pub trait Format: Sized {
    const KIND: &str;
    /// The first leads from version 1 to 2. To change a format, add one.
    const MIGRATIONS: &[Migration] = &[];

    /// The data, as JSON of the newest version.
    fn data(&self) -> String;

    fn from_data(data: &str) -> Result<Self, SaveError>;

    fn write(&self) -> String {
        let (kind, version, data) = (Self::KIND, Self::MIGRATIONS.len() + 1, self.data());
        format!(r#"{{"kind":"{kind}","version":{version},"data":{data}}}"#)
    }

    fn read(text: &str) -> Result<Self, SaveError> {
        Self::from_data(&Self::data_in(text)?)
    }

    /// The data in an envelope of any version so far, migrated to the newest.
    fn data_in(text: &str) -> Result<Cow<'_, str>, SaveError> {
        unseal(Self::KIND, Self::MIGRATIONS, text)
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

/// A sound file that is opened in the wrong place is not to be called damaged.
pub fn is_of_kind<F: Format>(text: &str) -> bool {
    Envelope::of(text).is_ok_and(|envelope| envelope.kind == F::KIND)
}

fn unseal<'a>(
    kind: &str,
    migrations: &[Migration],
    text: &'a str,
) -> Result<Cow<'a, str>, SaveError> {
    let envelope = Envelope::of(text)?;
    match (envelope.version as usize, envelope.data) {
        _ if envelope.kind != kind => {
            Err(SaveError::damaged(fill("its kind is {0}, not {1}", &[&envelope.kind, &kind])))
        }
        (version, _) if version > migrations.len() + 1 => Err(SaveError::Newer(envelope.version)),
        (version @ 1.., Some(data)) => (migrations[version - 1..].iter())
            .try_fold(Cow::Borrowed(data.get()), |data, migrate| migrate(&data).map(Cow::Owned)),
        _ => Err(SaveError::damaged(t("it has no data of a known version"))),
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
