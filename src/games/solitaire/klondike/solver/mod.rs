//! A depth-first search for a win, with every card known.

mod bits;
mod dead_end;
mod hope;
mod line;
mod player;
mod position;
mod search;
mod steps;

pub use dead_end::is_dead_end;
pub use player::simple_wins;
use position::Setup;
use search::Search;

use super::Klondike;
use crate::games::solitaire::{Table, solver::Fate};

/// A search that runs in slices. Dropping it cancels it.
pub struct Solver {
    klondike: Klondike,
    table: Table,
    search: Search,
    budget: u32,
}

impl Solver {
    /// Positions after which the page's answer is "undecided". They take under 64 MB.
    pub const PAGE_BUDGET: u32 = 1_500_000;
    /// The same for the console.
    pub const BUDGET: u32 = 20_000_000;
    /// The budget within which a new deal must be shown winnable. Deals of the day depend on it.
    pub const DEALING_BUDGET: u32 = 20_000;

    /// The table must have come from a deal by the rules. `budget` is in positions.
    pub fn new(klondike: Klondike, table: &Table, budget: u32) -> Self {
        let (setup, start) = Setup::of(klondike, table);
        Self { klondike, table: table.clone(), search: Search::new(setup, start), budget }
    }

    /// How many positions it has visited.
    pub fn positions(&self) -> u32 {
        self.search.positions
    }

    /// Visits about `slice` more positions. `None` means that there is more to do.
    pub fn advance(&mut self, slice: u32) -> Option<Fate> {
        match self.search.run_until(self.budget.min(self.positions().saturating_add(slice))) {
            Some(true) => {
                Some(Fate::Won(line::moves(self.klondike, &self.table, self.search.steps())))
            }
            Some(false) => Some(Fate::Lost),
            None => (self.positions() >= self.budget).then_some(Fate::Undecided),
        }
    }

    /// Whether a win is found within the budget. It does not work out the moves.
    pub fn is_winnable(&mut self) -> bool {
        self.search.run_until(self.budget) == Some(true)
    }

    pub fn finish(&mut self) -> Fate {
        self.advance(u32::MAX).unwrap_or(Fate::Undecided)
    }
}
