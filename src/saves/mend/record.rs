//! What outlasts one Mend: the counts, the best times, and the rugs, which also mark the journey.

use serde::{Deserialize, Serialize};

use crate::{
    games::carpet::mend::{Grade, Recipe, journey},
    present::motif::Motif,
};

/// Past this many, the oldest rug that is not of the journey is taken down.
const RUGS_KEPT: usize = 500;
/// After so many of one grade, the next carpet is of the next.
const MENDED_TO_MOVE_UP: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rug {
    pub recipe: Recipe,
    pub motif: Motif,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MendRecord {
    /// For each grade, the carpets mended, and those of them mended with no hint.
    mended: Vec<u32>,
    unaided: Vec<u32>,
    /// For each grade, of a plain carpet with no hint; 0 for none.
    #[serde(default)]
    best_ms: Vec<u32>,
    /// The latest first.
    #[serde(default)]
    pub rugs: Vec<Rug>,
}

impl MendRecord {
    pub fn of(&self, grade: Grade) -> [u32; 2] {
        [&self.mended, &self.unaided].map(|counts| counts.get(grade as usize).copied().unwrap_or(0))
    }

    pub(super) fn raise(&mut self, grade: Grade, to: [u32; 2]) {
        for (counts, to) in [&mut self.mended, &mut self.unaided].into_iter().zip(to) {
            counts.resize(Grade::ALL.len(), 0);
            counts[grade as usize] = counts[grade as usize].max(to);
        }
    }

    pub fn best_ms(&self, grade: Grade) -> Option<u32> {
        self.best_ms.get(grade as usize).copied().filter(|&time| time > 0)
    }

    pub(super) fn note_time(&mut self, grade: Grade, time_ms: u32) {
        let best = self.best_ms(grade).map_or(time_ms, |best| best.min(time_ms));
        self.best_ms.resize(Grade::ALL.len(), 0);
        self.best_ms[grade as usize] = best.max(1);
    }

    pub fn rug(&self, recipe: Recipe) -> Option<Rug> {
        self.rugs.iter().copied().find(|rug| rug.recipe == recipe)
    }

    /// Says whether it is new.
    pub(super) fn hang(&mut self, rug: Rug) -> bool {
        if self.rug(rug.recipe).is_some() {
            return false;
        }
        if self.rugs.len() >= RUGS_KEPT {
            let oldest = self.rugs.iter().rposition(|it| journey::place_of(it.recipe).is_none());
            self.rugs.remove(oldest.unwrap_or(RUGS_KEPT - 1));
        }
        self.rugs.insert(0, rug);
        true
    }

    /// What follows a carpet: the journey's next that is not mended, or else a new one of its sort.
    pub fn next_after(&self, last: Recipe, fresh_seed: u32) -> Recipe {
        let has_earned = |grade: Grade| self.of(grade)[0] >= MENDED_TO_MOVE_UP;
        let grade = match Grade::ALL.get(last.grade as usize + 1) {
            _ if last.grade == Grade::Lesson => Grade::Easy,
            Some(&harder)
                if has_earned(last.grade) && !has_earned(harder) && last.twist.comes_in(harder) =>
            {
                harder
            }
            _ => last.grade,
        };
        let onward = journey::all().skip_while(|&it| it != last).chain(journey::all());
        let mut left = onward.filter(|&it| it != last && self.rug(it).is_none());
        journey::place_of(last).and_then(|_| left.next()).unwrap_or(Recipe {
            grade,
            seed: fresh_seed,
            ..last
        })
    }

    pub(super) fn join(&mut self, other: Self) {
        for grade in Grade::ALL {
            self.raise(grade, other.of(grade));
            other.best_ms(grade).into_iter().for_each(|time| self.note_time(grade, time));
        }
        for rug in other.rugs {
            let has_room = self.rugs.len() < RUGS_KEPT || journey::place_of(rug.recipe).is_some();
            if has_room && self.rug(rug.recipe).is_none() {
                self.rugs.push(rug);
            }
        }
    }
}
