//! Klondike, the game that most people mean by "solitaire".

mod advice;
mod house;
mod rules;
mod score;
#[doc(hidden)]
pub mod solver;

#[doc(hidden)]
pub use house::{ALL_WAYS, vegas_score};
pub use rules::{COLUMNS, FOUNDATIONS, Klondike, WASTE};
#[doc(hidden)]
pub use score::score;
