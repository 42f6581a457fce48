//! Narcotic, also called Perpetual Motion: its rules, its choices and its solver.

mod choice;
mod finder;
mod guided;
mod habits;
mod order;
mod piles;
mod plain;
mod puzzle;
mod rules;
mod seen;
mod solver;
mod words;

pub(crate) use choice::past_choices;
#[doc(hidden)]
pub use choice::quick_follow_up;
pub(crate) use choice::same_ranks;
pub use choice::{Choice, last_choice, repeated_pass};
#[doc(hidden)]
pub use finder::Finder;
#[doc(hidden)]
pub use guided::{Guided, twin_way};
#[doc(hidden)]
pub use habits::{Promise, deck_name, is_trapped};
pub use plain::PlainFate;
#[doc(hidden)]
pub use puzzle::Puzzle;
pub use rules::{CLEARED, DeckSize, Narcotic, PILES, Rules};
pub use solver::{Solver, Verdict, Win};

impl Narcotic {
    /// The rules by which the cards of a game or a puzzle move.
    #[doc(hidden)]
    pub fn of(game: &super::Solitaire) -> Self {
        game.rules().or(game.rules().map(Guided::rules)).unwrap_or(Puzzle::RULES)
    }
}
