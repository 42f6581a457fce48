use serde::{Deserialize, Serialize};

use crate::{
    games::animals::{Answer, Round, Stage, Tree},
    midend::{
        GameSave, Migration, Playable, SaveError, from_json,
        vault::CRC_32,
        words::{plural, t},
    },
};

/// The shelf holds the round that was left in each other tree.
pub type RoundSave = GameSave<OpenRound>;

/// Which tree is open, and the round on it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenRound {
    pub tree: u32,
    /// As in `yny`.
    answers: String,
    /// A checksum of each question that was answered. Answers past its end are taken on trust.
    #[serde(default)]
    asked: Vec<u32>,
    #[serde(default)]
    is_over: bool,
}

impl OpenRound {
    pub const KEY: &str = "parlour.animals";

    pub fn new(tree: u32) -> Self {
        Self { tree, ..Self::default() }
    }

    /// The round as it lies on the tree, which may have changed since. It ends before the first
    /// question that is not the one that was answered.
    pub fn on(&self, tree: &Tree) -> Round {
        let answer = |letter: char| if letter == 'y' { Answer::Yes } else { Answer::No };
        let mut answers: Vec<Answer> = self.answers.chars().map(answer).collect();
        let asked = asked_in(&Round::new(answers.clone()), tree);
        let first_other = asked.iter().zip(&self.asked).position(|(now, then)| now != then);
        answers.truncate(first_other.unwrap_or(asked.len()));
        Round::new(answers)
    }

    pub fn change(&mut self, tree: &Tree, change: impl FnOnce(&mut Round)) {
        let mut round = self.on(tree);
        change(&mut round);
        self.answers = round.answers().iter().map(|&answer| ['y', 'n'][answer as usize]).collect();
        self.asked = asked_in(&round, tree);
        self.is_over = round.stage(tree) == Stage::Guessed;
    }
}

fn asked_in(round: &Round, tree: &Tree) -> Vec<u32> {
    let nodes = round.dialogue(tree).into_iter().filter_map(|(id, _)| tree.node(id));
    nodes.map(|node| CRC_32.checksum(node.text().as_bytes())).collect()
}

/// Version 1 was the tree and the answers alone.
fn add_shelf(data: &str) -> Result<String, SaveError> {
    Ok(RoundSave::data_of(&from_json(data)?, &[], &()))
}

impl Playable for OpenRound {
    const KIND: &str = "animals-round";
    const MIGRATIONS: &[Migration] = &[add_shelf];
    /// Two tabs share their animals, but each plays its own round.
    const IS_SHARED: bool = false;
    type Stored = Self;
    type Extras = ();

    fn store(&self) -> Self {
        self.clone()
    }

    fn load(stored: &Self) -> Result<Self, SaveError> {
        match stored.answers.chars().all(|letter| matches!(letter, 'y' | 'n')) {
            true => Ok(stored.clone()),
            false => Err(SaveError::damaged(t("an answer is not y or n"))),
        }
    }

    fn title(stored: &Self) -> String {
        plural(stored.answers.len() as u32, "A round with 1 answer", "A round with {0} answers")
    }

    fn summary(&self, (): &()) -> String {
        t("Animals: the round").into()
    }

    fn holds_work(&self) -> bool {
        !self.answers.is_empty() && !self.is_over
    }

    fn resume(&self, (): &()) -> Option<&'static str> {
        self.holds_work().then_some("animals")
    }

    fn covers(newer: &Self, older: &Self) -> bool {
        newer.tree == older.tree
    }
}
