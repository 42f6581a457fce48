//! Mend: moths have eaten a carpet, and a swatch of each of its 2×2s is all there is to go by.

mod deduction;
pub mod journey;
mod mending;
mod puzzle;
mod recipe;
mod swatch;

pub use deduction::{Deduction, Reason};
pub use mending::{Hint, MendError, Mending, Stitch};
pub use puzzle::Puzzle;
pub use recipe::{Grade, Recipe, Twist, YARNS};
pub use swatch::{Lie, Swatch};
