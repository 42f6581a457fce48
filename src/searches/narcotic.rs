use serde::{Deserialize, Serialize};

use super::Outlook;
use crate::{
    games::solitaire::{
        Move, Solitaire,
        narcotic::{Solver, Verdict},
    },
    midend::thinking::{Search, Steps},
    saves::solitaire::{Deal, NARCOTIC, entries_of},
};

/// Positions in one step.
const SLICE: u32 = 4_096;
/// Nearly every deal can be won, so this many in a row are never tried in vain.
const MOST_DEALS: u32 = 1_000;

/// The win in the fewest passes, from a position that is written as in a link.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ShortestWin(String);

impl ShortestWin {
    /// From the position on the table, after these further moves.
    pub fn after(deal: &Deal, further: &[Move]) -> Self {
        Self(NARCOTIC.write_link(&deal.play, &[deal.moves(), &entries_of(further)].concat()))
    }

    pub fn from_the_start(deal: &Deal) -> Self {
        Self(NARCOTIC.write_link(&deal.play, &[]))
    }
}

fn solver(game: &Solitaire, budget: u32) -> Solver {
    Solver::with_budget(game.rules().unwrap_or_default(), game.table(), budget)
}

impl Search for ShortestWin {
    const NAME: &str = "narcotic-win";
    type Answer = Outlook;

    fn begin(self) -> Option<Steps<Outlook>> {
        let mut solver =
            solver(NARCOTIC.read_position(&self.0).ok()?.history.now(), Solver::BUDGET);
        Some(Box::new(move || {
            solver.advance(SLICE).map(|verdict| match verdict {
                Verdict::Won(win) => Outlook::won(win.pass, &win.moves),
                Verdict::CannotBeWon => Outlook::CannotBeWon,
                Verdict::Undecided => Outlook::Undecided,
            })
        }))
    }
}

/// The first deal from this number on that is shown to be winnable.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct WinnableDeal {
    pub way: String,
    pub from: u32,
}

impl Search for WinnableDeal {
    const NAME: &str = "narcotic-deal";
    type Answer = u32;

    fn begin(self) -> Option<Steps<u32>> {
        let (way, mut deal) = (NARCOTIC.way(&self.way).ok()?, self.from);
        let solver_of =
            move |deal: u32| solver(&Solitaire::deal(way, deal), Solver::DEALING_BUDGET);
        let mut solver = solver_of(deal);
        Some(Box::new(move || {
            let is_won = matches!(solver.advance(SLICE)?, Verdict::Won(_));
            if is_won || deal.wrapping_sub(self.from) == MOST_DEALS {
                return Some(deal);
            }
            deal = deal.wrapping_add(1);
            solver = solver_of(deal);
            None
        }))
    }
}
