//! Questions about the described solitaires: hints, and where a game was lost.

mod deals;
mod won_deals;

pub use deals::{FIRST_DEALS, GradedDeal, Sample, Tally};
use serde::{Deserialize, Serialize};
pub use won_deals::WON_DEALS;

use super::Outlook;
use crate::{
    games::{
        history::History,
        solitaire::{
            Move, Solitaire,
            solver::{Effort, Fate, Solver},
        },
    },
    midend::thinking::{Search, Steps},
    saves::solitaire::{Deal, Family, entries_of, write_moves},
};

/// Positions in one step.
const SLICE: u32 = 8_192;

/// A solitaire's id, and a game of it as in a link.
#[derive(PartialEq, Serialize, Deserialize)]
struct Position(String, String);

impl Position {
    fn of(deal: &Deal) -> Self {
        Self(deal.family.id.into(), deal.family.write_link(&deal.play, deal.moves()))
    }

    fn history(&self) -> Option<History<Solitaire>> {
        Some(Family::with_id(&self.0)?.read_position(&self.1).ok()?.history)
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub outlook: Outlook,
    /// If that is undecided, moves that look good, as in a link.
    pub guess: String,
}

fn solving(game: &Solitaire) -> Option<Steps<Advice>> {
    let mut solver = Solver::new(game.variation().description()?, game.table(), Effort::Page);
    let pass = game.table().pass();
    Some(Box::new(move || {
        let (outlook, guess) = match solver.advance(SLICE)? {
            Fate::Won(moves) => {
                let turns = moves.iter().filter(|&&mv| mv == Move::Gather).count();
                (Outlook::won(pass + turns as u32, &moves), Vec::new())
            }
            Fate::Lost => (Outlook::CannotBeWon, Vec::new()),
            Fate::Undecided => (Outlook::Undecided, solver.guess()),
        };
        Some(Advice { outlook, guess: write_moves(&entries_of(&guess)) })
    }))
}

/// A win from a position.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct AnyWin(Position);

impl AnyWin {
    pub fn of(deal: &Deal) -> Self {
        Self(Position::of(deal))
    }
}

impl Search for AnyWin {
    const NAME: &str = "solitaire-win";
    type Answer = Advice;

    fn begin(self) -> Option<Steps<Advice>> {
        solving(self.0.history()?.now())
    }
}

/// Where a game was lost.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct WhatLost(Position);

impl WhatLost {
    pub fn of(deal: &Deal) -> Self {
        Self(Position::of(deal))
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
    const NAME: &str = "solitaire-inquest";
    type Answer = Finding;

    /// A game that is lost stays lost, so the move is found by halving.
    fn begin(self) -> Option<Steps<Finding>> {
        let history = self.0.history()?;
        let end = history.cursor();
        let solve = move |moves: usize| Some((moves, solving(&history.state_at(moves))?));
        let (mut trying, mut lost) = (solve(end)?, (end, true));
        let mut won: Option<(usize, Outlook)> = None;
        Some(Box::new(move || {
            let (moves, outlook) = (trying.0, trying.1()?.outlook);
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
            trying = solve(won.as_ref().map_or(0, |(moves, _)| moves.midpoint(lost.0)))?;
            None
        }))
    }
}
