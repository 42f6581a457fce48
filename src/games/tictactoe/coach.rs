//! Reasons for moves, the move that lost a game, and lessons.

use super::{Analysis, Board, Size, Value};
use crate::games::history::History;

/// Why a square is worth marking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Win,
    Block,
    /// It makes two threats at once.
    Fork,
    /// It makes one threat, which must be answered.
    Force,
    Quiet,
}

impl Reason {
    pub fn of(board: Board, square: usize) -> Self {
        let me = board.turn();
        let threats = board.marked(square).map_or(0, |after| after.winning_squares(me).len());
        if board.winning_squares(me).contains(&square) {
            return Self::Win;
        }
        if board.winning_squares(me.other()).contains(&square) {
            return Self::Block;
        }
        match threats {
            0 => Self::Quiet,
            1 => Self::Force,
            _ => Self::Fork,
        }
    }
}

/// The search for the move that lost a game: the loser's last from a position not yet lost.
pub struct Inquest {
    /// The positions that the loser moved from, each with the number of moves before it.
    suspects: Vec<(usize, Board)>,
    analysis: Analysis,
}

impl Inquest {
    /// `None` unless the game was won.
    pub fn new(history: &History<Board>) -> Option<Self> {
        let loser = history.now().outcome()?.winner()?.other();
        let positions = (0..history.cursor()).map(|moves| (moves, history.state_at(moves)));
        let suspects: Vec<(usize, Board)> = positions.filter(|(_, b)| b.turn() == loser).collect();
        Some(Self { analysis: Analysis::new(suspects.last()?.1), suspects })
    }

    /// Works for less than a frame. In the end, gives the number of moves before the one that lost.
    pub fn step(&mut self) -> Option<usize> {
        if !self.analysis.step() {
            return None;
        }
        let lost = self.analysis.values().all(|(_, value)| matches!(value, Value::Loss(_)));
        match self.suspects[..] {
            [.., (_, earlier), _] if lost => {
                self.suspects.pop();
                self.analysis = Analysis::new(earlier);
                None
            }
            _ => self.suspects.last().map(|&(moves, _)| moves),
        }
    }

    /// Once it is over: whether another move is proved to hold. If not, the game is only known to
    /// be lost from that move on.
    pub(crate) fn is_proved(&self) -> bool {
        self.analysis.values().any(|(_, value)| matches!(value, Value::Win(_) | Value::Draw))
    }
}

/// A position to solve. Which squares solve it is left to the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub title: &'static str,
    pub task: &'static str,
    pub moral: &'static str,
    /// The moves that lead to it on 3×3.
    pub opening: &'static [usize],
}

pub const LESSONS: [Lesson; 5] = [
    Lesson {
        title: "Opposite corners",
        task: "You are O. X holds opposite corners and means to fork. Stay alive.",
        moral: "Attack from an edge. A corner would push X into the last corner, and a fork.",
        opening: &[0, 4, 8],
    },
    Lesson {
        title: "Answer a corner",
        task: "You are O. X opened in a corner, and only one square holds the draw.",
        moral: "Only the centre holds. After any other reply, X can force a fork.",
        opening: &[0],
    },
    Lesson {
        title: "Three on a diagonal",
        task: "You are O. The diagonal is full, and X has the centre. Stay alive.",
        moral: "Here a corner holds and an edge loses: the reverse of the first lesson.",
        opening: &[4, 0, 8],
    },
    Lesson {
        title: "Make a fork",
        task: "You are X. Find a square that makes two threats at once.",
        moral: "Two threats at once: O can block only one of them.",
        opening: &[0, 1, 4, 8],
    },
    Lesson {
        title: "Force, then fork",
        task: "You are X. O took the far corner, not the centre. Force a win.",
        moral: "Make a threat. O has to block it, and the last corner is then your fork.",
        opening: &[0, 8],
    },
];

impl Lesson {
    pub fn board(&self) -> Board {
        let start = Board::new(Size::Three);
        self.opening.iter().fold(start, |board, &square| board.marked(square).unwrap_or(board))
    }

    pub fn answers(&self) -> Vec<usize> {
        Analysis::of(self.board()).best()
    }
}
