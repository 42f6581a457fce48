//! Moves as saves and links write them.

use crate::games::{
    history::Entry,
    solitaire::{Grip, Move},
};

/// A pile is a letter, and each `_` before it adds this much.
const LETTERS: usize = 26;

pub fn write_moves(entries: &[Entry<Move>]) -> String {
    let mut text: Vec<u8> = Vec::with_capacity(entries.len() * 3);
    for entry in entries {
        if entry.joined {
            text.push(b'.');
        }
        match entry.mv {
            Move::Deal => text.push(b'd'),
            Move::Remove => text.push(b'r'),
            Move::Gather => text.push(b'g'),
            Move::Shift { grip, to } => {
                for pile in [grip.pile, to] {
                    text.extend(std::iter::repeat_n(b'_', pile / LETTERS));
                    text.push(b'A' + (pile % LETTERS) as u8);
                }
                if grip.count > 1 {
                    text.extend(grip.count.to_string().bytes());
                }
            }
        }
    }
    String::from_utf8(text).unwrap_or_default()
}

/// Moves that are each undone by themselves.
pub fn entries_of(moves: &[Move]) -> Vec<Entry<Move>> {
    moves.iter().map(|&mv| Entry { mv, joined: false }).collect()
}

pub fn read_moves(text: &str) -> Option<Vec<Entry<Move>>> {
    let mut text = text.as_bytes();
    let mut entries: Vec<Entry<Move>> = Vec::new();
    while let [first, rest @ ..] = text {
        let joined = *first == b'.';
        let mv;
        (mv, text) = match if joined { rest } else { text } {
            [b'd', rest @ ..] => (Move::Deal, rest),
            [b'r', rest @ ..] => (Move::Remove, rest),
            [b'g', rest @ ..] => (Move::Gather, rest),
            shift => {
                let (pile, rest) = read_pile(shift)?;
                let (to, rest) = read_pile(rest)?;
                let (count, rest) = match rest {
                    [a @ b'1'..=b'9', b @ b'0'..=b'9', rest @ ..] => {
                        ((a - b'0') * 10 + (b - b'0'), rest)
                    }
                    [a @ b'1'..=b'9', rest @ ..] => (a - b'0', rest),
                    _ => (1, rest),
                };
                (Move::Shift { grip: Grip { pile, count: count.into() }, to }, rest)
            }
        };
        entries.push(Entry { mv, joined });
    }
    Some(entries)
}

/// With the text that follows it.
fn read_pile(text: &[u8]) -> Option<(usize, &[u8])> {
    let laps = text.iter().take_while(|&&byte| byte == b'_').count();
    let [letter @ b'A'..=b'Z', rest @ ..] = &text[laps..] else { return None };
    Some((laps * LETTERS + usize::from(letter - b'A'), rest))
}
