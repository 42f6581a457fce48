//! How each game is put before a player, as far as that needs no browser.

pub mod animals;
pub mod cues;
pub mod frames;
pub mod home;
pub mod mend;
pub mod motif;
mod plane;
pub mod qr;
pub mod riddle;
pub mod rug;
pub mod settings;
pub mod solitaire;
pub mod tictactoe;
pub mod today;
pub mod ultimate;
pub mod voices;
pub mod weave;

pub use plane::{Point, Rect, decimal, within};

/// The inside of an SVG in `src/present/pictures`.
#[macro_export]
#[doc(hidden)]
macro_rules! picture {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/present/pictures/", $name, ".svg"))
    };
}

/// Text as it may stand between the tags of markup.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

/// As in "3:07".
pub fn minutes(milliseconds: u32) -> String {
    format!("{}:{:02}", milliseconds / 60_000, milliseconds / 1000 % 60)
}

/// With tenths of a second.
pub fn precisely(milliseconds: u32) -> String {
    format!("{}.{}", minutes(milliseconds), milliseconds / 100 % 10)
}
