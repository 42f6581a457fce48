use serde::{Deserialize, Serialize};

use super::{Hunt, HuntSize, Place, Tap};

/// A hunt against the clock, as its seed and its taps.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimedHunt {
    pub size: HuntSize,
    /// `None` before the first hunt.
    pub seed: Option<u32>,
    /// Squares, numbered row by row.
    taps: Vec<u32>,
    /// Time spent looking, without the penalties.
    elapsed_ms: u32,
    /// The carpet has been seen before, so this sets no best time.
    #[serde(default)]
    pub is_replay: bool,
}

impl TimedHunt {
    pub fn new(size: HuntSize, seed: u32) -> Self {
        Self { size, seed: Some(seed), ..Self::default() }
    }

    pub fn hunt(&self) -> Option<Hunt> {
        let (mut hunt, side) = (Hunt::new(self.size, self.seed?), self.size.side());
        for &square in &self.taps {
            hunt.tap(Place { x: square as usize % side, y: square as usize / side });
        }
        Some(hunt)
    }

    pub fn is_under_way(&self) -> bool {
        self.hunt().is_some_and(|hunt| hunt.still_hidden() > 0)
    }

    pub fn is_same_hunt(&self, other: &Self) -> bool {
        (self.size, self.seed) == (other.size, other.seed)
    }

    /// Whether it is the same hunt, with the same taps and maybe more.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.is_same_hunt(earlier) && self.taps.starts_with(&earlier.taps)
    }

    /// Squares, numbered row by row.
    #[doc(hidden)]
    pub fn taps(&self) -> &[u32] {
        &self.taps
    }

    pub fn elapsed_ms(&self) -> u32 {
        self.elapsed_ms
    }

    /// Takes a clock's reading. The furthest counts, so two clocks run no faster than one.
    pub fn note_elapsed(&mut self, milliseconds: u32) {
        if self.is_under_way() {
            self.elapsed_ms = self.elapsed_ms.max(milliseconds);
        }
    }

    pub fn tap(&mut self, place: Place, best: &mut BestTimes) -> Tap {
        let Some(mut hunt) = self.hunt() else { return Tap::Idle };
        let square = (place.y * self.size.side() + place.x) as u32;
        let tap = match hunt.tap(place) {
            // One slip costs once.
            Tap::Wrong if self.taps.last() == Some(&square) => Tap::Idle,
            tap => tap,
        };
        if tap != Tap::Idle {
            self.taps.push(square);
            if hunt.still_hidden() == 0 && !self.is_replay {
                best.note(self.size, self.time_ms());
            }
        }
        tap
    }

    /// The time so far, with the penalties.
    pub fn time_ms(&self) -> u32 {
        let wrong = self.hunt().map_or(0, |hunt| hunt.wrong_taps());
        self.elapsed_ms.saturating_add(wrong.saturating_mul(Hunt::PENALTY_SECONDS * 1000))
    }
}

/// For each size, in milliseconds with the penalties; 0 for none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestTimes(Vec<u32>);

impl BestTimes {
    pub fn of(&self, size: HuntSize) -> Option<u32> {
        self.0.get(size as usize).copied().filter(|&best| best > 0)
    }

    pub fn note(&mut self, size: HuntSize, time_ms: u32) {
        let best = self.of(size).map_or(time_ms, |best| best.min(time_ms));
        self.0.resize(HuntSize::ALL.len(), 0);
        self.0[size as usize] = best.max(1);
    }
}
