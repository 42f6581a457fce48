use super::{Presentation, card_name, geometry::Geometry, layouts, name_on, scene::Manner};
use crate::{
    games::cards::Card,
    games::solitaire::{
        DECK, Move, Table, Variation,
        klondike::{COLUMNS, FOUNDATIONS, Klondike, WASTE},
    },
    midend::words::{fill, t},
    present::{Point, settings::Hand},
};

impl Presentation for Klondike {
    fn geometry(&self, size: Point, hand: Hand) -> Geometry {
        layouts::klondike(*self, size, hand)
    }

    fn manner(&self) -> Manner {
        Manner::Gliding
    }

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

    fn deck_label(&self, table: &Table) -> &'static str {
        match self.deck_move(table) {
            mv if self.check(table, mv).is_err() => t("Deck used up"),
            Move::Gather => t("Turn over"),
            _ => t("Draw"),
        }
    }

    fn is_gain(&self, mv: Move) -> bool {
        matches!(mv, Move::Shift { to, .. } if FOUNDATIONS.contains(&to))
    }

    fn advice(&self, table: &Table, mv: Move) -> String {
        match mv {
            Move::Shift { grip, to } => {
                let card = name_on(table, grip.pile, grip.count);
                match table.pile(to).top() {
                    _ if FOUNDATIONS.contains(&to) => {
                        fill("Move the {0} to its foundation.", &[&card])
                    }
                    Some(top) => fill("Move the {0} onto the {1}.", &[&card, &card_name(top)]),
                    None => fill("Move the {0} into the gap.", &[&card]),
                }
            }
            Move::Gather => t("Turn the waste over.").into(),
            Move::Deal | Move::Remove => t("Draw from the deck.").into(),
        }
    }
}

/// A move in a few characters, as in "8♦ onto 9♣".
pub fn briefly(table: &Table, mv: Move) -> String {
    // The selector keeps a suit from being drawn as an emoji.
    let short = |card: Card| {
        format!("{}{}\u{fe0e}", card.rank().index(), ['♣', '♦', '♥', '♠'][card.suit() as usize])
    };
    let Move::Shift { grip, to } = mv else { return t("playing the deck").into() };
    let card = table.pile(grip.pile).base_of_top(grip.count).map(short).unwrap_or_default();
    match table.pile(to).top() {
        _ if FOUNDATIONS.contains(&to) => fill("{0} home", &[&card]),
        Some(top) => fill("{0} onto {1}", &[&card, &short(top)]),
        None => fill("{0} into the gap", &[&card]),
    }
}
