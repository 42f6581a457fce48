//! The questions that the page asks its worker.

pub mod narcotic;
pub mod tictactoe;

use crate::midend::thinking::Known;

/// Only the worker uses this list, so the page's wasm carries none of the searches.
pub static SEARCHES: [Known; 5] = [
    Known::of::<narcotic::ShortestWin>(),
    Known::of::<narcotic::WinnableDeal>(),
    Known::of::<tictactoe::Reply>(),
    Known::of::<tictactoe::Appraisal>(),
    Known::of::<tictactoe::LosingMove>(),
];
