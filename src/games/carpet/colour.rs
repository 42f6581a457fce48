use std::{fmt, str::FromStr};

use super::CarpetError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Colour {
    Red,
    Green,
    Blue,
    Yellow,
    White,
}

impl Colour {
    pub const ALL: [Self; 5] = [Self::Red, Self::Green, Self::Blue, Self::Yellow, Self::White];

    pub fn letter(self) -> char {
        ['R', 'G', 'B', 'Y', 'W'][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["red", "green", "blue", "yellow", "white"][self as usize]
    }

    /// In either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| colour.letter() == letter.to_ascii_uppercase())
    }

    /// Reads exactly `count` letters, ignoring white space. The length is checked first.
    pub(super) fn read(text: &str, count: usize) -> Result<Vec<Self>, CarpetError> {
        let letters = || text.chars().filter(|c| !c.is_whitespace() && *c != '\u{feff}');
        if letters().take(count + 1).count() != count {
            return Err(CarpetError::WrongAmount);
        }
        letters().map(|c| Self::from_letter(c).ok_or(CarpetError::UnknownColour)).collect()
    }
}

/// 2×2 colours, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pattern(pub [Colour; 4]);

impl Pattern {
    pub(super) const COUNT: usize = 625;

    pub(super) fn number(self) -> usize {
        self.0.iter().fold(0, |number, &colour| number * 5 + colour as usize)
    }

    pub(super) fn from_number(number: usize) -> Self {
        Self([125, 25, 5, 1].map(|unit| Colour::ALL[number / unit % 5]))
    }
}

impl FromStr for Pattern {
    type Err = CarpetError;

    fn from_str(text: &str) -> Result<Self, CarpetError> {
        Colour::read(text, 4)?.try_into().map(Self).map_err(|_| CarpetError::WrongAmount)
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|colour| write!(f, "{}", colour.letter()))
    }
}
