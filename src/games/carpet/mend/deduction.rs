//! The four ways to be sure of a square. The generator and the hints share them.

use super::{Lie, Puzzle, swatch::agree};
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
    /// Of the swatches that fit a place, some would leave nothing to fit the place beside it.
    Neighbours,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub reason: Reason,
    pub corner: usize,
    /// The kinds of swatch that it rests on.
    pub swatches: Vec<usize>,
    /// If that is one, and it can lie only one way: how many quarter turns it needs.
    pub turns: Option<usize>,
    /// The holes that it fills.
    pub colours: Vec<(usize, Colour)>,
}

/// A kind of swatch, lying one way.
#[derive(Clone, Copy)]
struct Fit {
    kind: usize,
    turns: usize,
    lie: Lie,
}

/// A 2×2 with a hole in it, and the ways in which the swatches that are left fit it.
struct Gap {
    corner: usize,
    fits: Vec<Fit>,
}

impl Gap {
    fn keeping(&self, is_kept: impl Fn(&Fit) -> bool) -> Self {
        Self { corner: self.corner, fits: self.fits.iter().copied().filter(is_kept).collect() }
    }
}

impl Puzzle {
    /// The next step by the simplest reasoning that gives one, from squares that are all right.
    pub fn deduce(&self, squares: &[Option<Colour>], hardest: Reason) -> Option<Deduction> {
        let uses = self.uses(squares).into_iter().zip(&self.swatches);
        let left: Vec<usize> =
            uses.map(|(uses, swatch)| swatch.count.saturating_sub(uses)).collect();
        let mut unused: Vec<Fit> = Vec::new();
        for (kind, swatch) in self.swatches.iter().enumerate().filter(|&(kind, _)| left[kind] > 0) {
            unused.extend(swatch.lies.iter().enumerate().map(|(turns, &lie)| Fit {
                kind,
                turns,
                lie,
            }));
        }
        let mut gaps: Vec<Gap> = Vec::new();
        for corner in self.corners().filter(|&corner| self.whole_at(squares, corner).is_none()) {
            let known = self.known_at(squares, corner);
            let gap = Gap {
                corner,
                fits: unused.iter().copied().filter(|it| agree(it.lie, known)).collect(),
            };
            if gap.fits.len() == 1
                && let Some(step) = self.agreed(squares, &gap, Reason::OnlySwatch)
            {
                return Some(step);
            }
            gaps.push(gap);
        }
        let only_place = |kind: usize| {
            let places =
                || gaps.iter().filter(move |gap| gap.fits.iter().any(|it| it.kind == kind));
            let mut sure = places().filter(|_| places().count() == left[kind]);
            sure.find_map(|gap| {
                self.agreed(squares, &gap.keeping(|it| it.kind == kind), Reason::OnlyPlace)
            })
        };
        let by_neighbours = |gap: &Gap| {
            let kept = gap.keeping(|fit| {
                gaps.iter().all(|other| self.leaves_a_fit(gap.corner, fit, other, &left))
            });
            self.agreed(squares, &kept, Reason::Neighbours)
        };
        let may_use = |reason: Reason| (reason <= hardest).then_some(());
        may_use(Reason::Agreement)?;
        (gaps.iter().find_map(|gap| self.agreed(squares, gap, Reason::Agreement)))
            .or_else(|| {
                may_use(Reason::OnlyPlace).and_then(|()| (0..left.len()).find_map(only_place))
            })
            .or_else(|| {
                may_use(Reason::Neighbours).and_then(|()| gaps.iter().find_map(by_neighbours))
            })
    }

    /// Whether, with this swatch at `corner`, something still fits the other gap, if that shares a side with it.
    fn leaves_a_fit(&self, corner: usize, fit: &Fit, other: &Gap, left: &[usize]) -> bool {
        let [a, b, c, d] = fit.lie;
        let shared: Lie = match other.corner {
            it if it == corner + 1 => [b, None, d, None],
            it if it + 1 == corner => [None, a, None, c],
            it if it == corner + self.width => [c, d, None, None],
            it if it + self.width == corner => [None, None, a, b],
            _ => return true,
        };
        other
            .fits
            .iter()
            .any(|it| agree(it.lie, shared) && (it.kind != fit.kind || left[fit.kind] > 1))
    }

    /// The holes of a gap on which all its swatches agree, if there are any.
    fn agreed(&self, squares: &[Option<Colour>], gap: &Gap, reason: Reason) -> Option<Deduction> {
        let holes = self
            .squares_at(gap.corner)
            .into_iter()
            .enumerate()
            .filter(|it| squares[it.1].is_none());
        let agreed = holes.filter_map(|(n, square)| {
            let colour = gap.fits.first()?.lie[n]?;
            gap.fits.iter().all(|fit| fit.lie[n] == Some(colour)).then_some((square, colour))
        });
        let colours: Vec<(usize, Colour)> = agreed.collect();
        (!colours.is_empty()).then(|| {
            let mut swatches: Vec<usize> = gap.fits.iter().map(|fit| fit.kind).collect();
            swatches.dedup();
            let turns = (gap.fits.len() == 1).then(|| gap.fits[0].turns);
            Deduction { reason, corner: gap.corner, swatches, turns, colours }
        })
    }
}
