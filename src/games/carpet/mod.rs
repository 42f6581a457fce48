//! Mystery Carpet: a grid of five colours, the search for a 2×2 pattern, and the Hunt.

mod colour;
mod grid;
mod hunt;
#[doc(hidden)]
pub mod mend;
#[doc(hidden)]
pub mod race;
mod search;
mod timed_hunt;

pub use colour::{Colour, Pattern};
pub use grid::{Carpet, Dimensions, Place, Stroke};
pub use hunt::{Hunt, HuntSize, Tap};
#[doc(hidden)]
pub use timed_hunt::{BestTimes, TimedHunt};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CarpetError {
    #[error("Error: Carpet cannot be smaller than pattern.")]
    TooSmall,
    #[error("Error: Carpet cannot be larger than {0} x {0}.")]
    TooLarge(usize),
    #[error("Error: Wrong amount of colors.")]
    WrongAmount,
    #[error("Error: Unknown color.")]
    UnknownColour,
}
