use serde::{Deserialize, Serialize};

use super::{Save, SaveError, open, seal};
use crate::games::{
    carpet::{Carpet, CarpetError, Dimensions, Hunt, HuntSize, Place, Stroke, Tap},
    history::History,
};

/// The carpet on the page, and the pattern as far as it is typed. Of its undo, only the carpet
/// that was last replaced is stored.
#[derive(Clone, Debug)]
pub struct Loom {
    pub carpet: History<Carpet>,
    pub pattern: String,
}

#[derive(Serialize, Deserialize)]
struct StoredLoom {
    width: usize,
    height: usize,
    colours: String,
    pattern: String,
    /// Written as in a link.
    replaced: Option<String>,
}

impl Loom {
    pub const KEY: &str = "parlour.carpet";

    pub fn replace(&mut self, carpet: Carpet) {
        if carpet != *self.carpet.now() {
            let Ok(()) = self.carpet.play(Stroke::Replace(carpet));
        }
    }

    fn replaced(&self) -> Option<Carpet> {
        let made = &self.carpet.entries()[..self.carpet.cursor()];
        let last = made.iter().rposition(|entry| matches!(entry.mv, Stroke::Replace(_)))?;
        Some(self.carpet.state_at(last))
    }
}

impl Default for Loom {
    fn default() -> Self {
        let carpet = Carpet::seeded(Dimensions::square(10), 2026);
        Self { carpet: History::new(carpet), pattern: String::new() }
    }
}

impl Save for Loom {
    fn write(&self) -> String {
        let carpet = self.carpet.now();
        let (width, height) = (carpet.size().width(), carpet.size().height());
        let (pattern, replaced) = (self.pattern.clone(), self.replaced().as_ref().map(write_link));
        seal("carpet", &StoredLoom { width, height, colours: carpet.letters(), pattern, replaced })
    }

    fn read(text: &str) -> Result<Self, SaveError> {
        let StoredLoom { width, height, colours, pattern, replaced } = open("carpet", text)?;
        let carpet = Dimensions::new(width, height, Dimensions::PAGE_LIMIT)
            .and_then(|size| Carpet::parse(size, &colours))
            .map_err(SaveError::damaged)?;
        let start = replaced.map_or(Some(carpet.clone()), |link| read_link(&link)?.ok());
        let start =
            start.ok_or_else(|| SaveError::damaged("the replaced carpet cannot be read"))?;
        let mut loom = Self { carpet: History::new(start), pattern };
        loom.replace(carpet);
        Ok(loom)
    }

    fn summary(&self) -> String {
        let size = self.carpet.now().size();
        format!("Mystery Carpet: {} × {}", size.width(), size.height())
    }
}

/// As in `3x2/RGBYWR`.
pub fn write_link(carpet: &Carpet) -> String {
    format!("{}x{}/{}", carpet.size().width(), carpet.size().height(), carpet.letters())
}

/// `None` if it is not a link to a carpet at all.
pub fn read_link(link: &str) -> Option<Result<Carpet, CarpetError>> {
    let (size, letters) = link.split_once('/')?;
    let (width, height) = size.split_once('x')?;
    let size = Dimensions::new(width.parse().ok()?, height.parse().ok()?, Dimensions::PAGE_LIMIT);
    Some(size.and_then(|size| Carpet::parse(size, letters)))
}

/// The hunt under way, as its seed and its taps, and the best times.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hunts {
    pub size: HuntSize,
    /// `None` before the first hunt.
    pub seed: Option<u32>,
    /// Squares, numbered row by row.
    taps: Vec<u32>,
    /// Time spent looking, without the penalties.
    pub elapsed_ms: u32,
    /// For each size, in milliseconds with the penalties; 0 for none.
    best_ms: Vec<u32>,
}

impl Hunts {
    pub const KEY: &str = "parlour.hunt";

    /// Asking again for the hunt under way leaves it as it is.
    pub fn start(&mut self, size: HuntSize, seed: u32) {
        if self.is_under_way() && (self.size, self.seed) == (size, Some(seed)) {
            return;
        }
        let best_ms = std::mem::take(&mut self.best_ms);
        *self = Self { size, seed: Some(seed), best_ms, ..Self::default() };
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

    pub fn pass_time(&mut self, milliseconds: u32) {
        if self.is_under_way() {
            self.elapsed_ms = self.elapsed_ms.saturating_add(milliseconds);
        }
    }

    pub fn tap(&mut self, place: Place) -> Tap {
        let Some(mut hunt) = self.hunt() else { return Tap::Idle };
        let tap = hunt.tap(place);
        if tap != Tap::Idle {
            self.taps.push((place.y * self.size.side() + place.x) as u32);
        }
        if tap != Tap::Idle && hunt.still_hidden() == 0 {
            let time = self.time_ms().max(1);
            let best = self.best_ms(self.size).map_or(time, |best| best.min(time));
            self.best_ms.resize(HuntSize::ALL.len(), 0);
            self.best_ms[self.size as usize] = best;
        }
        tap
    }

    /// The time so far, with the penalties.
    pub fn time_ms(&self) -> u32 {
        let wrong = self.hunt().map_or(0, |hunt| hunt.wrong_taps());
        self.elapsed_ms.saturating_add(wrong.saturating_mul(Hunt::PENALTY_SECONDS * 1000))
    }

    pub fn best_ms(&self, size: HuntSize) -> Option<u32> {
        self.best_ms.get(size as usize).copied().filter(|&best| best > 0)
    }
}

impl Save for Hunts {
    fn write(&self) -> String {
        seal("hunt", self)
    }

    fn read(text: &str) -> Result<Self, SaveError> {
        open("hunt", text)
    }

    fn summary(&self) -> String {
        "Mystery Carpet: the hunt and its best times".into()
    }
}
