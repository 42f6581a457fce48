//! The solitaires in the player's language. The models' own sentences are the library's.

mod klondike;
mod narcotic;
pub mod speech;

pub use narcotic::describe_choice;

use crate::{
    games::{
        cards::Card,
        solitaire::{Move, Table},
    },
    midend::words::t,
};

/// What a solitaire calls its piles and its moves.
pub trait Wording {
    /// As in "column 3".
    fn pile(&self, pile: usize) -> String;

    /// The pile that a digit key taps.
    fn pile_of_digit(&self, digit: usize) -> Option<usize>;

    /// A move as a coach would say it.
    fn advice(&self, table: &Table, mv: Move) -> String;
}

pub fn card_name(card: Card) -> String {
    t(&card.to_string()).into()
}

/// The lowest of the top `count` cards of a pile.
pub fn name_on(table: &Table, pile: usize, count: usize) -> String {
    table.pile(pile).base_of_top(count).map(card_name).unwrap_or_default()
}
