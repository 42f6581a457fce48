//! Moves as a coach would say them.

use super::Narcotic;
use crate::games::solitaire::{Move, Table, Variation};

impl Narcotic {
    /// One move, as in "Leave the sevens, and gather."
    pub fn describe(self, table: &Table, mv: Move) -> String {
        match mv {
            Move::Shift { grip, to } => {
                let card = table.pile(grip.pile).top().map(|card| card.to_string());
                format!("Move the {} onto pile {to}.", card.unwrap_or_default())
            }
            Move::Deal => "Deal.".into(),
            Move::Remove => format!("Remove the {}.", plural_on(table, 1)),
            Move::Gather => match self.pairs_showing(table) {
                Some(pairs) => format!("Leave the {pairs}, and gather."),
                None => "Gather.".into(),
            },
        }
    }

    /// A way to end a pass, as in "Move 7 (pile 4 to 1); leave the twos".
    pub fn describe_choice(self, table: &Table, moves: &[Move]) -> String {
        let mut table = table.clone();
        let mut steps: Vec<String> = Vec::new();
        for &mv in moves {
            let Move::Shift { grip, to } = mv else { break };
            let rank = table.pile(grip.pile).rank().map_or("", |rank| rank.name());
            steps.push(format!("{rank} (pile {} to {to})", grip.pile));
            self.apply(&mut table, mv);
        }
        match (steps.join(", "), self.pairs_showing(&table)) {
            (_, None) if steps.is_empty() => "Gather".into(),
            (_, Some(pairs)) if steps.is_empty() => format!("Leave the {pairs}"),
            (steps, None) => format!("Move the {steps}"),
            (steps, Some(pairs)) => format!("Move the {steps}; leave the {pairs}"),
        }
    }

    fn pairs_showing(self, table: &Table) -> Option<String> {
        let mut ranks: Vec<String> = self.pairs(table).map(|(p, _)| plural_on(table, p)).collect();
        ranks.dedup();
        (!ranks.is_empty()).then(|| ranks.join(" and the "))
    }
}

fn plural_on(table: &Table, pile: usize) -> String {
    table.pile(pile).rank().map(|rank| rank.plural()).unwrap_or_default()
}
