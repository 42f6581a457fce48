use crate::games::carpet::{Colour, Pattern};

/// A 2×2 row by row, as far as it is known.
pub type Lie = [Option<Colour>; 4];

/// One kind of swatch. No 2×2 suits two kinds of one puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Swatch {
    /// The ways in which it may lie, each a quarter turn on from the last. The first is how it is shown.
    pub lies: Vec<Lie>,
    pub count: usize,
}

/// Whether no square that both know differs.
pub(super) fn agree(one: Lie, other: Lie) -> bool {
    (0..4).all(|n| one[n].is_none() || other[n].is_none() || one[n] == other[n])
}

impl Swatch {
    pub(super) fn of(pattern: Pattern, may_be_turned: bool) -> Self {
        let mut lies: Vec<Lie> = vec![pattern.0.map(Some)];
        while may_be_turned
            && let [a, b, c, d] = lies[lies.len() - 1]
            && [c, a, d, b] != lies[0]
        {
            lies.push([c, a, d, b]);
        }
        Self { lies, count: 1 }
    }

    pub fn suits(&self, known: Lie) -> bool {
        self.lies.iter().any(|&lie| agree(lie, known))
    }

    pub fn lie(&self, turns: usize) -> Lie {
        self.lies[turns % self.lies.len()]
    }
}
