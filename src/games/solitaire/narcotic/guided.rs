//! The guided way. Its cards move as the standard rules say. It is a way of its own, so that it has
//! its own record: on the page, a choice that loses is taken back, at the cost of a pass.

use super::{DeckSize, Narcotic, Rules};
use crate::games::{
    cards::Deck,
    solitaire::{Grip, Move, Refusal, Solitaire, Table, Variation, Way, Ways},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guided(pub DeckSize);

impl Guided {
    /// Narcotic's own ways, and then the guided ones. Each three have the longest deck first.
    pub const AND_THE_OTHERS: Ways = &[
        Narcotic::WAYS[0],
        Narcotic::WAYS[1],
        Narcotic::WAYS[2],
        Narcotic::WAYS[3],
        Narcotic::WAYS[4],
        Narcotic::WAYS[5],
        &Self(DeckSize::Full),
        &Self(DeckSize::Seven),
        &Self(DeckSize::Four),
    ];

    pub fn rules(self) -> Narcotic {
        Narcotic { rules: Rules::Standard, size: self.0 }
    }
}

/// The id of the other way in which this very game can be played: guided if it is not, or the reverse.
pub fn twin_way(game: &Solitaire) -> Option<&'static str> {
    let standard = game.rules::<Narcotic>().filter(|it| it.rules == Rules::Standard);
    let guided = standard.map(|it| Guided(it.size).way().id);
    guided.or(game.rules::<Guided>().map(|it| it.rules().way().id))
}

impl Variation for Guided {
    fn name(&self) -> &'static str {
        self.rules().name()
    }

    fn way(&self) -> Way {
        let id = match self.0 {
            DeckSize::Full => "guided",
            DeckSize::Seven => "guided-7",
            DeckSize::Four => "guided-4",
        };
        Way { id, label: "Guided" }
    }

    fn deck(&self) -> Deck {
        self.rules().deck()
    }

    fn set_up(&self, deck: Deck) -> Table {
        self.rules().set_up(deck)
    }

    fn check(&self, table: &Table, mv: Move) -> Result<(), Refusal> {
        self.rules().check(table, mv)
    }

    fn apply(&self, table: &mut Table, mv: Move) {
        self.rules().apply(table, mv);
    }

    fn reach(&self, table: &Table, pile: usize) -> usize {
        self.rules().reach(table, pile)
    }

    fn destination(&self, table: &Table, grip: Grip) -> Result<usize, Refusal> {
        self.rules().destination(table, grip)
    }

    fn deck_move(&self, table: &Table) -> Move {
        self.rules().deck_move(table)
    }

    fn is_won(&self, table: &Table) -> bool {
        self.rules().is_won(table)
    }
}
