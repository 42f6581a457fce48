//! Klondike, the game that most people mean by "solitaire".

mod advice;
mod rules;
mod score;
#[doc(hidden)]
pub mod solver;

pub use rules::{COLUMNS, FOUNDATIONS, Klondike, WASTE};
#[doc(hidden)]
pub use score::score;
