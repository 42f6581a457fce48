//! Animals: a tree of questions that learns. Its words all come from [`Messages`].

mod edit;
mod folding;
mod graft;
mod messages;
mod nodes;
mod outline;
#[doc(hidden)]
pub mod owl;
mod problem;
mod progress;
mod properties;
mod round;
mod sheet;
mod splitting;
mod tree;

pub use edit::Edit;
pub(crate) use folding::folded;
pub use messages::Messages;
pub use nodes::FlatNode;
pub use outline::{Row, identification_key};
pub use problem::Problem;
#[doc(hidden)]
pub use progress::Progress;
pub use properties::read_properties;
pub use round::{Round, Stage};
#[doc(hidden)]
pub use sheet::{Choices, ColumnName, ColumnReport, Reading, Role};
pub use sheet::{Import, Omission};
pub use tree::{Answer, Branch, Node, NodeId, Text, Tree};

pub const MAX_ANIMALS: usize = 100_000;
/// In characters, for a name or a question.
pub const MAX_TEXT: usize = 200;
pub const MAX_FILE_BYTES: usize = 20_000_000;

/// The text of a file that a player gave us.
pub fn file_text(bytes: Vec<u8>) -> Result<String, Problem> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Problem::file_too_large());
    }
    // What .xlsx and .ods begin with, being zip archives, and what .xls does.
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(Problem::new("error.workbook", &[]));
    }
    String::from_utf8(bytes).map_err(|_| Problem::new("error.encoding", &[]))
}
