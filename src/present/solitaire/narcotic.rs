use super::{Presentation, geometry::Geometry, layouts, name_on, scene::Manner};
use crate::{
    games::solitaire::{
        DECK, Move, Table, Variation,
        narcotic::{CLEARED, Narcotic, PILES},
    },
    midend::words::{fill, t},
    present::{Point, settings::Hand},
};

impl Presentation for Narcotic {
    fn geometry(&self, size: Point, _: Hand) -> Geometry {
        layouts::narcotic(*self, size)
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

    fn pile_of_digit(&self, digit: usize) -> Option<usize> {
        Some(digit).filter(|pile| PILES.contains(pile))
    }

    fn deck_label(&self, table: &Table) -> &'static str {
        match self.deck_move(table) {
            Move::Gather => t("Gather"),
            Move::Remove => t("Remove"),
            _ => t("Deal"),
        }
    }

    fn is_gain(&self, mv: Move) -> bool {
        mv == Move::Remove
    }

    fn is_at_choice(&self, table: &Table) -> bool {
        self.is_choice(table)
    }

    fn is_marked(&self, table: &Table, pile: usize) -> bool {
        self.is_choice(table) && self.pairs(table).any(|(from, _)| from == pile)
    }

    fn advice(&self, table: &Table, mv: Move) -> String {
        match (mv, pairs_showing(*self, table)) {
            (Move::Shift { grip, to }, _) => {
                fill("Move the {0} onto pile {1}.", &[&name_on(table, grip.pile, 1), &to])
            }
            (Move::Deal, _) => t("Deal.").into(),
            (Move::Remove, _) => fill("Remove the {0}.", &[&ranks_on(table, PILES.start)]),
            (Move::Gather, Some(pairs)) => fill("Leave the {0}, and gather.", &[&pairs]),
            (Move::Gather, None) => t("Gather.").into(),
        }
    }
}

/// A way to end a pass, as in "Move the seven (pile 4 to 1); leave the twos".
pub fn describe_choice(narcotic: Narcotic, table: &Table, moves: &[Move]) -> String {
    let mut table = table.clone();
    let mut steps: Vec<String> = Vec::new();
    for &mv in moves {
        let Move::Shift { grip, to } = mv else { break };
        let rank = table.pile(grip.pile).rank().map_or("", |rank| t(rank.name()));
        steps.push(fill("{0} (pile {1} to {2})", &[&rank, &grip.pile, &to]));
        narcotic.apply(&mut table, mv);
    }
    match (steps.join(", "), pairs_showing(narcotic, &table)) {
        (_, None) if steps.is_empty() => t("Gather").into(),
        (_, Some(pairs)) if steps.is_empty() => fill("Leave the {0}", &[&pairs]),
        (steps, None) => fill("Move the {0}", &[&steps]),
        (steps, Some(pairs)) => fill("Move the {0}; leave the {1}", &[&steps, &pairs]),
    }
}

/// Four piles show two pairs at most.
fn pairs_showing(narcotic: Narcotic, table: &Table) -> Option<String> {
    let mut ranks = narcotic.pairs(table).map(|(pile, _)| ranks_on(table, pile));
    let first = ranks.next()?;
    let second = ranks.find(|other| *other != first);
    Some(second.map(|second| fill("{0} and the {1}", &[&first, &second])).unwrap_or(first))
}

/// As in "sevens".
fn ranks_on(table: &Table, pile: usize) -> String {
    table.pile(pile).rank().map(|rank| t(&rank.plural()).into()).unwrap_or_default()
}
