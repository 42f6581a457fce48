//! The questions that the page asks its worker.

pub mod animals;
pub mod klondike;
pub mod narcotic;
mod outlook;
pub mod tictactoe;

pub use outlook::{KnownWin, Outlook};

use crate::midend::thinking::Known;

/// Only the worker uses this list, so the page's wasm carries none of the searches.
pub static SEARCHES: [Known; 13] = [
    Known::of::<animals::Appraise>(),
    Known::of::<animals::GrowZoo>(),
    Known::of::<klondike::AnyWin>(),
    Known::of::<klondike::GradedDeal>(),
    Known::of::<klondike::WhatLost>(),
    Known::of::<narcotic::BestWin>(),
    Known::of::<narcotic::LastHope>(),
    Known::of::<narcotic::NextPuzzle>(),
    Known::of::<narcotic::Review>(),
    Known::of::<narcotic::WinnableDeal>(),
    Known::of::<tictactoe::Reply>(),
    Known::of::<tictactoe::Appraisal>(),
    Known::of::<tictactoe::LosingMove>(),
];
