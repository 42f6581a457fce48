use std::fmt::{Display, Write};

/// Puts values in the place of `{0}` to `{9}`. A `{0}` inside a value stays as it is.
pub(crate) fn fill_blanks(sentence: &str, values: &[&dyn Display]) -> String {
    let mut pieces = sentence.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let value = match piece.as_bytes() {
            [digit @ b'0'..=b'9', b'}', ..] => values.get(usize::from(digit - b'0')),
            _ => None,
        };
        let _ = match value {
            Some(value) => write!(filled, "{value}{}", &piece[2..]),
            None => write!(filled, "{{{piece}"),
        };
    }
    filled
}
