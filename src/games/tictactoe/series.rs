use serde::{Deserialize, Serialize};

use super::{Board, Level, MarkError, Size, Symbol};
use crate::games::history::{Entry, History};

/// One of the two sides of a [`Series`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub name: String,
    pub computer: Option<Level>,
}

/// Game after game between the same two seats, with a running tally.
#[derive(Clone, Debug)]
pub struct Series {
    pub seats: [Seat; 2],
    /// Whether X, and so the first move, changes hands after each game.
    pub take_turns: bool,
    /// Whether the second seat is X in this game.
    pub swapped: bool,
    /// Wins of each seat, then draws, in the games before this one.
    pub earlier: [u32; 3],
    pub game: History<Board>,
}

impl Default for Series {
    fn default() -> Self {
        let person = Seat { name: "Player 1".into(), computer: None };
        let computer = Seat { name: "Player 2".into(), computer: Some(Level::Best) };
        Self::new([person, computer], Size::Three, false)
    }
}

impl Series {
    pub fn new(seats: [Seat; 2], size: Size, take_turns: bool) -> Self {
        let game = History::new(Board::new(size));
        Self { seats, take_turns, swapped: false, earlier: [0; 3], game }
    }

    pub fn board(&self) -> Board {
        *self.game.now()
    }

    pub fn seat_of(&self, symbol: Symbol) -> usize {
        symbol as usize ^ usize::from(self.swapped)
    }

    /// The level of the computer whose turn it is.
    pub fn computer_to_move(&self) -> Option<Level> {
        let seat = &self.seats[self.seat_of(self.board().turn())];
        seat.computer.filter(|_| self.board().outcome().is_none())
    }

    /// Wins of each seat, then draws. This game counts for as long as it stands finished, so
    /// an undo or a reload can never count it twice.
    pub fn tally(&self) -> [u32; 3] {
        let mut tally = self.earlier;
        if let Some(outcome) = self.board().outcome() {
            let column = outcome.winner().map_or(2, |winner| self.seat_of(winner));
            tally[column] = tally[column].saturating_add(1);
        }
        tally
    }

    /// A computer's move is undone with the move that it answers.
    pub fn mark(&mut self, square: usize) -> Result<(), MarkError> {
        self.game.push(Entry { mv: square, joined: self.computer_to_move().is_some() })
    }

    /// Whether a person has made a move that can be taken back.
    pub fn can_undo(&self) -> bool {
        self.game.entries()[..self.game.cursor()].iter().any(|entry| !entry.joined)
    }

    pub fn next_game(&mut self) {
        self.earlier = self.tally();
        self.swapped ^= self.take_turns && self.board().outcome().is_some();
        self.game = History::new(Board::new(self.board().size()));
    }
}
