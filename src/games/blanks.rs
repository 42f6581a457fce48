use std::fmt::{Display, Write};

/// Fills an English sentence. The page has one that translates it first.
pub(crate) type Fill = fn(&str, &[&dyn Display]) -> String;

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

/// Like [`fill_blanks`], but a value that holds right-to-left text, or anything that asks for
/// it, is fenced in, so that it cannot reorder the sentence.
pub(crate) fn fill_isolated(sentence: &str, values: &[&dyn Display]) -> String {
    let is_isolate = |c: char| matches!(c, '\u{2066}'..='\u{2069}');
    let turns = |c: char| {
        matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}' | '\u{2067}'
            | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefe}' | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
    };
    let isolate = |value: &&dyn Display| match value.to_string() {
        text if text.contains(turns) => format!("\u{2068}{}\u{2069}", text.replace(is_isolate, "")),
        text => text,
    };
    let values: Vec<String> = values.iter().map(isolate).collect();
    fill_blanks(sentence, &values.iter().map(|it| it as &dyn Display).collect::<Vec<_>>())
}
