//! How any description is laid out and spoken of.

mod layout;
mod odds;
pub mod own;
mod picture;
mod words;

pub use odds::odds;
pub use picture::picture;
pub use words::{about, briefly, figures, lesson, rules};

use super::{Presentation, card_name, geometry::Geometry, name_on, scene::Manner};
use crate::{
    games::{
        cards::Deck,
        history::Entry,
        solitaire::{
            Grip, Move, Refusal, Table, Variation,
            described::{Description, Goal, NO_ROOM, Role, Stock, Together},
        },
    },
    midend::words::{fill, plural, t},
    present::{Point, cues::Cue, settings::Hand},
};

impl Presentation for Description {
    fn geometry(&self, size: Point, hand: Hand) -> Geometry {
        layout::geometry(self, size, hand)
    }

    fn manner(&self) -> Manner {
        Manner::Gliding
    }

    fn cards(&self) -> Deck {
        self.deck()
    }

    fn pile(&self, pile: usize) -> String {
        let piles = self.piles();
        match self.role(pile) {
            Role::Deck => t("deck").into(),
            Role::Turned => t("top of the deck").into(),
            Role::Waste => t("waste").into(),
            Role::Discard => t("removed cards").into(),
            Role::Foundation => fill("foundation {0}", &[&(pile - piles.foundations.start + 1)]),
            Role::Cell => fill("cell {0}", &[&(pile - piles.cells.start + 1)]),
            Role::Tableau => {
                let index = pile - piles.tableau.start;
                let Some(place) = self.places().nth(index) else {
                    return fill("column {0}", &[&(index + 1)]);
                };
                let before =
                    self.places().take(index).filter(|other| other.row == place.row).count();
                fill("row {0}, card {1}", &[&(place.row + 1), &(before + 1)])
            }
        }
    }

    /// In rows, a digit counts the free cards from the left.
    fn pile_of_digit(&self, table: &Table, digit: usize) -> Option<usize> {
        let tableau = self.piles().tableau;
        if self.places().next().is_none() {
            return tableau.clone().nth(digit - 1);
        }
        let free = self.places().zip(tableau).filter(|&(_, pile)| self.reach(table, pile) > 0);
        let mut free: Vec<(usize, usize)> =
            free.map(|(place, pile)| (place.across, pile)).collect();
        free.sort_unstable();
        free.get(digit - 1).map(|&(_, pile)| pile)
    }

    fn deck_label(&self, table: &Table) -> Option<&'static str> {
        match self.stock {
            Stock::None => None,
            _ => Some(match (self.cards_in_deck(table), self.stock) {
                (0, _) if self.check(table, Move::Gather).is_ok() => t("Turn over"),
                (0, _) => t("Deck used up"),
                (_, Stock::Row) => t("Deal"),
                _ => t("Draw"),
            }),
        }
    }

    fn cue(&self, moves: &[Entry<Move>]) -> Cue {
        let Some(Move::Shift { to, .. }) = moves.last().map(|entry| entry.mv) else {
            return Cue::Move;
        };
        match (self.runs(moves).last(), self.role(to)) {
            (Some(&length), _) => Cue::Run(length),
            (None, Role::Tableau | Role::Cell) if self.builds() => Cue::Move,
            _ => Cue::Gain,
        }
    }

    fn advice(&self, table: &Table, mv: Move) -> String {
        let Move::Shift { grip, to } = mv else {
            return match (mv, self.stock) {
                (Move::Gather, _) => t("Turn the waste over."),
                (_, Stock::Row) => t("Deal a row from the deck."),
                _ => t("Draw from the deck."),
            }
            .into();
        };
        let card = name_on(table, grip.pile, grip.count);
        match (self.role(to), table.pile(to).top()) {
            (Role::Foundation, _) => fill("Move the {0} to its foundation.", &[&card]),
            (Role::Cell, _) => fill("Move the {0} to a free cell.", &[&card]),
            (Role::Discard, _) => fill("Remove the {0}.", &[&card]),
            (_, Some(top)) if self.goal == Goal::Pairs => {
                fill("Pair the {0} with the {1}.", &[&card, &card_name(top)])
            }
            (_, Some(top)) => fill("Move the {0} onto the {1}.", &[&card, &card_name(top)]),
            (_, None) => fill("Move the {0} into the gap.", &[&card]),
        }
    }

    fn report(&self, table: &Table, mv: Move) -> Option<String> {
        let (Goal::Pairs, Move::Shift { to, .. }) = (self.goal, mv) else { return None };
        let discard = self.piles().discard.start;
        let [last, first] = [1, 2].map(|depth| name_on(table, discard, depth));
        Some(if to == discard {
            fill("Removed the {0}.", &[&last])
        } else {
            fill("Removed the {0} and the {1}.", &[&first, &last])
        })
    }

    fn explain(&self, table: &Table, refusal: Refusal, grip: Grip, to: Option<usize>) -> String {
        let lacks_room = |&to: &usize| self.check(table, Move::Shift { grip, to }) == Err(NO_ROOM);
        if refusal != NO_ROOM {
            return t(refusal.0).into();
        }
        let places = to.map_or(self.piles().tableau, |to| to..to + 1).filter(lacks_room);
        let room = places.map(|to| self.room(table, to)).max().unwrap_or(1);
        plural(
            room as u32,
            "There is room to move only one card there.",
            "There is room to move only {0} cards there.",
        )
    }

    fn need(&self, table: &Table, pile: usize) -> Option<String> {
        let (card, partner) = (name_on(table, pile, 1), t(self.partner(table, pile)?.name()));
        Some(if self.destination(table, Grip::top(pile)).is_ok() {
            fill("The {0} needs any {1}. Tap one.", &[&card, &partner])
        } else {
            fill("The {0} needs any {1}, and none is free.", &[&card, &partner])
        })
    }

    fn dimmed(&self, table: &Table, pile: usize) -> usize {
        match (self.role(pile), self.together) {
            (Role::Discard, _) => table.pile(pile).len(),
            (Role::Tableau, Together::RunOfOneSuit) => {
                table.pile(pile).len() - self.reach(table, pile)
            }
            _ => 0,
        }
    }
}
