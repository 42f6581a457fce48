use serde::{Deserialize, Serialize};

use crate::{
    games::{
        history::{History, State},
        tictactoe::{
            Analysis, Board, Inquest, Level, Thinking, Value,
            ultimate::{self, Square, Strength, Ultimate},
        },
    },
    midend::thinking::{Search, Steps},
};

/// The square that a computer marks.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Reply(Level, String, u32);

impl Reply {
    pub fn new(level: Level, board: Board, seed: u32) -> Self {
        Self(level, board.to_string(), seed)
    }
}

impl Search for Reply {
    const NAME: &str = "tictactoe-reply";
    type Answer = usize;

    fn begin(self) -> Option<Steps<usize>> {
        let Self(level, board, seed) = self;
        let board = board.parse().ok().filter(|board: &Board| board.outcome().is_none())?;
        let mut thinking = Thinking::new(level, board);
        Some(Box::new(move || thinking.step().then(|| thinking.square(Some(seed)).unwrap_or(0))))
    }
}

/// A square, its value, and whether no quicker end is possible.
pub type Valued = (usize, Value, bool);

/// The best squares, and the value of every free one.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Appraisal(String);

impl Appraisal {
    pub fn of(board: Board) -> Self {
        Self(board.to_string())
    }
}

impl Search for Appraisal {
    const NAME: &str = "tictactoe-values";
    type Answer = (Vec<usize>, Vec<Valued>);

    fn begin(self) -> Option<Steps<Self::Answer>> {
        let mut analysis = Analysis::new(self.0.parse().ok()?);
        Some(Box::new(move || {
            analysis.step().then(|| {
                let values =
                    analysis.values().map(|(at, value)| (at, value, analysis.is_quickest(value)));
                (analysis.best(), values.collect())
            })
        }))
    }
}

/// In a game that was won, the number of moves before the one after which it was lost, and
/// whether another is proved to hold.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct LosingMove(String, Vec<usize>);

impl LosingMove {
    pub fn of(game: &History<Board>) -> Self {
        let moves = game.entries()[..game.cursor()].iter().map(|entry| entry.mv);
        Self(game.state_at(0).to_string(), moves.collect())
    }
}

impl Search for LosingMove {
    const NAME: &str = "tictactoe-inquest";
    type Answer = (usize, bool);

    fn begin(self) -> Option<Steps<(usize, bool)>> {
        let mut game: History<Board> = History::new(self.0.parse().ok()?);
        self.1.into_iter().try_for_each(|square| game.play(square)).ok()?;
        let mut inquest = Inquest::new(&game)?;
        Some(Box::new(move || inquest.step().map(|moves| (moves, inquest.is_proved()))))
    }
}

/// The square that a computer takes in Ultimate, after those with these numbers.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct UltimateReply(pub Strength, pub Vec<u8>, pub u32);

impl Search for UltimateReply {
    const NAME: &str = "ultimate-reply";
    type Answer = Option<u8>;

    fn begin(self) -> Option<Steps<Option<u8>>> {
        let (Self(strength, squares, seed), mut game) = (self, Ultimate::default());
        squares.into_iter().try_for_each(|square| game.play(&Square::numbered(square))).ok()?;
        let mut thinking = ultimate::Thinking::new(strength, game, seed);
        Some(Box::new(move || thinking.step().then(|| thinking.square().map(Square::number))))
    }
}
