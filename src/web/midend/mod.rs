//! The shared layer's side in the browser. Its rules are in [`crate::midend`].

mod days;
mod dialog;
mod drafts;
mod feedback;
mod frame;
mod lasting;
mod parts;
mod results;
mod route;
mod screen;
mod second_tap;
pub mod sending;
mod sharing;
mod shelf;
mod slot;
mod status;
mod stopwatch;
mod store;
mod undo;
mod worker;

pub use days::{now, use_now};
pub use dialog::Confirmation;
pub use feedback::faces;
pub use frame::{Frame, Tabs};
pub use lasting::Lasting;
pub(crate) use parts::lazily;
pub use parts::{ARRIVED, Fetched, when_fetched, when_here};
pub use results::Action;
pub use route::Route;
pub use screen::{Screen, Services};
pub use slot::Slot;
pub use stopwatch::Stopwatch;
pub use store::Store;
pub use undo::{Direction, UndoRedo};
