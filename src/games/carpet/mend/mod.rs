//! Mend: moths have eaten a carpet, and a swatch of each of its 2×2s is all there is to go by.

mod deduction;
mod mending;
mod puzzle;

pub use deduction::{Deduction, Reason};
pub use mending::{Hint, MendError, Mending, Stitch};
pub use puzzle::{Grade, Puzzle, YARNS};
