//! The forgiving game: what is known beside the tree, and the owl that guesses and learns by it.

mod beliefs;
mod fact;
mod guesser;
mod idea;
mod kinds;
mod knowledge;
mod learning;
mod mending;
mod narrowing;
mod phrasebook;
mod placing;
mod riddle;
mod stored;
mod talk;
mod zoo;

pub use fact::{Fact, Reply};
pub use guesser::{Guesser, MAX_GUESSES, MAX_QUESTIONS, Prompt, Turn, guesses_in};
pub use idea::{Ideas, Listener};
pub use knowledge::Knowledge;
pub use learning::Dispute;
pub use mending::Correction;
pub use narrowing::Tile;
pub use phrasebook::Phrasebook;
pub use riddle::{Riddle, Verdict, WALL};
pub use stored::StoredAnimal;
pub use talk::{Awaited, End, Input, Owl, Talk};
