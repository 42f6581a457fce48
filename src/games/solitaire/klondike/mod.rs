//! Klondike, the game that most people mean by "solitaire".

mod advice;
mod rules;

pub use rules::{COLUMNS, FOUNDATIONS, Klondike, WASTE};
