use serde::{Deserialize, Serialize};

use crate::{
    games::animals::owl::{Guesser, Prompt, Riddle, Verdict},
    midend::{
        Attempt, Format, GameSave, Outcome, Playable, Progress, SaveError,
        challenge::Play,
        words::{plural, t},
    },
    present::{riddle::Setup, today},
};

pub type RiddleSave = GameSave<OpenRiddle>;

/// The animal that the owl is thinking of, if it has thought of one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenRiddle {
    /// The tree that it is from, or none for the zoo that comes with the game.
    pub tree: Option<u32>,
    pub riddle: Option<Riddle>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RiddleRecord {
    pub found: u32,
    pub missed: u32,
    /// The fewest tries that found one.
    pub best: Option<u32>,
    /// Whether the player folds the animals down, which is the harder level.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_hand: bool,
}

impl OpenRiddle {
    pub const KEY: &str = "parlour.animals.riddle";

    /// Only a riddle from the zoo that comes with the game can be a day's.
    pub fn attempt(&self) -> Option<Attempt> {
        let riddle = self
            .riddle
            .as_ref()
            .filter(|it| self.tree.is_none() && today::could_be_a_days(Setup::of(it)))?;
        let score = riddle.tries_spent() as u32;
        let outcome = riddle.verdict().map(|verdict| match verdict {
            Verdict::Found => Outcome::Won(score),
            Verdict::NotFound => Outcome::Missed,
        });
        Some(Attempt {
            id: riddle.seed,
            progress: Progress::of(!riddle.tries.is_empty(), outcome),
            score,
        })
    }

    /// If it is over, and from that `zoo`.
    pub fn finished_play(&self, zoo: &Guesser) -> Option<Play> {
        let riddle =
            self.riddle.as_ref().filter(|it| self.tree.is_none() && it.verdict().is_some())?;
        Some(Play::new(today::RIDDLE, Setup::of(riddle).write(), riddle.write_tries(zoo)?))
    }

    fn tries(&self) -> &[Prompt] {
        self.riddle.as_ref().map_or(&[], |riddle| &riddle.tries)
    }
}

impl RiddleSave {
    /// Changes a riddle that is not over, and counts it if it then is.
    pub fn change(&mut self, change: impl FnOnce(&mut Riddle)) {
        let Some(riddle) = self.game.riddle.as_mut().filter(|it| it.verdict().is_none()) else {
            return;
        };
        change(riddle);
        let (record, tries) = (&mut self.extras, riddle.tries_spent() as u32);
        match riddle.verdict() {
            Some(Verdict::Found) => {
                record.found = record.found.saturating_add(1);
                record.best = Some(record.best.map_or(tries, |best| best.min(tries)));
            }
            Some(Verdict::NotFound) => record.missed = record.missed.saturating_add(1),
            None => {}
        }
    }
}

impl Playable for OpenRiddle {
    const FORMAT: Format = Format { kind: "animals-riddle", migrations: &[] };
    type Stored = Self;
    type Extras = RiddleRecord;

    fn store(&self) -> Self {
        self.clone()
    }

    fn load(stored: &Self) -> Result<Self, SaveError> {
        Ok(stored.clone())
    }

    fn title(stored: &Self) -> String {
        plural(
            stored.riddle.as_ref().map_or(0, Riddle::tries_spent) as u32,
            "You guess, after 1 try",
            "You guess, after {0} tries",
        )
    }

    fn summary(&self, _: &RiddleRecord) -> String {
        t("Animals: You guess").into()
    }

    fn holds_work(&self) -> bool {
        self.riddle.as_ref().is_some_and(|it| !it.tries.is_empty() && it.verdict().is_none())
    }

    fn resume(&self, _: &RiddleRecord) -> Option<&'static str> {
        self.holds_work().then_some("animals/riddle")
    }

    fn covers(newer: &Self, older: &Self) -> bool {
        let animal = |it: &Self| it.riddle.as_ref().map(|it| (it.animal.clone(), it.wall.clone()));
        newer.tree == older.tree
            && animal(newer) == animal(older)
            && newer.tries().starts_with(older.tries())
    }

    fn absorb_extras(ours: &mut RiddleRecord, theirs: RiddleRecord) {
        (ours.found, ours.missed) = (ours.found.max(theirs.found), ours.missed.max(theirs.missed));
        ours.best = ours.best.into_iter().chain(theirs.best).min();
    }
}
