use serde::{Deserialize, Serialize};

use super::{Analysis, Board, Size};
use crate::games::dice::Dice;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Takes a win in one, and otherwise plays anywhere.
    Easy,
    /// Wins, else blocks, else takes the best-placed square. It falls to a fork.
    Classic,
    /// Searches. That is perfect play on 3×3, and not proved to be on larger boards.
    #[default]
    Best,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Classic, Self::Best];

    pub fn name(self, size: Size) -> &'static str {
        match (self, size) {
            (Self::Easy, _) => "Easy",
            (Self::Classic, _) => "Classic",
            (Self::Best, Size::Three) => "Perfect",
            (Self::Best, _) => "Strong",
        }
    }

    /// The square that this level marks, or `None` if the game is over. With a seed it varies
    /// among equally good squares; without, it takes the first in the classic order.
    pub fn choose(self, board: Board, seed: Option<u32>) -> Option<usize> {
        let mut thinking = Thinking::new(self, board);
        while !thinking.step() {}
        thinking.square(seed)
    }
}

/// [`Level::choose`] in steps that each fit a frame.
pub struct Thinking {
    level: Level,
    board: Board,
    analysis: Option<Analysis>,
}

impl Thinking {
    pub fn new(level: Level, board: Board) -> Self {
        Self { level, board, analysis: (level == Level::Best).then(|| Analysis::new(board)) }
    }

    /// Says whether it is ready to name its square.
    pub fn step(&mut self) -> bool {
        self.analysis.as_mut().is_none_or(Analysis::step)
    }

    pub fn square(&mut self, seed: Option<u32>) -> Option<usize> {
        if self.board.outcome().is_some() {
            return None;
        }
        let mut squares = self.analysis.as_ref().map_or_else(|| self.by_rule(), Analysis::best);
        let Some(seed) = seed else { return squares.first().copied() };
        if let (Some(analysis), Size::Three) = (&mut self.analysis, self.board.size()) {
            squares = with_most(squares, |square| analysis.traps(square));
        }
        Dice::new(seed).pick(&squares)
    }

    fn by_rule(&self) -> Vec<usize> {
        let (board, me) = (self.board, self.board.turn());
        let wins = board.winning_squares(me);
        let blocks = board.winning_squares(me.other());
        let lines_through =
            |square: usize| board.size().lines().iter().filter(|&l| l >> square & 1 == 1).count();
        if !wins.is_empty() {
            return wins;
        }
        match self.level {
            Level::Easy => board.free().collect(),
            Level::Classic | Level::Best if !blocks.is_empty() => blocks,
            _ => with_most(board.free().collect(), lines_through),
        }
    }
}

fn with_most(squares: Vec<usize>, measure: impl FnMut(usize) -> usize) -> Vec<usize> {
    let measures: Vec<usize> = squares.iter().copied().map(measure).collect();
    let most = measures.iter().max();
    squares.into_iter().zip(&measures).filter(|(_, m)| Some(*m) == most).map(|(s, _)| s).collect()
}
