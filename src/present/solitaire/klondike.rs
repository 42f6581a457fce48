use super::{Wording, name_on};
use crate::{
    games::solitaire::{
        DECK, Move, Table,
        klondike::{COLUMNS, FOUNDATIONS, Klondike, WASTE},
    },
    midend::words::{fill, t},
};

impl Wording for Klondike {
    fn pile(&self, pile: usize) -> String {
        match pile {
            DECK => t("deck").into(),
            WASTE => t("waste").into(),
            _ if pile < COLUMNS.start => fill("foundation {0}", &[&(pile - FOUNDATIONS.start + 1)]),
            _ => fill("column {0}", &[&(pile - COLUMNS.start + 1)]),
        }
    }

    fn pile_of_digit(&self, digit: usize) -> Option<usize> {
        Some(COLUMNS.start + digit - 1).filter(|pile| COLUMNS.contains(pile))
    }

    fn advice(&self, table: &Table, mv: Move) -> String {
        match mv {
            Move::Shift { grip, to } => fill(
                "Move the {0} to {1}.",
                &[&name_on(table, grip.pile, grip.count), &self.pile(to)],
            ),
            Move::Gather => t("Turn the waste over.").into(),
            Move::Deal | Move::Remove => t("Draw from the deck.").into(),
        }
    }
}
