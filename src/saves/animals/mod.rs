mod riddle;
mod round;
mod tree;
mod words;

pub use riddle::{OpenRiddle, RiddleSave};
pub use round::{OpenRound, RoundSave, Tally};
pub use tree::{Change, Imported, NamedTree, TreeSave};
pub use words::Words;
