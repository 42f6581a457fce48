use std::{array, cmp::Reverse, iter::successors};

use super::{Carpet, Colour, Pattern, Place};

/// Places tested at once. Without a branch for each, the compiler uses vector instructions.
const LANES: usize = 16;

impl Carpet {
    /// The top-left square of every match, overlaps included, ordered by y, then x.
    pub fn find(&self, pattern: Pattern) -> impl Iterator<Item = Place> {
        let (colours, width) = (self.colours(), self.size().width());
        // The rows are read as one line, and matches that wrap round an edge are dropped after.
        let places = colours.len() - width - 1;
        let corners = [0, 1, width, width + 1].map(|offset| &colours[offset..offset + places]);
        (0..places)
            .step_by(LANES)
            .map(move |start| (start, hits(corners, start, pattern)))
            .filter(|&(_, hits)| hits != 0)
            .flat_map(|(start, hits)| {
                let rest = |&hits: &u128| Some(hits & (hits - 1)).filter(|&rest| rest != 0);
                successors(Some(hits), rest)
                    .map(move |hits| start + hits.trailing_zeros() as usize / 8)
            })
            .map(move |at| Place { x: at % width, y: at / width })
            .filter(move |place| place.x + 1 < width)
    }

    /// Each pattern that occurs, with how often, the commonest first.
    pub fn pattern_counts(&self) -> Vec<(Pattern, usize)> {
        let mut counts = [0; Pattern::COUNT];
        for (upper, lower) in self.rows().zip(self.rows().skip(1)) {
            for x in 1..upper.len() {
                counts[Pattern([upper[x - 1], upper[x], lower[x - 1], lower[x]]).number()] += 1;
            }
        }
        let occurring = counts.into_iter().enumerate().filter(|&(_, count)| count > 0);
        let mut ranked: Vec<(Reverse<usize>, usize)> =
            occurring.map(|(number, count)| (Reverse(count), number)).collect();
        ranked.sort_unstable();
        ranked.into_iter().map(|(count, number)| (Pattern::from_number(number), count.0)).collect()
    }
}

/// A byte for each of the `LANES` places from `start`: 1 where the pattern lies.
#[inline]
fn hits(corners: [&[Colour]; 4], start: usize, Pattern(wanted): Pattern) -> u128 {
    let lanes = |corner: usize| corners[corner][start..].first_chunk::<LANES>();
    let differs = |found: Colour, corner: usize| found as u8 ^ wanted[corner] as u8;
    let hits: [u8; LANES] = match (lanes(0), lanes(1), lanes(2), lanes(3)) {
        (Some(a), Some(b), Some(c), Some(d)) => array::from_fn(|n| {
            u8::from(differs(a[n], 0) | differs(b[n], 1) | differs(c[n], 2) | differs(d[n], 3) == 0)
        }),
        _ => last_hits(corners, start, wanted),
    };
    u128::from_le_bytes(hits)
}

/// The same at the end of the carpet, where fewer places are left.
#[cold]
fn last_hits(corners: [&[Colour]; 4], start: usize, wanted: [Colour; 4]) -> [u8; LANES] {
    let lies_at = |at: usize| (0..4).all(|corner| corners[corner].get(at) == Some(&wanted[corner]));
    array::from_fn(|n| lies_at(start + n).into())
}
