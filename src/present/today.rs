//! The day's set: its five games, and the words for their results.

use serde::{Deserialize, Serialize};

use super::minutes;
use crate::{
    games::carpet::{HuntSize, mend::Grade},
    midend::{
        Day,
        words::{fill, plural, t},
    },
};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Daily {
    Puzzle,
    Klondike,
    Mend,
    Hunt,
    Riddle,
}

/// A score is in the game's own measure: moves, hints, milliseconds or tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won(u32),
    Helped,
    /// Finished, but not at the first attempt.
    Retried,
    Missed,
}

impl Daily {
    pub const ALL: [Self; 5] = [Self::Puzzle, Self::Klondike, Self::Mend, Self::Hunt, Self::Riddle];

    pub fn name(self) -> &'static str {
        [t("Narcotic"), t("Klondike"), t("Mend"), t("Hunt"), t("Owl")][self as usize]
    }

    /// A date follows it, or `today`.
    pub fn route(self) -> &'static str {
        [
            "puzzles/day/",
            "klondike/day/",
            "carpet/mend/day/",
            "carpet/hunt/day/",
            "animals/riddle/day/",
        ][self as usize]
    }

    /// Short, and with no spoiler.
    pub fn result(self, outcome: Outcome) -> String {
        match (outcome, self) {
            (Outcome::Helped, _) => t("with help").into(),
            (Outcome::Retried, _) => t("later try").into(),
            (Outcome::Missed, _) => t("missed").into(),
            (Outcome::Won(_), Self::Puzzle) => t("first try").into(),
            (Outcome::Won(moves), Self::Klondike) => fill("{0} moves", &[&moves]),
            (Outcome::Won(0), Self::Mend) => t("no hint").into(),
            (Outcome::Won(hints), Self::Mend) => plural(hints, "1 hint", "{0} hints"),
            (Outcome::Won(time), Self::Hunt) => minutes(time),
            (Outcome::Won(tries), Self::Riddle) => plural(tries, "1 try", "{0} tries"),
        }
    }
}

pub fn streak(days: u32) -> String {
    plural(days, "1 day in a row", "{0} days in a row")
}
