//! Any win, for when the shortest is out of reach.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Narcotic, Solver, Verdict, order::Order};
use crate::games::solitaire::Table;

/// Positions within which the shortest win is sought.
const SHORTEST_BUDGET: u32 = 300_000;

/// Seeks the shortest win, and if that takes too long, goes on from the tidiest decks first.
pub struct Finder {
    solver: Solver,
    /// `None` until the shortest is given up.
    waiting: Option<BinaryHeap<Reverse<Lead>>>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    /// Its disorder and its passes together, so that the win stays short.
    cost: u16,
    passes: u16,
    number: u32,
}

impl Lead {
    fn to(order: &Order, number: u32, passes: u16) -> Reverse<Self> {
        Reverse(Self { cost: passes.saturating_add(order.disorder()), passes, number })
    }
}

impl Finder {
    pub fn new(narcotic: Narcotic, table: &Table) -> Self {
        Self { solver: Solver::with_budget(narcotic, table, SHORTEST_BUDGET), waiting: None }
    }

    /// Whether a win that it has found is known to be a shortest.
    pub fn is_exact(&self) -> bool {
        self.waiting.is_none()
    }

    /// Like [`Solver::advance`].
    pub fn advance(&mut self, slice: u32) -> Option<Verdict> {
        let solver = &mut self.solver;
        let Some(waiting) = &mut self.waiting else {
            let verdict = solver.advance(slice).filter(|it| *it != Verdict::Undecided);
            if verdict.is_none() && solver.positions() >= SHORTEST_BUDGET && solver.winner.is_none()
            {
                let entry = |number: u32| Lead::to(solver.seen.order(number), number, 0);
                self.waiting = Some((solver.expanded..solver.positions()).map(entry).collect());
            }
            return verdict;
        };
        for _ in 0..slice {
            let Some(Reverse(Lead { number: parent, passes, .. })) = waiting.pop() else {
                return Some(Verdict::CannotBeWon);
            };
            if solver.positions() >= Solver::BUDGET {
                return Some(Verdict::Undecided);
            }
            for order in solver.piles.endings(&{ *solver.seen.order(parent) }) {
                if solver.seen.insert(&order, Some(parent)) {
                    let number = solver.seen.len() - 1;
                    waiting.push(Lead::to(&order, number, passes.saturating_add(1)));
                    solver.winner = solver.winner.or(order.clears().then_some(number));
                }
            }
            if solver.winner.is_some() {
                return solver.win().map(Verdict::Won);
            }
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
}
