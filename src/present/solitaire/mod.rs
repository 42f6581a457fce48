//! The solitaires as a player meets them: their words, their tables and their motions.

pub mod aim;
mod captions;
pub mod card_art;
pub mod cascade;
pub mod described;
pub mod endings;
pub mod geometry;
pub mod lesson;
pub mod miniature;
pub mod narcotic;
mod narcotic_layout;
pub mod places;
pub mod scene;
pub mod speech;

use super::{Point, cues::Cue, settings::Hand};
use crate::{
    games::{
        cards::{Card, Deck},
        history::Entry,
        solitaire::{Grip, Move, Refusal, Table},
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
    fn pile_of_digit(&self, table: &Table, digit: usize) -> Option<usize>;

    /// A move as a coach would say it.
    fn advice(&self, table: &Table, mv: Move) -> String;

    /// What a tap on the deck would do, in a word or two, if there is a deck.
    fn deck_label(&self, table: &Table) -> Option<&'static str>;

    /// What answers the last of these moves.
    fn cue(&self, moves: &[Entry<Move>]) -> Cue;

    /// Every card that may be on the table, in the order of their indices.
    fn cards(&self) -> Deck {
        Deck::full()
    }

    /// What a move did, given the table after it, if the usual words would be wrong.
    fn report(&self, _table: &Table, _mv: Move) -> Option<String> {
        None
    }

    /// Why these cards cannot go to that pile, or anywhere.
    fn explain(&self, _table: &Table, refusal: Refusal, _grip: Grip, _to: Option<usize>) -> String {
        t(refusal.0).into()
    }

    /// If a tap only chooses this pile's card, what the second tap must find for it.
    fn need(&self, _table: &Table, _pile: usize) -> Option<String> {
        None
    }

    /// How many cards at the bottom of a pile are shown as out of play.
    fn dimmed(&self, _table: &Table, _pile: usize) -> usize {
        0
    }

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

/// As in "8♦". The selector keeps the suit from being drawn as an emoji.
pub fn short_name(card: Card) -> String {
    format!("{}{}\u{fe0e}", card.rank().index(), ['♣', '♦', '♥', '♠'][card.suit() as usize])
}
