use std::{fmt, str::FromStr};

use crate::games::history::State;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    X,
    O,
}

impl Symbol {
    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::X { Self::O } else { Self::X }
    }

    /// `X`, `O`, or `_` for an empty square and for nobody.
    pub fn letter(symbol: Option<Self>) -> char {
        symbol.map_or('_', |symbol| ['X', 'O'][symbol as usize])
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Size {
    #[default]
    Three = 3,
    Four = 4,
    Five = 5,
}

impl Size {
    pub const ALL: [Self; 3] = [Self::Three, Self::Four, Self::Five];

    pub fn side(self) -> usize {
        self as usize
    }

    /// How many in a row win.
    pub fn goal(self) -> u32 {
        (self as u32).min(4)
    }

    /// Every winning line, a bit for each of its squares.
    pub(super) fn lines(self) -> &'static [u32] {
        const THREE: [u32; 8] = lines(3, 3);
        const FOUR: [u32; 10] = lines(4, 4);
        const FIVE: [u32; 28] = lines(5, 4);
        match self {
            Self::Three => &THREE,
            Self::Four => &FOUR,
            Self::Five => &FIVE,
        }
    }

    /// The order in which the computer looks at squares: those on most lines first.
    pub(super) fn order(self) -> &'static [u8] {
        match self {
            Self::Three => &[4, 0, 2, 6, 8, 1, 3, 5, 7],
            Self::Four => &[5, 6, 9, 10, 0, 3, 12, 15, 1, 2, 4, 7, 8, 11, 13, 14],
            Self::Five => &[
                12, 6, 8, 16, 18, 7, 11, 13, 17, 1, 3, 5, 9, 15, 19, 21, 23, 0, 2, 4, 10, 14, 20,
                22, 24,
            ],
        }
    }
}

const fn lines<const N: usize>(side: i32, goal: i32) -> [u32; N] {
    let mut lines = [0; N];
    let (mut found, mut candidate) = (0, 0);
    while candidate < side * side * 4 {
        let (x, y) = (candidate / 4 % side, candidate / 4 / side);
        let (dx, dy) = [(1, 0), (0, 1), (1, 1), (-1, 1)][candidate as usize % 4];
        let (end_x, end_y) = (x + dx * (goal - 1), y + dy * (goal - 1));
        if end_x >= 0 && end_x < side && end_y < side {
            let mut step = 0;
            while step < goal {
                lines[found] |= 1 << ((y + dy * step) * side + x + dx * step);
                step += 1;
            }
            found += 1;
        }
        candidate += 1;
    }
    assert!(found == N);
    lines
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The winner, and the squares at the two ends of the line.
    Won(Symbol, [usize; 2]),
    Draw,
}

impl Outcome {
    pub fn winner(self) -> Option<Symbol> {
        match self {
            Self::Won(symbol, _) => Some(symbol),
            Self::Draw => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MarkError {
    #[error("That square is taken.")]
    Taken,
    #[error("There is no such square.")]
    OffBoard,
    #[error("The game is over.")]
    GameOver,
}

/// A position. Squares are numbered from 0, row by row, and X moves first.
///
/// ```
/// use parlour::games::tictactoe::{Board, Symbol};
///
/// let board: Board = "XX_OO____".parse().unwrap();
/// assert_eq!(board.marked(2)?.outcome().unwrap().winner(), Some(Symbol::X));
/// # Ok::<(), parlour::games::tictactoe::MarkError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    marks: [u32; 2],
}

impl Board {
    pub fn new(size: Size) -> Self {
        Self { size, marks: [0; 2] }
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn squares(self) -> usize {
        self.size.side().pow(2)
    }

    pub fn at(self, square: usize) -> Option<Symbol> {
        let holds = |&symbol: &Symbol| square < 32 && self.marks_of(symbol) >> square & 1 == 1;
        [Symbol::X, Symbol::O].into_iter().find(holds)
    }

    pub fn turn(self) -> Symbol {
        if self.marks[0].count_ones() == self.marks[1].count_ones() { Symbol::X } else { Symbol::O }
    }

    /// The empty squares, in the computer's order.
    pub fn free(self) -> impl Iterator<Item = usize> {
        let squares = self.size.order().iter().map(|&square| usize::from(square));
        squares.filter(move |&square| self.at(square).is_none())
    }

    pub fn outcome(self) -> Option<Outcome> {
        let won = [Symbol::X, Symbol::O].into_iter().find_map(|symbol| {
            let line =
                self.size.lines().iter().find(|&&line| line & !self.marks_of(symbol) == 0)?;
            Some(Outcome::Won(symbol, [line.trailing_zeros(), line.ilog2()].map(|n| n as usize)))
        });
        won.or_else(|| self.free().next().is_none().then_some(Outcome::Draw))
    }

    /// The board after the player to move marks a square.
    pub fn marked(mut self, square: usize) -> Result<Self, MarkError> {
        if self.outcome().is_some() {
            return Err(MarkError::GameOver);
        }
        if square >= self.squares() {
            return Err(MarkError::OffBoard);
        }
        if self.at(square).is_some() {
            return Err(MarkError::Taken);
        }
        self.marks[self.turn() as usize] |= 1 << square;
        Ok(self)
    }

    /// The empty squares that would complete a line for `symbol`.
    pub(super) fn winning_squares(self, symbol: Symbol) -> Vec<usize> {
        let completes = |square: &usize| {
            let marks = self.marks_of(symbol) | 1 << square;
            self.size.lines().iter().any(|line| line & !marks == 0)
        };
        self.free().filter(completes).collect()
    }

    pub(super) fn marks_of(self, symbol: Symbol) -> u32 {
        self.marks[symbol as usize]
    }
}

impl State for Board {
    type Move = usize;
    type Refusal = MarkError;

    fn play(&mut self, square: &usize) -> Result<(), MarkError> {
        self.marked(*square).map(|board| *self = board)
    }
}

/// A row a line, as in `X _ O`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.squares()).try_for_each(|square| {
            let after = if (square + 1) % self.size.side() == 0 { '\n' } else { ' ' };
            write!(f, "{}{after}", Symbol::letter(self.at(square)))
        })
    }
}

/// Reads what `Display` writes, with or without its white space.
impl FromStr for Board {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let letters: Vec<char> = text.chars().filter(|c| !c.is_whitespace()).collect();
        let size = Size::ALL.into_iter().find(|size| size.side().pow(2) == letters.len());
        let mut board = Self::new(size.ok_or("a board has 9, 16 or 25 squares")?);
        for (square, letter) in letters.into_iter().enumerate().filter(|&(_, c)| c != '_') {
            board.marks["XO".find(letter).ok_or("a square is X, O or _")?] |= 1 << square;
        }
        let lead = board.marks[0].count_ones().checked_sub(board.marks[1].count_ones());
        lead.filter(|&lead| lead < 2).map(|_| board).ok_or("X moves first, and turns alternate")
    }
}
