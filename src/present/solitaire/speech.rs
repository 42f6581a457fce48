//! The table in words, for those who cannot see it.

use super::{Presentation, card_name, geometry::Spread, name_on};
use crate::{
    games::{
        cards::Card,
        solitaire::{Move, Table},
    },
    midend::words::{fill, t},
};

fn names(cards: impl Iterator<Item = Card>) -> String {
    cards.map(card_name).collect::<Vec<String>>().join(", ")
}

/// As in "column 3: nine of clubs, eight of hearts, over 2 more".
pub fn pile_label(
    wording: &dyn Presentation,
    table: &Table,
    pile: usize,
    spread: Spread,
) -> String {
    let (name, stack) = (wording.pile(pile), table.pile(pile));
    let shown = match spread {
        Spread::Down { most, .. } | Spread::Across { most, .. } => stack.face_up_count().min(most),
        _ => stack.face_up_count().min(1),
    };
    let beneath = stack.len() - shown;
    let cards = names(stack.cards()[beneath..].iter().copied());
    match (shown, beneath) {
        (0, 0) => fill("{0}: empty", &[&name]),
        (0, _) => fill("{0}: {1} face down", &[&name, &beneath]),
        (_, 0) => fill("{0}: {1}", &[&name, &cards]),
        _ => fill("{0}: {1}, over {2} more", &[&name, &cards, &beneath]),
    }
}

/// What a move did, given the table after it.
pub fn report(wording: &dyn Presentation, table: &Table, mv: Move) -> String {
    if let Some(words) = wording.report(table, mv) {
        return words;
    }
    match mv {
        Move::Shift { grip, to } => {
            let (card, to) = (name_on(table, to, grip.count), wording.pile(to));
            match table.pile(grip.pile).top() {
                Some(top) => {
                    fill("{0} to {1}, uncovering the {2}.", &[&card, &to, &card_name(top)])
                }
                None => fill("{0} to {1}.", &[&card, &to]),
            }
        }
        Move::Deal => {
            let cards = table.piles().iter().flat_map(|pile| pile.cards()).copied();
            fill("Dealt {0}.", &[&names(cards.filter(|&card| table.was_just_dealt(card)))])
        }
        Move::Remove => t("Removed.").into(),
        Move::Gather => fill("Gathered. Pass {0}.", &[&table.pass()]),
    }
}
