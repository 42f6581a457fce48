//! What a puzzle is made from. The same recipe gives the same puzzle everywhere, for ever.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Reason;
use crate::games::carpet::Colour;

/// Those that differ most in lightness come first.
pub const YARNS: [Colour; 5] =
    [Colour::Red, Colour::Blue, Colour::Yellow, Colour::Green, Colour::White];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Lesson,
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Grade {
    pub const ALL: [Self; 5] = [Self::Lesson, Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// Stands in links.
    pub fn id(self) -> &'static str {
        ["lesson", "easy", "medium", "hard", "expert"][self as usize]
    }

    /// The reasoning that is enough for it, and then the hardest that is not.
    pub fn reasons(self) -> (Reason, Option<Reason>) {
        match self {
            Self::Lesson | Self::Easy => (Reason::OnlySwatch, None),
            Self::Medium => (Reason::Agreement, Some(Reason::OnlySwatch)),
            Self::Hard => (Reason::OnlyPlace, Some(Reason::Agreement)),
            Self::Expert => (Reason::Neighbours, Some(Reason::OnlyPlace)),
        }
    }
}

/// How a carpet or its swatches differ from the plain ones, which are square and of three yarns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Twist {
    #[default]
    Plain,
    /// With two yarns, most swatches come several times.
    Repeats,
    Four,
    Five,
    /// It is wider than it is high.
    Runner,
    /// A swatch may lie any way round.
    Turned,
    /// Some swatches lack a square.
    Torn,
}

impl Twist {
    pub const ALL: [Self; 7] = [
        Self::Plain,
        Self::Repeats,
        Self::Four,
        Self::Five,
        Self::Runner,
        Self::Turned,
        Self::Torn,
    ];

    /// Stands in links.
    fn id(self) -> &'static str {
        ["", "repeats-", "four-", "five-", "runner-", "turned-", "torn-"][self as usize]
    }

    pub fn yarns(self) -> &'static [Colour] {
        &YARNS[..[3, 2, 4, 5, 3, 4, 4][self as usize]]
    }

    /// An Expert carpet of any other kind would have more swatches than fit a phone.
    pub fn comes_in(self, grade: Grade) -> bool {
        self == Self::Plain || !matches!(grade, Grade::Lesson | Grade::Expert)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Recipe {
    pub twist: Twist,
    pub grade: Grade,
    pub seed: u32,
}

impl Recipe {
    pub const fn plain(grade: Grade, seed: u32) -> Self {
        Self { twist: Twist::Plain, grade, seed }
    }

    /// Reads what is displayed, as in `easy/7` or `torn-hard/7`.
    pub fn read(text: &str) -> Option<Self> {
        let (name, seed) = text.split_once('/')?;
        let grade = Grade::ALL.into_iter().find(|grade| name.ends_with(grade.id()))?;
        let twist = Twist::ALL
            .into_iter()
            .find(|twist| name.strip_suffix(grade.id()) == Some(twist.id()))?;
        twist.comes_in(grade).then_some(Self { twist, grade, seed: seed.parse().ok()? })
    }

    /// Its width and its height.
    pub fn size(self) -> (usize, usize) {
        let side = 3 + self.grade as usize;
        if self.twist == Twist::Runner { (side + 1, side - 1) } else { (side, side) }
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}/{}", self.twist.id(), self.grade.id(), self.seed)
    }
}

impl TryFrom<String> for Recipe {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::read(&text).ok_or("no such carpet")
    }
}

impl From<Recipe> for String {
    fn from(recipe: Recipe) -> Self {
        recipe.to_string()
    }
}
