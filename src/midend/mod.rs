//! What every game shares, as plain Rust: saving, the shelf, searching, words, Back, and the guard
//! against a second tap. It knows no game, and `web::midend` ties it to the browser.

pub mod challenge;
mod daily;
mod day;
mod format;
mod game_save;
mod kind;
mod listing;
mod second_tap;
pub mod thinking;
pub mod trail;
mod turns;
pub mod vault;
pub mod words;

pub use daily::{Attempt, Daily, Outcome, Progress};
pub use day::Day;
pub use format::{Format, Migration, SaveError, from_json, to_json};
pub use game_save::{GameSave, Playable, SHELF_SIZE};
pub use kind::{Kind, Kinds, Save};
pub use listing::{Line, Listing, Stored, dailies_of};
pub use second_tap::{SecondTapGuard, TAP_SLACK, Target, Touch};
