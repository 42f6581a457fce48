use super::{Presentation, geometry::Geometry, narcotic_layout, scene::Manner};
use crate::{
    games::history::Entry,
    games::solitaire::{
        DECK, Move, Table, Variation,
        narcotic::{CLEARED, Narcotic, PILES},
    },
    midend::words::{fill, t},
    present::{Point, cues::Cue, settings::Hand},
};

impl Presentation for Narcotic {
    fn geometry(&self, size: Point, _: Hand) -> Geometry {
        narcotic_layout::narcotic(*self, size)
    }

    /// By its rules, dealt cards and a gathered deck simply appear.
    fn manner(&self) -> Manner {
        Manner::DeckAtOnce
    }

    fn pile(&self, pile: usize) -> String {
        match pile {
            DECK => t("deck").into(),
            CLEARED => t("removed cards").into(),
            _ => fill("pile {0}", &[&pile]),
        }
    }

    fn pile_of_digit(&self, _: &Table, digit: usize) -> Option<usize> {
        Some(digit).filter(|pile| PILES.contains(pile))
    }

    fn deck_label(&self, table: &Table) -> Option<&'static str> {
        Some(match self.deck_move(table) {
            Move::Gather => t("Gather"),
            Move::Remove => t("Remove"),
            _ => t("Deal"),
        })
    }

    fn cue(&self, moves: &[Entry<Move>]) -> Cue {
        if moves.last().is_some_and(|entry| entry.mv == Move::Remove) {
            Cue::Gain
        } else {
            Cue::Move
        }
    }

    fn is_at_choice(&self, table: &Table) -> bool {
        self.is_choice(table)
    }

    fn is_marked(&self, table: &Table, pile: usize) -> bool {
        self.is_choice(table) && self.pairs(table).any(|(from, _)| from == pile)
    }

    fn advice(&self, table: &Table, mv: Move) -> String {
        self.describe_with(fill, table, mv)
    }
}
