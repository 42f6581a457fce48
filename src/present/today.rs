//! How the day's games are played. What a date gives is a format, so none of this changes.

use crate::{
    games::carpet::{HuntSize, mend::Grade},
    midend::{Day, words::plural},
};

/// The ids in the diary.
pub const PUZZLE: &str = "puzzle";
pub const KLONDIKE: &str = "klondike";
pub const MEND: &str = "mend";
pub const HUNT: &str = "hunt";
pub const RIDDLE: &str = "riddle";

pub const PUZZLE_WAY: &str = "win-3";
pub const KLONDIKE_WAY: &str = "draw-1";
pub const HUNT_SIZE: HuntSize = HuntSize::Large;

/// The week begins gently, and Saturday's is hard.
pub fn mend_grade(day: Day) -> Grade {
    match day.weekday() {
        0 | 1 => Grade::Easy,
        5 => Grade::Hard,
        _ => Grade::Medium,
    }
}

pub fn streak(days: u32) -> String {
    plural(days, "1 day in a row", "{0} days in a row")
}
