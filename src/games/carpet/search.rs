use std::cmp::Reverse;

use super::{Carpet, Colour, Pattern, Place};

/// Places tested at once. Without a branch for each, the compiler uses vector instructions.
const LANES: usize = 32;

impl Carpet {
    /// The top-left square of every match, overlaps included, ordered by y, then x.
    pub fn find(&self, pattern: Pattern) -> impl Iterator<Item = Place> {
        let (colours, width) = (self.colours(), self.size().width());
        // The rows are read as one line, and matches that wrap round an edge are dropped after.
        let places = colours.len() - width - 1;
        let corners = [0, 1, width, width + 1].map(|offset| &colours[offset..offset + places]);
        (0..places)
            .step_by(LANES)
            .filter(move |&start| may_match(corners, start, pattern))
            .flat_map(move |start| start..places.min(start + LANES))
            .filter(move |&at| (0..4).fold(true, |all, n| all & (corners[n][at] == pattern.0[n])))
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

/// False only if none of the `LANES` places from `start` matches.
#[inline]
fn may_match(corners: [&[Colour]; 4], start: usize, Pattern(wanted): Pattern) -> bool {
    let lanes = |corner: usize| corners[corner][start..].first_chunk::<LANES>();
    let (Some(a), Some(b), Some(c), Some(d)) = (lanes(0), lanes(1), lanes(2), lanes(3)) else {
        return true;
    };
    let differs = |found: Colour, corner: usize| found as u8 ^ wanted[corner] as u8;
    (0..LANES).fold(false, |any, n| {
        any | (differs(a[n], 0) | differs(b[n], 1) | differs(c[n], 2) | differs(d[n], 3) == 0)
    })
}
