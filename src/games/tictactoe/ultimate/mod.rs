//! Ultimate tic-tac-toe: nine boards, and the square that you take sends the other player to that board.

mod computer;

pub use computer::{Strength, Thinking};

use super::Symbol;
use crate::games::history::State;

const FULL: u16 = 0b111_111_111;
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

fn has_line(squares: u16) -> bool {
    LINES.iter().any(|&line| line & !squares == 0)
}

/// Boards and their squares are both numbered row by row, from 0 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    pub board: usize,
    pub place: usize,
}

impl Square {
    /// From 0 to 80.
    pub fn number(self) -> u8 {
        (self.board * 9 + self.place) as u8
    }

    pub fn numbered(number: u8) -> Self {
        Self { board: usize::from(number / 9), place: usize::from(number % 9) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misplay {
    GameOver,
    WrongBoard,
    Taken,
}

/// X moves first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ultimate {
    /// For X and for O, a bit for each of its squares in each board, and for each board that it has won.
    marks: [[u16; 9]; 2],
    won: [u16; 2],
    /// The boards that are won or full.
    closed: u16,
    last: Option<Square>,
    moves: u8,
}

impl Ultimate {
    pub fn turn(&self) -> Symbol {
        [Symbol::X, Symbol::O][usize::from(self.moves % 2)]
    }

    pub fn last(&self) -> Option<Square> {
        self.last
    }

    pub fn at(&self, Square { board, place }: Square) -> Option<Symbol> {
        [Symbol::X, Symbol::O]
            .into_iter()
            .find(|&it| self.marks[it as usize][board] & 1 << place != 0)
    }

    pub fn winner_of(&self, board: usize) -> Option<Symbol> {
        [Symbol::X, Symbol::O].into_iter().find(|&it| self.won[it as usize] & 1 << board != 0)
    }

    pub fn winner(&self) -> Option<Symbol> {
        Some(self.turn().other()).filter(|&it| has_line(self.won[it as usize]))
    }

    pub fn is_over(&self) -> bool {
        self.open_boards() == 0
    }

    /// A bit for each board that the next move may be in.
    fn open_boards(&self) -> u16 {
        match self.last {
            _ if self.winner().is_some() => 0,
            Some(last) if self.closed & 1 << last.place == 0 => 1 << last.place,
            _ => FULL & !self.closed,
        }
    }

    pub fn is_open(&self, board: usize) -> bool {
        board < 9 && self.open_boards() & 1 << board != 0
    }

    pub fn has_free_choice(&self) -> bool {
        self.open_boards().count_ones() > 1
    }

    pub fn allowed(&self) -> impl Iterator<Item = Square> {
        let (open, [x, o]) = (self.open_boards(), self.marks);
        let boards = (0..9).filter(move |board| open & 1 << board != 0);
        boards.flat_map(move |board| {
            let free = (0..9).filter(move |place| (x[board] | o[board]) & 1 << place == 0);
            free.map(move |place| Square { board, place })
        })
    }

    /// Whether that square would give this player its board.
    pub fn takes_board(&self, symbol: Symbol, Square { board, place }: Square) -> bool {
        has_line(self.marks[symbol as usize][board] | 1 << place)
    }

    /// The square must be one that is allowed.
    #[must_use]
    pub fn after(mut self, square: Square) -> Self {
        let (player, board) = (self.turn() as usize, square.board);
        self.marks[player][board] |= 1 << square.place;
        let is_won = has_line(self.marks[player][board]);
        self.won[player] |= u16::from(is_won) << board;
        self.closed |=
            u16::from(is_won || self.marks[0][board] | self.marks[1][board] == FULL) << board;
        Self { last: Some(square), moves: self.moves + 1, ..self }
    }
}

impl State for Ultimate {
    type Move = Square;
    type Refusal = Misplay;

    fn play(&mut self, &square: &Square) -> Result<(), Misplay> {
        if self.is_over() {
            Err(Misplay::GameOver)
        } else if !self.is_open(square.board) {
            Err(Misplay::WrongBoard)
        } else if self.at(square).is_some() {
            Err(Misplay::Taken)
        } else {
            *self = self.after(square);
            Ok(())
        }
    }
}
