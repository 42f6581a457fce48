//! The solitaires as a player meets them: their words, their tables and their motions.

pub mod aim;
pub mod card_art;
pub mod cascade;
pub mod endings;
pub mod geometry;
mod klondike;
mod layouts;
pub mod lesson;
mod narcotic;
pub mod places;
pub mod scene;
pub mod speech;

pub use klondike::briefly;

use super::{Point, settings::Hand};
use crate::{
    games::{
        cards::Card,
        solitaire::{Move, Table},
    },
    midend::words::t,
};

/// How one solitaire is laid out and spoken of.
pub trait Presentation {
    fn geometry(&self, size: Point, hand: Hand) -> geometry::Geometry;

    fn manner(&self) -> scene::Manner;

    /// As in "column 3".
    fn pile(&self, pile: usize) -> String;

    /// The pile that a digit key taps.
    fn pile_of_digit(&self, digit: usize) -> Option<usize>;

    /// A move as a coach would say it.
    fn advice(&self, table: &Table, mv: Move) -> String;

    /// What a tap on the deck would do, in a word or two.
    fn deck_label(&self, table: &Table) -> &'static str;

    /// Whether a move brings the win visibly nearer.
    fn is_gain(&self, mv: Move) -> bool;

    /// Whether a tap on the deck would now give up a choice.
    fn is_at_choice(&self, _table: &Table) -> bool {
        false
    }

    /// Whether the top card of a pile is to stand out.
    fn is_marked(&self, _table: &Table, _pile: usize) -> bool {
        false
    }
}

pub fn card_name(card: Card) -> String {
    t(&card.to_string()).into()
}

/// The lowest of the top `count` cards of a pile.
pub fn name_on(table: &Table, pile: usize, count: usize) -> String {
    table.pile(pile).base_of_top(count).map(card_name).unwrap_or_default()
}
