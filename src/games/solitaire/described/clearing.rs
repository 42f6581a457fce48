//! The rules of games in which cards only leave the table: in a chain, or in pairs.

use super::{Description, Goal, Role};
use crate::games::{
    cards::Rank,
    history::Entry,
    solitaire::{Move, Refusal, Table, Variation},
};

const SUM: u8 = 13;

impl Description {
    pub(super) fn check_clearing(
        &self,
        table: &Table,
        from: usize,
        to: usize,
    ) -> Result<(), Refusal> {
        let number = |pile: usize| table.pile(pile).rank().map_or(0, Rank::number);
        match (self.goal, self.role(to)) {
            (Goal::Chain { .. }, Role::Waste) => match number(from).abs_diff(number(to)) {
                12 => Refusal::unless(self.wraps, "King and ace do not meet in this game."),
                gap => Refusal::unless(
                    gap == 1,
                    "The next card is one rank above or below the waste’s.",
                ),
            },
            (Goal::Chain { .. }, _) => Err(Refusal("Cards go only to the waste.")),
            (_, Role::Discard) => Refusal::unless(number(from) == SUM, "Only a king leaves alone."),
            _ => {
                Refusal::unless(self.reach(table, to) > 0, "Both cards of a pair must be free.")?;
                Refusal::unless(number(from) + number(to) == SUM, "A pair adds up to 13.")
            }
        }
    }

    pub(super) fn way_out(&self, table: &Table, from: usize) -> Result<usize, Refusal> {
        if self.goal != Goal::Pairs {
            let waste = self.piles().waste.start;
            return self.check_clearing(table, from, waste).map(|()| waste);
        }
        let mut others = (0..table.piles().len()).filter(|&to| to != from);
        others
            .find(|&to| self.check_clearing(table, from, to).is_ok())
            .ok_or(Refusal("That card has nowhere to go."))
    }

    /// The rank that a free card leaves with, if it cannot leave alone.
    pub fn partner(&self, table: &Table, pile: usize) -> Option<Rank> {
        let is_free = self.goal == Goal::Pairs && self.reach(table, pile) > 0;
        Rank::new(SUM - table.pile(pile).rank().filter(|_| is_free)?.number())
    }

    /// In a game of chains, the length of each run of cards between two draws. The last is under way.
    pub fn runs(&self, moves: &[Entry<Move>]) -> Vec<usize> {
        let runs = moves.split(|entry| entry.mv == Move::Deal).map(<[Entry<Move>]>::len);
        if matches!(self.goal, Goal::Chain { .. }) { runs.collect() } else { Vec::new() }
    }
}
