use serde::{Deserialize, Serialize};

use super::Outlook;
use crate::{
    games::solitaire::{
        Move, Solitaire,
        klondike::solver::{Fate, Grade, Solver},
    },
    midend::thinking::{Search, Steps},
    saves::solitaire::{Deal, KLONDIKE},
};

/// Positions in one step.
const SLICE: u32 = 8_192;

/// Easy deals, drawing one, so that a newcomer need not wait even for the worker to start.
pub const FIRST_DEALS: [u32; 12] =
    [1000, 2000, 3000, 4003, 5000, 6000, 7000, 8000, 9002, 10000, 11002, 12000];

fn solving(game: &Solitaire, budget: u32) -> Steps<Outlook> {
    let mut solver = Solver::new(game.rules().unwrap_or_default(), game.table(), budget);
    let pass = game.table().pass();
    Box::new(move || {
        solver.advance(SLICE).map(|fate| match fate {
            Fate::Won(moves) => {
                let turns = moves.iter().filter(|&&mv| mv == Move::Gather).count();
                Outlook::won(pass + turns as u32, &moves)
            }
            Fate::Lost => Outlook::CannotBeWon,
            Fate::Undecided => Outlook::Undecided,
        })
    })
}

/// A win from a position that is written as in a link.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct AnyWin(String);

impl AnyWin {
    pub fn of(deal: &Deal) -> Self {
        Self(KLONDIKE.write_link(&deal.play, deal.moves()))
    }
}

impl Search for AnyWin {
    const NAME: &str = "klondike-win";
    type Answer = Outlook;

    fn begin(self) -> Option<Steps<Outlook>> {
        Some(solving(KLONDIKE.read_position(&self.0).ok()?.history.now(), Solver::PAGE_BUDGET))
    }
}

/// The first deal from this number on that is shown to be winnable, and has the grade if one is
/// given. About one in five has any one grade.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct GradedDeal {
    pub way: String,
    pub from: u32,
    pub grade: Option<Grade>,
}

impl Search for GradedDeal {
    const NAME: &str = "klondike-deal";
    type Answer = u32;

    fn begin(self) -> Option<Steps<u32>> {
        let (way, mut next) = (KLONDIKE.way(&self.way).ok()?, self.from);
        Some(Box::new(move || {
            let (deal, game) = (next, Solitaire::deal(way, next));
            next = next.wrapping_add(1);
            let (klondike, table) = (game.rules().unwrap_or_default(), game.table());
            let has_grade = self.grade.is_none_or(|grade| grade == Grade::of(klondike, table));
            let is_won = || Solver::new(klondike, table, Solver::DEALING_BUDGET).is_winnable();
            (has_grade && is_won()).then_some(deal)
        }))
    }
}

/// Where a game, written as in a link, was lost.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct WhatLost(String);

impl WhatLost {
    pub fn of(deal: &Deal) -> Self {
        Self(AnyWin::of(deal).0)
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    /// It is not shown to be lost: this is its outlook.
    NotLost(Outlook),
    /// No position of it is shown to be winnable: this is the outlook at its start.
    NeverWinnable(Outlook),
    /// After so many moves there was this win, and after one more none was found.
    Lost { moves: usize, win: Outlook, is_proved: bool },
}

impl Search for WhatLost {
    const NAME: &str = "klondike-inquest";
    type Answer = Finding;

    /// A game that is lost stays lost, so the move is found by halving.
    fn begin(self) -> Option<Steps<Finding>> {
        let history = KLONDIKE.read_position(&self.0).ok()?.history;
        let end = history.cursor();
        let solve =
            move |moves: usize| (moves, solving(&history.state_at(moves), Solver::PAGE_BUDGET));
        let (mut trying, mut lost) = (solve(end), (end, true));
        let mut won: Option<(usize, Outlook)> = None;
        Some(Box::new(move || {
            let (moves, outlook) = (trying.0, trying.1()?);
            match outlook {
                Outlook::Won(..) | Outlook::Undecided if moves == end => {
                    return Some(Finding::NotLost(outlook));
                }
                Outlook::Won(..) => won = Some((moves, outlook)),
                _ if moves == 0 => return Some(Finding::NeverWinnable(outlook)),
                _ => lost = (moves, outlook == Outlook::CannotBeWon),
            }
            if let Some((moves, win)) = won.take_if(|(moves, _)| *moves + 1 == lost.0) {
                return Some(Finding::Lost { moves, win, is_proved: lost.1 });
            }
            trying = solve(won.as_ref().map_or(0, |(moves, _)| moves.midpoint(lost.0)));
            None
        }))
    }
}
