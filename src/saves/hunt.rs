use serde::Deserialize;

use crate::{
    games::carpet::{BestTimes, HuntSize, TimedHunt},
    midend::{
        Format, GameSave, Playable, SaveError, from_json,
        words::{fill, t},
    },
};

pub const KEY: &str = "parlour.hunt";

pub type HuntSave = GameSave<TimedHunt>;

/// Version 1 was the hunt with the best times among its fields.
fn add_shelf(data: &str) -> Result<String, SaveError> {
    #[derive(Deserialize)]
    struct Times {
        best_ms: BestTimes,
    }
    Ok(HuntSave::data_of(&from_json(data)?, &[], &from_json::<Times>(data)?.best_ms))
}

impl Playable for TimedHunt {
    const FORMAT: Format = Format { kind: "hunt", migrations: &[add_shelf] };
    type Stored = Self;
    type Extras = BestTimes;

    fn store(&self) -> Self {
        self.clone()
    }

    fn load(stored: &Self) -> Result<Self, SaveError> {
        Ok(stored.clone())
    }

    fn title(stored: &Self) -> String {
        let (found, hidden) =
            stored.hunt().map_or((0, 0), |it| (it.found().len(), it.still_hidden()));
        fill(
            "A hunt on {0}×{0}: {1} of {2} found",
            &[&stored.size.side(), &found, &(found + hidden)],
        )
    }

    fn summary(&self, _: &BestTimes) -> String {
        t("Mystery Carpet: the hunt and its best times").into()
    }

    fn holds_work(&self) -> bool {
        self.is_under_way()
    }

    fn resume(&self, _: &BestTimes) -> Option<&'static str> {
        self.is_under_way().then_some("carpet/hunt")
    }

    fn covers(newer: &Self, older: &Self) -> bool {
        newer.continues(older)
    }

    fn absorb_extras(ours: &mut BestTimes, theirs: BestTimes) {
        for size in HuntSize::ALL {
            theirs.of(size).into_iter().for_each(|time| ours.note(size, time));
        }
    }
}
