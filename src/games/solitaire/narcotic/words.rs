//! Moves as a coach would say them.

use super::{Narcotic, PILES};
use crate::games::{
    blanks::{Fill, fill_blanks},
    solitaire::{Move, Table, Variation},
};

impl Narcotic {
    /// One move, as in "Leave the sevens, and gather."
    pub fn describe(self, table: &Table, mv: Move) -> String {
        self.describe_with(fill_blanks, table, mv)
    }

    /// A way to end a pass, as in "Move the seven (pile 4 to 1); leave the twos".
    pub fn describe_choice(self, table: &Table, moves: &[Move]) -> String {
        self.describe_choice_with(fill_blanks, table, moves)
    }

    pub(crate) fn describe_with(self, fill: Fill, table: &Table, mv: Move) -> String {
        match (mv, self.pairs_showing(fill, table)) {
            (Move::Shift { grip, to }, _) => {
                let card = table.pile(grip.pile).top().map(|card| fill(&card.to_string(), &[]));
                fill("Move the {0} onto pile {1}.", &[&card.unwrap_or_default(), &to])
            }
            (Move::Deal, _) => fill("Deal.", &[]),
            (Move::Remove, _) => fill("Remove the {0}.", &[&plural_on(fill, table, PILES.start)]),
            (Move::Gather, Some(pairs)) => fill("Leave the {0}, and gather.", &[&pairs]),
            (Move::Gather, None) => fill("Gather.", &[]),
        }
    }

    pub(crate) fn describe_choice_with(self, fill: Fill, table: &Table, moves: &[Move]) -> String {
        let mut table = table.clone();
        let mut steps: Vec<String> = Vec::new();
        for &mv in moves {
            let Move::Shift { grip, to } = mv else { break };
            let rank = fill(table.pile(grip.pile).rank().map_or("", |rank| rank.name()), &[]);
            steps.push(fill("{0} (pile {1} to {2})", &[&rank, &grip.pile, &to]));
            self.apply(&mut table, mv);
        }
        match (steps.join(", "), self.pairs_showing(fill, &table)) {
            (_, None) if steps.is_empty() => fill("Gather", &[]),
            (_, Some(pairs)) if steps.is_empty() => fill("Leave the {0}", &[&pairs]),
            (steps, None) => fill("Move the {0}", &[&steps]),
            (steps, Some(pairs)) => fill("Move the {0}; leave the {1}", &[&steps, &pairs]),
        }
    }

    /// Four piles show two pairs at most.
    fn pairs_showing(self, fill: Fill, table: &Table) -> Option<String> {
        let mut ranks = self.pairs(table).map(|(pile, _)| plural_on(fill, table, pile));
        let first = ranks.next()?;
        let second = ranks.find(|other| *other != first);
        Some(second.map(|second| fill("{0} and the {1}", &[&first, &second])).unwrap_or(first))
    }
}

fn plural_on(fill: Fill, table: &Table, pile: usize) -> String {
    table.pile(pile).rank().map(|rank| fill(&rank.plural(), &[])).unwrap_or_default()
}
