//! A game's part in the day's set, and what it reports of it.

use serde::{Deserialize, Serialize};

use super::{Day, words::t};

pub struct Daily {
    /// Stands in the diary, so it never changes.
    pub id: &'static str,
    /// In the order of the day.
    pub place: u8,
    /// An English word, which the page looks up.
    pub name: &'static str,
    /// The name of a day's own game, if that differs from day to day.
    pub name_on: Option<fn(Day) -> &'static str>,
    pub picture: &'static str,
    /// A date follows it, or `today`.
    pub route: &'static str,
    /// The score of a win, in a few words that spoil nothing.
    pub score: fn(u32) -> String,
}

impl Daily {
    /// In the page's language.
    pub fn title(&self, day: Option<Day>) -> &'static str {
        t(self.name_on.zip(day).map_or(self.name, |(name_on, day)| name_on(day)))
    }

    pub fn result(&self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Won(score) => (self.score)(score),
            Outcome::Helped => t("with help").into(),
            Outcome::Retried => t("later try").into(),
            Outcome::Missed => t("missed").into(),
        }
    }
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

/// The game that is open, as the diary is told of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// Its deal or its seed.
    pub id: u32,
    pub progress: Progress,
    /// In the game's own measure, whether or not it was won with help.
    pub score: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It came with someone else's moves, so whatever becomes of it is not the player's doing.
    Borrowed,
    Untouched,
    UnderWay,
    /// It cannot be won without going back, which makes it a later try.
    Setback,
    Over(Outcome),
}

impl Progress {
    pub fn of(is_touched: bool, outcome: Option<Outcome>) -> Self {
        match outcome {
            Some(outcome) => Self::Over(outcome),
            None if is_touched => Self::UnderWay,
            None => Self::Untouched,
        }
    }
}
