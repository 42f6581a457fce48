use serde::{Deserialize, Serialize};

use super::Reason;
use crate::games::{
    carpet::{Colour, Pattern},
    dice::Dice,
};

/// The three that differ most in lightness.
pub const YARNS: [Colour; 3] = [Colour::Red, Colour::Blue, Colour::Yellow];
/// More kinds of swatch than this do not fit under the carpet on a phone.
const MOST_KINDS: usize = 21;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Lesson,
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Lesson, Self::Easy, Self::Medium, Self::Hard];

    /// Stands in links.
    pub fn id(self) -> &'static str {
        ["lesson", "easy", "medium", "hard"][self as usize]
    }

    pub fn side(self) -> usize {
        3 + self as usize
    }

    /// The reasoning that is enough for it, and then the hardest that is not.
    fn reasons(self) -> (Reason, Option<Reason>) {
        match self {
            Self::Lesson | Self::Easy => (Reason::OnlySwatch, None),
            Self::Medium => (Reason::Agreement, Some(Reason::OnlySwatch)),
            Self::Hard => (Reason::OnlyPlace, Some(Reason::Agreement)),
        }
    }
}

/// Squares are numbered row by row, and a 2×2 goes by its top-left square: its corner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub side: usize,
    pub solution: Vec<Colour>,
    /// What the moths left.
    pub given: Vec<Option<Colour>>,
    /// Each kind with its count, in an order that says nothing of where it lies.
    pub swatches: Vec<(Pattern, usize)>,
}

impl Puzzle {
    /// The same grade and seed give the same puzzle everywhere. Squares are eaten for as long as
    /// the grade's reasoning can restore them, and as that never guesses, there is one solution.
    pub fn new(grade: Grade, seed: u32) -> Self {
        let (mut dice, (enough, too_little)) = (Dice::new(seed), grade.reasons());
        loop {
            let mut puzzle = Self::whole(grade.side(), &mut dice);
            let has_every_yarn = YARNS.iter().all(|yarn| puzzle.solution.contains(yarn));
            if !has_every_yarn || puzzle.swatches.len() > MOST_KINDS {
                continue;
            }
            let mut squares: Vec<usize> = (0..puzzle.solution.len()).collect();
            dice.shuffle(&mut squares);
            for square in squares {
                let colour = puzzle.given[square].take();
                if !puzzle.yields_to(enough) {
                    puzzle.given[square] = colour;
                }
            }
            let is_mostly_eaten = puzzle.given.iter().flatten().count() * 2 < puzzle.given.len();
            if is_mostly_eaten && !too_little.is_some_and(|reason| puzzle.yields_to(reason)) {
                return puzzle;
            }
        }
    }

    fn whole(side: usize, dice: &mut Dice) -> Self {
        let solution: Vec<Colour> = (0..side * side).filter_map(|_| dice.pick(&YARNS)).collect();
        let given = solution.iter().copied().map(Some).collect();
        let mut puzzle = Self { side, solution, given, swatches: Vec::new() };
        let mut counts: Vec<usize> = vec![0; Pattern::COUNT];
        for pattern in
            puzzle.corners().filter_map(|corner| puzzle.pattern_at(&puzzle.given, corner))
        {
            counts[pattern.number()] += 1;
        }
        let kinds = counts.into_iter().enumerate().filter(|&(_, count)| count > 0);
        puzzle.swatches =
            kinds.map(|(number, count)| (Pattern::from_number(number), count)).collect();
        puzzle
    }

    /// Whether this reasoning, and what is simpler, restores the whole carpet.
    pub fn yields_to(&self, hardest: Reason) -> bool {
        let mut squares = self.given.clone();
        while let Some(step) = self.deduce(&squares, hardest) {
            step.colours.iter().for_each(|&(square, colour)| squares[square] = Some(colour));
        }
        squares.iter().all(Option::is_some)
    }

    pub fn corners(&self) -> impl Iterator<Item = usize> + use<> {
        let side = self.side;
        (0..side * (side - 1)).filter(move |corner| corner % side + 1 < side)
    }

    pub fn squares_at(&self, corner: usize) -> [usize; 4] {
        [0, 1, self.side, self.side + 1].map(|offset| corner + offset)
    }

    /// `None` while one of its squares is a hole.
    pub fn pattern_at(&self, squares: &[Option<Colour>], corner: usize) -> Option<Pattern> {
        let [a, b, c, d] = self.squares_at(corner).map(|square| squares[square]);
        Some(Pattern([a?, b?, c?, d?]))
    }

    /// How many whole 2×2s there are of each kind of swatch.
    pub fn uses(&self, squares: &[Option<Colour>]) -> Vec<usize> {
        let mut uses: Vec<usize> = vec![0; self.swatches.len()];
        let whole = self.corners().filter_map(|corner| self.pattern_at(squares, corner));
        whole.filter_map(|pattern| self.kind_of(pattern)).for_each(|kind| uses[kind] += 1);
        uses
    }

    pub(super) fn kind_of(&self, pattern: Pattern) -> Option<usize> {
        self.swatches.iter().position(|&(known, _)| known == pattern)
    }
}
