//! A mended patch, small enough to keep with the settings.

use serde::{Deserialize, Serialize};

use crate::games::carpet::mend::{Puzzle, YARNS};

const MOST_SQUARES: usize = 49;

/// It is stored as in `7:3:012120201`: its seed, its width, and a digit for each square's yarn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Motif {
    /// It chooses the rug's dyes and its layout.
    pub seed: u32,
    width: usize,
    squares: usize,
    yarns: [u8; MOST_SQUARES],
}

impl Motif {
    pub fn of(puzzle: &Puzzle, seed: u32) -> Self {
        let mut yarns = [0; MOST_SQUARES];
        for (yarn, colour) in yarns.iter_mut().zip(&puzzle.solution) {
            *yarn = YARNS.iter().position(|it| it == colour).unwrap_or(0) as u8;
        }
        Self { seed, width: puzzle.width, squares: puzzle.solution.len(), yarns }
    }

    pub fn width(self) -> usize {
        self.width
    }

    pub fn height(self) -> usize {
        self.squares / self.width
    }

    pub fn yarn(self, x: usize, y: usize) -> usize {
        self.yarns[y * self.width + x].into()
    }

    fn read(text: &str) -> Option<Self> {
        let (seed, rest) = text.split_once(':')?;
        let (width, digits) = rest.split_once(':')?;
        let (width, squares, mut yarns) =
            (width.parse::<u32>().ok()? as usize, digits.len(), [0; MOST_SQUARES]);
        for (square, digit) in digits.chars().enumerate() {
            *yarns.get_mut(square)? = digit.to_digit(YARNS.len() as u32)? as u8;
        }
        (1..=squares).contains(&width).then_some(Self {
            seed: seed.parse().ok()?,
            width,
            squares,
            yarns,
        })
    }
}

impl TryFrom<String> for Motif {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::read(&text).ok_or("no motif")
    }
}

impl From<Motif> for String {
    fn from(Motif { seed, width, squares, yarns }: Motif) -> Self {
        let digits: String = yarns[..squares].iter().map(|&yarn| char::from(b'0' + yarn)).collect();
        format!("{seed}:{width}:{digits}")
    }
}
