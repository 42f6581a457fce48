//! The questions that the page asks its workers.

pub mod animals;
pub mod described;
pub mod narcotic;
mod outlook;
pub mod tictactoe;

pub use outlook::{KnownLine, KnownWin, Outlook};

use crate::midend::thinking::Known;

/// Only the workers use these lists, so the page's wasm carries none of the searches.
pub static IMPORTS: &[Known] = &[Known::of::<animals::Appraise>()];
pub static SEARCHES: &[Known] = &[
    Known::of::<described::AnyWin>(),
    Known::of::<described::GradedDeal>(),
    Known::of::<described::Sample>(),
    Known::of::<described::WhatLost>(),
    Known::of::<narcotic::BestWin>(),
    Known::of::<narcotic::LastHope>(),
    Known::of::<narcotic::NextPuzzle>(),
    Known::of::<narcotic::Review>(),
    Known::of::<narcotic::Setback>(),
    Known::of::<narcotic::WinnableDeal>(),
    Known::of::<tictactoe::Reply>(),
    Known::of::<tictactoe::Appraisal>(),
    Known::of::<tictactoe::LosingMove>(),
    Known::of::<tictactoe::UltimateReply>(),
];
