//! Solitaires as data. A [`Description`] says how one is laid out and played, and is itself the
//! [`Variation`](super::Variation) that plays it. The games are in `catalogue.rs`.

mod automatic;
mod building;
pub mod catalogue;
mod changes;
mod clearing;
mod dead_end;
mod dealing;
mod piles;
mod reading;
mod rules;

pub use building::NO_ROOM;
pub(super) use building::fits_foundation;
pub use changes::{BadChange, Choices, Rule};
pub use piles::{Piles, Place, Role};

use super::Way;

/// The most that a game which builds may have.
pub const MOST_CELLS: usize = 8;
pub const MOST_COLUMNS: usize = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Description {
    pub name: &'static str,
    pub way: Way,
    pub decks: u8,
    /// How many different suits the decks have: 1, 2 or 4.
    pub suits: u8,
    /// How many ranks a suit has, from the ace up. The highest counts as its king.
    pub ranks: u8,
    pub shuffle: Shuffle,
    pub tableau: Tableau,
    pub face_up: FaceUp,
    /// Places that hold one card each, and how many of them the deal fills.
    pub cells: usize,
    pub filled_cells: usize,
    pub stock: Stock,
    pub goal: Goal,
    /// Whether king and ace meet: in a chain either follows the other, and in a column a king goes on an ace.
    pub wraps: bool,
    /// These three matter only where cards move between columns.
    pub build: Build,
    pub together: Together,
    pub space: Space,
    pub is_vegas: bool,
    /// Whether a player made it, by changing the rules of another.
    pub is_own: bool,
    /// What a player who is choosing a game is told.
    pub minutes: u8,
    pub luck: Luck,
    /// A deal that can be won, for a newcomer.
    pub first_deal: u32,
    /// Whether the solver's simple player tells easy deals from hard ones.
    pub is_graded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shuffle {
    Parlour,
    Microsoft,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tableau {
    /// How many cards each column is dealt.
    Columns(&'static [usize]),
    /// A picture with an `x` for each card. A card lies on those diagonally above it.
    Rows(&'static [&'static str]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaceUp {
    All,
    /// So many of each column. In rows, the cards that nothing lies on.
    Last(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stock {
    None,
    /// So many cards at a time go to the waste. With no number of passes, there is no limit.
    Draw {
        cards: usize,
        passes: Option<u32>,
    },
    /// A card goes to each column.
    Row,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Every card goes to a foundation, up by suit from the ace.
    Foundations { give_back: bool },
    /// King to ace of one suit leaves whole.
    WholeSuits,
    /// Cards go on the waste, each a rank above or below the last.
    Chain { starter: Starter },
    /// Cards leave in pairs that add up to 13.
    Pairs,
}

/// The card that begins a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starter {
    NextCard,
    AceOfSpades,
}

/// What a card in a column must be, beside one rank lower than the card that it goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Build {
    Alternate,
    Suit,
    Any,
}

/// What may move from a column at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Together {
    /// A run still moves as one, if the free cells and spaces would let it go card by card.
    OneCard,
    Run,
    RunOfOneSuit,
    /// Any face-up card, with all that lies on it.
    Anything,
}

/// What an empty column takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    Any,
    King,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    Little,
    Some,
    Much,
}

impl Description {
    /// What a description need not say.
    pub const USUAL: Self = Self {
        name: "",
        way: Way { id: "standard", label: "Standard" },
        decks: 1,
        suits: 4,
        ranks: 13,
        shuffle: Shuffle::Parlour,
        tableau: Tableau::Columns(&[]),
        face_up: FaceUp::All,
        cells: 0,
        filled_cells: 0,
        stock: Stock::None,
        goal: Goal::Foundations { give_back: false },
        wraps: false,
        build: Build::Alternate,
        together: Together::OneCard,
        space: Space::Any,
        is_vegas: false,
        is_own: false,
        minutes: 10,
        luck: Luck::Some,
        first_deal: 1,
        is_graded: false,
    };

    /// Whether cards move between columns, and do not just leave them.
    pub fn builds(&self) -> bool {
        matches!(self.goal, Goal::Foundations { .. } | Goal::WholeSuits)
    }

    /// How many cards a draw turns onto the waste.
    pub const fn drawn(&self) -> usize {
        if let Stock::Draw { cards, .. } = self.stock { cards } else { 1 }
    }
}
