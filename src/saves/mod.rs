//! The stored formats, their versions and their checks. `docs/formats.md` describes them.

pub mod animals;
pub mod backup;
pub mod carpet;
pub mod solitaire;
pub mod tictactoe;

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// The version of every format so far.
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("it comes from a newer version of Parlour (format {0})")]
    Newer(u32),
}

impl SaveError {
    fn damaged(cause: impl Display) -> Self {
        // A parser's message may quote any amount of its input.
        Self::Damaged(cause.to_string().chars().take(200).collect())
    }
}

/// Something that is stored as text.
pub trait Save: Sized {
    /// Whether an open tab takes over what another tab saves.
    const FOLLOWS_OTHER_TABS: bool = true;

    fn write(&self) -> String;

    fn read(text: &str) -> Result<Self, SaveError>;

    /// One line that tells a player what it holds.
    fn summary(&self) -> String;
}

#[derive(Deserialize)]
struct Envelope<'a> {
    kind: String,
    version: u32,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

fn seal(kind: &str, data: &impl Serialize) -> String {
    let data = serde_json::to_string(data).expect("saves have no map keys but strings");
    format!(r#"{{"kind":"{kind}","version":{VERSION},"data":{data}}}"#)
}

/// The JSON of the data, once the kind and the version are known to be right.
fn unseal<'a>(kind: &str, text: &'a str) -> Result<&'a str, SaveError> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let envelope: Envelope = serde_json::from_str(text).map_err(SaveError::damaged)?;
    match envelope {
        Envelope { version, .. } if version > VERSION => Err(SaveError::Newer(version)),
        Envelope { kind: found, .. } if found != kind => {
            Err(SaveError::damaged(format_args!("its kind is {found}, not {kind}")))
        }
        Envelope { version: VERSION, data: Some(data), .. } => Ok(data.get()),
        _ => Err(SaveError::damaged("it has no data of a known version")),
    }
}

fn open<'a, D: Deserialize<'a>>(kind: &str, text: &'a str) -> Result<D, SaveError> {
    serde_json::from_str(unseal(kind, text)?).map_err(SaveError::damaged)
}
