use serde::{Deserialize, Serialize};

use crate::games::animals::Answer;

/// What a player says to a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reply {
    Yes,
    No,
    Unsure,
}

impl Reply {
    pub fn answer(self) -> Option<Answer> {
        Answer::BOTH.get(self as usize).copied()
    }

    /// The key of its message.
    pub fn key(self) -> &'static str {
        self.answer().map_or("answer.unsure", Answer::key)
    }
}

impl From<Answer> for Reply {
    fn from(answer: Answer) -> Self {
        if answer == Answer::Yes { Self::Yes } else { Self::No }
    }
}

/// What is known of one animal for one question: a lean from a firm no to a firm yes, or that it
/// varies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact(i8);

const FIRM: i8 = 4;
/// Each of these lists goes from a firm no to a firm yes, and ends with "it varies".
const LETTERS: &[u8; 10] = b"NabcdefgYV";
/// Even a firm fact is denied by one player in twenty. Most questions are false of most animals.
const CHANCES_OF_YES: [f64; 10] = [0.05, 0.07, 0.12, 0.2, 0.35, 0.7, 0.88, 0.93, 0.95, 0.5];

impl Fact {
    pub const YES: Self = Self(FIRM);
    pub const NO: Self = Self(-FIRM);
    pub const UNKNOWN: Self = Self(0);
    pub const VARIES: Self = Self(FIRM + 1);

    pub fn firm(answer: Answer) -> Self {
        Self::UNKNOWN.after(answer, FIRM)
    }

    /// The side to which it leans.
    pub fn answer(self) -> Option<Answer> {
        match self.0 {
            ..=-1 => Some(Answer::No),
            1..=FIRM => Some(Answer::Yes),
            _ => None,
        }
    }

    /// Whether more than one round speaks against this answer.
    pub(super) fn denies(self, answer: Answer) -> bool {
        self.answer() == Some(answer.other()) && self.0.abs() > 1
    }

    /// The fact once an answer of this weight has been heard. What varies goes on varying.
    pub(super) fn after(self, answer: Answer, weight: i8) -> Self {
        let step = if answer == Answer::Yes { weight } else { -weight };
        if self == Self::VARIES { self } else { Self((self.0 + step).clamp(-FIRM, FIRM)) }
    }

    /// The key of its message.
    pub fn key(self) -> &'static str {
        let other = if self == Self::VARIES { "fact.varies" } else { "fact.unknown" };
        self.answer().map_or(other, Answer::key)
    }

    pub(super) fn chance_of(self, answer: Answer) -> f64 {
        let yes = CHANCES_OF_YES[self.index()];
        if answer == Answer::Yes { yes } else { 1.0 - yes }
    }

    pub(super) fn all() -> [Self; 10] {
        std::array::from_fn(|index| Self(index as i8 - FIRM))
    }

    /// Its place in [`all`](Self::all).
    pub(super) fn index(self) -> usize {
        (self.0 + FIRM) as usize
    }

    pub(super) fn letter(self) -> char {
        LETTERS[self.index()].into()
    }

    pub(super) fn from_letter(letter: u8) -> Option<Self> {
        LETTERS.iter().position(|&known| known == letter).map(|index| Self::all()[index])
    }
}
