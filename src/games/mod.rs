//! The rules of every game: plain Rust, with no browser, no I/O and no clock.

pub mod animals;
pub mod cards;
pub mod carpet;
pub mod history;
pub mod solitaire;
pub mod tictactoe;

pub(crate) mod blanks;
mod dice;
