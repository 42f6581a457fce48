//! Tic-tac-toe on 3×3, and four in a row on 4×4 and 5×5.

mod board;
mod coach;
mod computer;
mod contest;
mod game;
mod search;
mod series;
#[doc(hidden)]
pub mod ultimate;

pub use board::{Board, MarkError, Outcome, Size, Symbol};
pub use coach::{Inquest, LESSONS, Lesson, Reason};
pub use computer::{Level, Thinking};
#[doc(hidden)]
pub use contest::Contest;
pub use game::{Game, Player, View};
pub use search::{Analysis, Value};
pub use series::{Seat, Series};
