//! Sets of cards as bits, four to a rank from the aces up. Twins of a double deck share their bit.

use crate::games::{
    cards::{Card, Suit},
    solitaire::described::Build,
};

pub type Kinds = u64;

pub const ALL: Kinds = (1 << 52) - 1;
pub const ACES: Kinds = 0xf;
/// Clubs come first in each rank, and then spades, diamonds and hearts.
pub const CLUBS: Kinds = ALL / 0xf;
const BLACK: Kinds = CLUBS * 0b0011;
const FIRST_OF_COLOUR: Kinds = CLUBS * 0b0101;

pub fn kind_of(card: Card) -> u8 {
    let suit = match card.suit() {
        Suit::Clubs => 0,
        Suit::Spades => 1,
        Suit::Diamonds => 2,
        Suit::Hearts => 3,
    };
    (card.rank().number() - 1) * 4 + suit
}

/// The same ranks in the other suit of each colour.
pub fn twins(kinds: Kinds) -> Kinds {
    (kinds & FIRST_OF_COLOUR) << 1 | (kinds >> 1) & FIRST_OF_COLOUR
}

pub fn other_colour(kinds: Kinds) -> Kinds {
    (kinds & BLACK) << 2 | (kinds >> 2) & BLACK
}

/// The cards of the same ranks whose suits build with these.
pub fn matching(build: Build, kinds: Kinds) -> Kinds {
    let colours = kinds | twins(kinds);
    match build {
        Build::Suit => kinds,
        Build::Alternate => other_colour(colours),
        Build::Any => colours | other_colour(colours),
    }
}

/// The cards that come next on foundations that hold these.
pub fn next_up(home: Kinds) -> Kinds {
    (home << 4 | ACES) & !home & ALL
}
