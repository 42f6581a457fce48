use serde::{Deserialize, Serialize};

use crate::{
    games::animals::{
        Answer, Round, Tree,
        owl::{End, Prompt, Reply, Talk},
    },
    midend::{
        Format, GameSave, Playable, SaveError, from_json,
        words::{plural, t},
    },
};

/// The shelf holds the round that was left in each other tree.
pub type RoundSave = GameSave<OpenRound>;

/// Which tree is open, and the round on it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenRound {
    pub tree: u32,
    /// A round of version 1, as in `yny`, until it is played on. It takes the tree to read it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    answers: String,
    #[serde(default)]
    pub(super) talk: Talk,
}

/// The score, and how the player likes to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub guessed: u32,
    pub stumped: u32,
    pub is_classic: bool,
    pub reads_aloud: bool,
}

impl OpenRound {
    pub const KEY: &str = "parlour.animals";

    pub fn new(tree: u32) -> Self {
        Self { tree, ..Self::default() }
    }

    pub fn with(tree: u32, talk: Talk) -> Self {
        Self { talk, ..Self::new(tree) }
    }

    pub fn talk(&self, tree: &Tree) -> Talk {
        if self.answers.is_empty() {
            return self.talk.clone();
        }
        let answer = |letter: char| if letter == 'y' { Answer::Yes } else { Answer::No };
        let dialogue = Round::new(self.answers.chars().map(answer).collect()).dialogue(tree);
        let turns = dialogue.into_iter().filter_map(|(id, answer)| {
            let node = tree.node(id)?;
            let prompt = if node.is_animal() { Prompt::Guess } else { Prompt::Ask };
            Some((prompt(node.text().clone()), answer.into()))
        });
        let mut talk = Talk::of(turns.collect());
        if let Some((Prompt::Guess(animal), Reply::Yes)) = talk.turns.last() {
            talk.end = Some(End::Guessed(animal.clone()));
        }
        talk
    }

    fn answer_count(&self) -> usize {
        self.answers.len() + self.talk.turns.len()
    }
}

/// Version 1 was the tree and the answers alone.
fn add_shelf(data: &str) -> Result<String, SaveError> {
    Ok(RoundSave::data_of(&from_json(data)?, &[], &Tally::default()))
}

impl Playable for OpenRound {
    const FORMAT: Format = Format { kind: "animals-round", migrations: &[add_shelf] };
    /// Two tabs share their animals, but each plays its own round.
    const IS_SHARED: bool = false;
    type Stored = Self;
    type Extras = Tally;

    fn store(&self) -> Self {
        self.clone()
    }

    fn load(stored: &Self) -> Result<Self, SaveError> {
        if stored.answers.chars().all(|letter| matches!(letter, 'y' | 'n')) {
            Ok(stored.clone())
        } else {
            Err(SaveError::damaged(t("an answer is not y or n")))
        }
    }

    fn title(stored: &Self) -> String {
        plural(stored.answer_count() as u32, "A round with 1 answer", "A round with {0} answers")
    }

    fn summary(&self, _: &Tally) -> String {
        t("Animals: the round").into()
    }

    fn holds_work(&self) -> bool {
        self.talk.end.is_none() && (self.answer_count() > 0 || self.talk.animal.is_some())
    }

    fn resume(&self, _: &Tally) -> Option<&'static str> {
        self.holds_work().then_some("animals")
    }

    fn covers(newer: &Self, older: &Self) -> bool {
        newer.tree == older.tree
    }

    fn absorb_extras(ours: &mut Tally, theirs: Tally) {
        ours.guessed = ours.guessed.max(theirs.guessed);
        ours.stumped = ours.stumped.max(theirs.stumped);
    }
}
