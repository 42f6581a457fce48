mod round;
mod tree;
mod words;

pub use round::{OpenRound, RoundSave};
pub use tree::{Change, NamedTree, TreeSave};
pub use words::Words;
