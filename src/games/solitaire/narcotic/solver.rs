//! A breadth-first search over the deck's orders between passes, so the first win is a shortest.

use super::{Narcotic, order::Order, piles::Piles, seen::Seen};
use crate::games::solitaire::{Move, Table, Variation};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won(Win),
    /// Every order that can be reached was tried.
    CannotBeWon,
    /// The budget ran out first.
    Undecided,
}

/// A win. One that [`Solver`] finds is in the fewest passes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    /// The pass in which the last cards leave, counted from the start of the game.
    pub pass: u32,
    /// Every move, from the position that was solved.
    pub moves: Vec<Move>,
}

/// A search that runs in slices. Dropping it cancels it.
///
/// ```
/// use parlour::games::cards::Deck;
/// use parlour::games::solitaire::{Variation, narcotic::{Narcotic, Solver, Verdict}};
///
/// let narcotic = Narcotic::default();
/// let table = narcotic.set_up(Deck::full());
/// assert!(matches!(Solver::new(narcotic, &table).finish(), Verdict::Won(win) if win.pass == 16));
/// ```
pub struct Solver {
    narcotic: Narcotic,
    start: Table,
    pub(super) piles: Piles,
    pub(super) seen: Seen,
    pub(super) expanded: u32,
    budget: u32,
    /// The order, in `seen`, whose pass clears the table.
    pub(super) winner: Option<u32>,
}

impl Solver {
    /// Positions kept before the answer is "undecided". At 36 bytes each, with 2 MiB of
    /// buckets, a search stays under 40 MB.
    pub const BUDGET: u32 = 1_000_000;

    /// A budget within which 99 deals in 100 are shown to be winnable.
    pub const DEALING_BUDGET: u32 = 200_000;

    pub fn new(narcotic: Narcotic, table: &Table) -> Self {
        Self::with_budget(narcotic, table, Self::BUDGET)
    }

    pub fn with_budget(narcotic: Narcotic, table: &Table, budget: u32) -> Self {
        let mut solver = Self {
            narcotic,
            start: table.clone(),
            piles: Piles::new(narcotic.rules),
            seen: Seen::new(),
            expanded: 0,
            budget,
            winner: None,
        };
        let mut table = table.clone();
        narcotic.play_out_pass(&mut table);
        for choice in narcotic.choices(&table) {
            let order = Order::at_start_of_pass(&choice.gathered);
            if solver.seen.insert(&order, None) && order.clears() {
                solver.winner = Some(solver.seen.len() - 1);
            }
        }
        solver
    }

    /// How many positions it has reached.
    pub fn positions(&self) -> u32 {
        self.seen.len()
    }

    /// Plays a pass from up to `slice` more positions. `None` means that there is more to do.
    pub fn advance(&mut self, slice: u32) -> Option<Verdict> {
        for _ in 0..slice {
            if self.winner.is_some() || self.expanded == self.seen.len() {
                return Some(self.win().map_or(Verdict::CannotBeWon, Verdict::Won));
            }
            if self.seen.len() >= self.budget {
                return Some(Verdict::Undecided);
            }
            for order in self.piles.endings(&{ *self.seen.order(self.expanded) }) {
                if self.seen.insert(&order, Some(self.expanded)) && order.clears() {
                    self.winner = Some(self.seen.len() - 1);
                }
            }
            self.expanded += 1;
        }
        None
    }

    pub fn finish(&mut self) -> Verdict {
        loop {
            if let Some(verdict) = self.advance(u32::MAX) {
                return verdict;
            }
        }
    }

    /// Turns the orders that lead to the winner into moves, by the ordinary rules.
    pub(super) fn win(&self) -> Option<Win> {
        let mut orders = self.winner.map(|winner| self.seen.lineage(winner)).unwrap_or_default();
        let mut table = self.start.clone();
        let mut moves = self.narcotic.play_out_pass(&mut table);
        while let Some(order) = orders.pop() {
            let choice = (self.narcotic.choices(&table).into_iter())
                .find(|choice| Order::at_start_of_pass(&choice.gathered) == order)
                .expect("the fast pass and the ordinary rules give the same decks");
            table = choice.gathered;
            moves.extend(choice.moves);
            moves.extend(self.narcotic.play_out_pass(&mut table));
        }
        self.narcotic.is_won(&table).then(|| Win { pass: table.pass(), moves })
    }
}
