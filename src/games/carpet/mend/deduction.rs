//! The three ways to be sure of a square. The generator and the hints share them.

use super::Puzzle;
use crate::games::carpet::Colour;

/// The simplest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// Of the swatches that are left, one kind fits the place.
    OnlySwatch,
    /// Several fit it, and all have the same colour on a square.
    Agreement,
    /// A swatch has no more places left than it has copies.
    OnlyPlace,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub reason: Reason,
    pub corner: usize,
    /// The kinds of swatch that it rests on.
    pub swatches: Vec<usize>,
    /// The holes that it fills.
    pub colours: Vec<(usize, Colour)>,
}

/// A 2×2 with a hole in it, and as bits, the kinds of swatch that are left and fit.
#[derive(Clone, Copy)]
struct Gap {
    corner: usize,
    fitting: u32,
}

impl Gap {
    fn kinds(self) -> impl Iterator<Item = usize> {
        (0..32).filter(move |kind| self.fitting >> kind & 1 == 1)
    }
}

impl Puzzle {
    /// The next step by the simplest reasoning that gives one, from squares that are all right.
    pub fn deduce(&self, squares: &[Option<Colour>], hardest: Reason) -> Option<Deduction> {
        let uses = self.uses(squares);
        let left = |kind: usize| self.swatches[kind].1.saturating_sub(uses[kind]);
        let gap = |corner: usize| {
            let known = self.squares_at(corner).map(|square| squares[square]);
            let fits = |&kind: &usize| {
                let colours = self.swatches[kind].0.0;
                left(kind) > 0 && (0..4).all(|n| known[n].is_none_or(|it| it == colours[n]))
            };
            let kinds = (0..self.swatches.len()).filter(fits);
            known
                .contains(&None)
                .then(|| Gap { corner, fitting: kinds.map(|kind| 1 << kind).sum() })
        };
        let gaps: Vec<Gap> = self.corners().filter_map(gap).collect();
        let agreed = |gap: Gap, reason: Reason| {
            self.agreed(squares, gap, reason).filter(|_| reason <= hardest)
        };
        let only_place = |kind: usize| {
            let places = || gaps.iter().filter(move |gap| gap.fitting >> kind & 1 == 1);
            let corner = places().next().filter(|_| places().count() == left(kind))?.corner;
            agreed(Gap { corner, fitting: 1 << kind }, Reason::OnlyPlace)
        };
        let single = gaps.iter().find(|gap| gap.fitting.is_power_of_two());
        (single.and_then(|&gap| agreed(gap, Reason::OnlySwatch)))
            .or_else(|| gaps.iter().find_map(|&gap| agreed(gap, Reason::Agreement)))
            .or_else(|| (0..self.swatches.len()).find_map(only_place))
    }

    /// The holes of a gap on which all its swatches agree, if there are any.
    fn agreed(&self, squares: &[Option<Colour>], gap: Gap, reason: Reason) -> Option<Deduction> {
        let holes = self
            .squares_at(gap.corner)
            .into_iter()
            .enumerate()
            .filter(|it| squares[it.1].is_none());
        let agreed = holes.filter_map(|(n, square)| {
            let mut colours = gap.kinds().map(|kind| self.swatches[kind].0.0[n]);
            colours.next().filter(|&first| colours.all(|it| it == first)).map(|it| (square, it))
        });
        let colours: Vec<(usize, Colour)> = agreed.collect();
        let deduction = || Deduction {
            reason,
            corner: gap.corner,
            swatches: gap.kinds().collect(),
            colours: colours.clone(),
        };
        (!colours.is_empty()).then(deduction)
    }
}
