//! Narcotic, also called Perpetual Motion: its rules, its choices and its solver.

mod choice;
mod order;
mod plain;
mod rules;
mod seen;
mod solver;
mod words;

pub use choice::{Choice, last_choice, repeated_pass};
pub use plain::PlainFate;
pub use rules::{CLEARED, DeckSize, Narcotic, PILES, Rules};
pub use solver::{Solver, Verdict, Win};
