mod album;
mod riddle;
mod round;
mod translation;
mod tree;
mod words;

pub use album::{Album, Feat, Sticker};
pub use riddle::{OpenRiddle, RiddleSave};
pub use round::{OpenRound, RoundSave, Tally};
pub use translation::{Dictionary, texts_of_riddles};
pub use tree::{Change, Imported, NamedTree, TreeSave};
pub use words::Words;
