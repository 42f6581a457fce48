//! Stitches and pencil marks as letters, for a save or a link.

use crate::games::{
    carpet::{Colour, mend::Stitch},
    history::Entry,
};

const BASE: usize = 36;

/// A square in base 36, then a yarn's letter or `-`. `_` adds 36 to the square, and a dot joins a
/// stitch to the one before.
pub fn write_stitches(entries: &[Entry<Stitch>]) -> String {
    let letters = entries.iter().flat_map(|Entry { mv, joined }| {
        [
            joined.then_some('.'),
            (mv.square >= BASE).then_some('_'),
            char::from_digit((mv.square % BASE) as u32, BASE as u32),
            Some(mv.colour.map_or('-', Colour::letter)),
        ]
    });
    letters.flatten().collect()
}

pub fn read_stitches(text: &str) -> Option<Vec<Entry<Stitch>>> {
    let (mut letters, mut entries) = (text.chars().peekable(), Vec::<Entry<Stitch>>::new());
    while letters.peek().is_some() {
        let joined = letters.next_if_eq(&'.').is_some();
        let added = letters.next_if_eq(&'_').map_or(0, |_| BASE);
        let square = added + letters.next()?.to_digit(BASE as u32)? as usize;
        let colour = match letters.next()? {
            '-' => None,
            letter => Some(Colour::from_letter(letter)?),
        };
        entries.push(Entry { mv: Stitch { square, colour }, joined });
    }
    Some(entries)
}

/// Each mark is written as the stitch that it stands for.
pub fn write_marks(marks: &[Stitch]) -> String {
    write_stitches(&marks.iter().map(|&mv| Entry { mv, joined: false }).collect::<Vec<_>>())
}

pub fn read_marks(text: &str) -> Option<Vec<Stitch>> {
    Some(read_stitches(text)?.into_iter().map(|entry| entry.mv).collect())
}
