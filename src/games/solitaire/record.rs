use serde::{Deserialize, Serialize};

/// A player's results in one way of playing. Wins with help neither lengthen nor end a streak.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub played: u32,
    pub won: u32,
    pub won_with_help: u32,
    pub streak: u32,
    /// The lowest result of a win without help, in the variation's own measure.
    pub best: Option<u32>,
    /// The latest game has not been won, so beginning another ends the streak.
    unfinished: bool,
}

impl Record {
    pub fn begin(&mut self) {
        if self.unfinished {
            self.streak = 0;
        }
        self.unfinished = true;
        self.played = self.played.saturating_add(1);
    }

    pub fn win(&mut self, helped: bool) {
        self.unfinished = false;
        if helped {
            self.won_with_help = self.won_with_help.saturating_add(1);
        } else {
            self.won = self.won.saturating_add(1);
            self.streak = self.streak.saturating_add(1);
        }
    }

    pub(super) fn is_unfinished(&self) -> bool {
        self.unfinished
    }

    pub fn note_result(&mut self, result: u32) {
        self.best = Some(self.best.map_or(result, |best| best.min(result)));
    }
}
