use serde::Deserialize;

use crate::{
    games::carpet::{BestTimes, HuntSize, TimedHunt},
    midend::{
        Attempt, Day, Format, GameSave, Outcome, Playable, Progress, SaveError,
        challenge::Play,
        from_json,
        words::{fill, t},
    },
    present::today,
};

pub const KEY: &str = "parlour.hunt";

pub type HuntSave = GameSave<TimedHunt>;

/// If it has a day's seed and that day's size.
pub fn attempt(hunt: &TimedHunt) -> Option<Attempt> {
    let day = Day::from_number(hunt.seed?).filter(|&day| today::hunt_size(day) == hunt.size)?;
    let outcome = if hunt.is_replay { Outcome::Retried } else { Outcome::Won(hunt.time_ms()) };
    let progress = Progress::of(true, (!hunt.is_under_way()).then_some(outcome));
    Some(Attempt { id: day.number(), progress, score: hunt.time_ms() })
}

/// As in `13/20261225`: its side and its seed.
pub fn read_setup(setup: &str) -> Option<TimedHunt> {
    let (side, seed) = setup.split_once('/')?;
    let size = HuntSize::ALL.into_iter().find(|size| side.parse() == Ok(size.side()))?;
    Some(TimedHunt::new(size, seed.parse().ok()?))
}

pub fn play_so_far(hunt: &TimedHunt) -> Option<Play> {
    let setup = format!("{}/{}", hunt.size.side(), hunt.seed?);
    let taps: Vec<String> = hunt.taps().iter().map(u32::to_string).collect();
    let play = Play::new(today::HUNT, setup, taps.join("."));
    Some(Play { help: hunt.is_replay.into(), time_ms: hunt.elapsed_ms(), ..play })
}

pub fn finished_play(hunt: &TimedHunt) -> Option<Play> {
    play_so_far(hunt).filter(|_| !hunt.is_under_way())
}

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
