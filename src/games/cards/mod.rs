//! Playing cards: the card, the stack and the deck.

mod card;
mod deck;
mod stack;

pub use card::{Card, Rank, Suit, UnknownCard};
pub use deck::{Deck, DeckError};
pub use stack::{Run, Stack};
