//! How the player likes the whole app.

use serde::{Deserialize, Serialize};

use super::motif::Motif;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Faces {
    /// A large index, and one large pip.
    Large,
    Classic,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Inks {
    #[default]
    Two,
    Four,
    /// Red and black differ by shape and shade alone.
    None,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Hand {
    Left,
    #[default]
    Right,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Back {
    #[default]
    Diamond,
    Lattice,
    Sun,
    /// The one in [`Settings::rug`].
    Rug,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cloth {
    #[default]
    Green,
    Blue,
    Wine,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// public/boot.js reads this, and fetches the file of that name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    En,
    Es,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// `None` until the player chooses: large on a phone, and classic elsewhere.
    pub faces: Option<Faces>,
    pub inks: Inks,
    pub hand: Hand,
    pub theme: Theme,
    pub sound: bool,
    pub vibration: bool,
    /// Whether the player has asked not to be told again what counts as help.
    #[serde(default)]
    pub knows_help: bool,
    /// `None` until the player chooses: the browser's.
    #[serde(default)]
    pub language: Option<Language>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub back: Back,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rug: Option<Motif>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cloth: Cloth,
    #[serde(default, skip_serializing_if = "is_default")]
    pub speed: Speed,
}
