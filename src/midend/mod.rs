//! What every game shares, as plain Rust: saving, the shelf, searching, words, Back, and the guard
//! against a second tap. It knows no game, and `web::midend` ties it to the browser.

mod day;
mod format;
mod game_save;
mod kind;
mod second_tap;
pub mod thinking;
pub mod trail;
pub mod vault;
pub mod words;

pub use day::Day;
pub use format::{Format, Migration, SaveError, from_json, is_of_kind, to_json};
pub use game_save::{GameSave, Playable, SHELF_SIZE};
pub use kind::{AnySave, Kind, Kinds, Save};
pub use second_tap::{SecondTapGuard, TAP_SLACK, Target, Touch};
