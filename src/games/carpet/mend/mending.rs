use std::sync::Arc;

use super::{Deduction, Lie, Puzzle, Reason};
use crate::games::{carpet::Colour, history::State};

/// Colours a hole, or with no colour, unpicks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stitch {
    pub square: usize,
    pub colour: Option<Colour>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MendError {
    NotAHole,
    /// The swatch differs from a square that the moths left.
    Misfit,
    AlreadyThere,
    NoSuchYarn,
    Mended,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// No reasoning holds until this square is unpicked.
    Wrong(usize),
    Next(Deduction),
}

/// A puzzle, as far as it is mended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mending {
    pub puzzle: Arc<Puzzle>,
    squares: Vec<Option<Colour>>,
}

impl Mending {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { squares: puzzle.given.clone(), puzzle: puzzle.into() }
    }

    pub fn squares(&self) -> &[Option<Colour>] {
        &self.squares
    }

    pub fn is_mended(&self) -> bool {
        self.squares
            .iter()
            .zip(&self.puzzle.solution)
            .all(|(square, right)| *square == Some(*right))
    }

    /// How many of each kind of swatch are not yet in the carpet.
    pub fn left(&self) -> Vec<usize> {
        let uses = self.puzzle.uses(&self.squares).into_iter().zip(&self.puzzle.swatches);
        uses.map(|(uses, swatch)| swatch.count.saturating_sub(uses)).collect()
    }

    /// The corners of the player's 2×2s for which there is no swatch, or not one each.
    pub fn strays(&self) -> Vec<usize> {
        let (puzzle, uses) = (&self.puzzle, self.puzzle.uses(&self.squares));
        let is_stray = |&corner: &usize| {
            let Some(whole) = puzzle.whole_at(&self.squares, corner) else { return false };
            let is_own = puzzle.whole_at(&puzzle.given, corner).is_none();
            is_own
                && puzzle.kind_of(whole).is_none_or(|kind| uses[kind] > puzzle.swatches[kind].count)
        };
        puzzle.corners().filter(is_stray).collect()
    }

    /// The stitch that gives a square the next yarn, or after the last, none.
    pub fn next_yarn(&self, square: usize) -> Stitch {
        let now = self.squares.get(square).copied().flatten();
        let next =
            self.puzzle.yarns.iter().position(|&yarn| Some(yarn) == now).map_or(0, |at| at + 1);
        Stitch { square, colour: self.puzzle.yarns.get(next).copied() }
    }

    /// The stitches that lay a swatch. It covers the player's own squares, but no others.
    pub fn laying(&self, lie: Lie, corner: usize) -> Result<Vec<Stitch>, MendError> {
        let squares =
            self.puzzle.squares_at(corner).into_iter().zip(lie).filter(|it| it.1.is_some());
        let stitches = squares.map(|(square, colour)| Stitch { square, colour });
        let stitches: Vec<Stitch> =
            stitches.filter(|it| self.squares[it.square] != it.colour).collect();
        match stitches.iter().any(|it| self.puzzle.given[it.square].is_some()) {
            true => Err(MendError::Misfit),
            false if stitches.is_empty() => Err(MendError::AlreadyThere),
            false => Ok(stitches),
        }
    }

    /// Whether a kind of swatch that is left suits a 2×2 that is not yet whole, as the carpet stands.
    pub fn may_lie(&self, kind: usize, corner: usize) -> bool {
        let is_left = self.left().get(kind).is_some_and(|&left| left > 0);
        let known = || self.puzzle.known_at(&self.squares, corner);
        is_left
            && self.puzzle.corners().any(|it| it == corner)
            && known().contains(&None)
            && self.puzzle.swatches[kind].suits(known())
    }

    /// The place to look at for a hint.
    pub fn corner_of(&self, hint: &Hint) -> usize {
        match hint {
            &Hint::Wrong(square) => self.puzzle.corner_near(square),
            Hint::Next(step) => step.corner,
        }
    }

    /// `None` once it is mended.
    pub fn hint(&self) -> Option<Hint> {
        let mut pairs = self.squares.iter().zip(&self.puzzle.solution);
        let wrong = pairs.position(|(square, right)| square.is_some_and(|it| it != *right));
        wrong
            .map(Hint::Wrong)
            .or_else(|| self.puzzle.deduce(&self.squares, Reason::Neighbours).map(Hint::Next))
    }
}

impl State for Mending {
    type Move = Stitch;
    type Refusal = MendError;

    fn play(&mut self, &Stitch { square, colour }: &Stitch) -> Result<(), MendError> {
        if self.is_mended() {
            return Err(MendError::Mended);
        }
        let is_hole = self.puzzle.given.get(square) == Some(&None);
        if colour.is_some_and(|it| !self.puzzle.yarns.contains(&it)) {
            return Err(MendError::NoSuchYarn);
        }
        is_hole.then(|| self.squares[square] = colour).ok_or(MendError::NotAHole)
    }
}
