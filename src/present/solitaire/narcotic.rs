use std::any::Any;

use super::{Presentation, geometry::Geometry, narcotic_layout, scene::Manner};
use crate::{
    games::history::Entry,
    games::solitaire::{
        DECK, Move, Table, Variation,
        narcotic::{CLEARED, DeckSize, Guided, Narcotic, PILES, Rules},
    },
    midend::words::{fill, t},
    present::{Point, cues::Cue, settings::Hand},
};

pub fn length_name(size: DeckSize) -> &'static str {
    match size {
        DeckSize::Four => t("Short"),
        DeckSize::Seven => t("Medium"),
        DeckSize::Full => t("Full"),
    }
}

/// As in "Medium, Guided", by the names that it is chosen under, if it is one of Narcotic's ways.
pub fn way_name(way: &dyn Variation) -> Option<String> {
    let way: &dyn Any = way;
    let (size, rules) = match (way.downcast_ref::<Narcotic>(), way.downcast_ref::<Guided>()) {
        (Some(&Narcotic { size, rules: Rules::Standard }), _) => (size, t("Standard")),
        (Some(&Narcotic { size, rules: Rules::Clarke }), _) => (size, t("Clarke’s")),
        (None, guided) => (guided?.0, t("Guided")),
    };
    Some(format!("{}, {rules}", length_name(size)))
}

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
