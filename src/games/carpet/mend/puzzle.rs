use super::{Grade, Lie, Reason, Recipe, Swatch, Twist};
use crate::games::{
    carpet::{Colour, Pattern},
    dice::Dice,
};

/// More kinds of swatch than this do not fit under the carpet on a phone.
const MOST_KINDS: usize = 21;

/// Squares are numbered row by row, and a 2×2 goes by its top-left square: its corner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub width: usize,
    pub height: usize,
    pub yarns: &'static [Colour],
    pub solution: Vec<Colour>,
    /// What the moths left.
    pub given: Vec<Option<Colour>>,
    /// In an order that says nothing of where they lie.
    pub swatches: Vec<Swatch>,
}

impl Puzzle {
    /// Squares are eaten for as long as the grade's reasoning can restore them, and as that never
    /// guesses, there is one solution.
    pub fn new(recipe: Recipe) -> Self {
        let (mut dice, (enough, too_little)) = (Dice::new(recipe.seed), recipe.grade.reasons());
        loop {
            let mut puzzle = Self::whole(recipe, &mut dice);
            let has_every_yarn = puzzle.yarns.iter().all(|yarn| puzzle.solution.contains(yarn));
            if !has_every_yarn
                || puzzle.swatches.len() > MOST_KINDS
                || !puzzle.wear(recipe.twist, &mut dice)
            {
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

    fn whole(recipe: Recipe, dice: &mut Dice) -> Self {
        let ((width, height), yarns) = (recipe.size(), recipe.twist.yarns());
        // A large carpet has few enough kinds of swatch only if some yarns are commoner.
        let is_large =
            recipe.grade == Grade::Expert || (recipe.grade == Grade::Hard && yarns.len() > 3);
        let mut skein: Vec<Colour> = yarns.into();
        if is_large {
            dice.shuffle(&mut skein);
            skein.extend_from_within(..2);
            skein.push(skein[0]);
        }
        let solution: Vec<Colour> = (0..width * height).filter_map(|_| dice.pick(&skein)).collect();
        let given = solution.iter().copied().map(Some).collect();
        let mut puzzle = Self { width, height, yarns, solution, given, swatches: Vec::new() };
        let pattern_at =
            |corner: usize| Pattern(puzzle.squares_at(corner).map(|it| puzzle.solution[it]));
        let mut numbers: Vec<usize> =
            puzzle.corners().map(|corner| pattern_at(corner).number()).collect();
        numbers.sort_unstable();
        for pattern in numbers.into_iter().map(Pattern::from_number) {
            match puzzle.kind_of(pattern.0.map(Some)) {
                Some(kind) => puzzle.swatches[kind].count += 1,
                None => puzzle.swatches.push(Swatch::of(pattern, recipe.twist == Twist::Turned)),
            }
        }
        puzzle
    }

    /// Turns the swatches, or tears every other one where it can still be told from the rest. Says
    /// whether the twist then shows.
    fn wear(&mut self, twist: Twist, dice: &mut Dice) -> bool {
        for kind in 0..self.swatches.len() {
            let mut lies = self.swatches[kind].lies.clone();
            if twist == Twist::Turned {
                let turns = dice.below(lies.len() as u32) as usize;
                lies.rotate_left(turns);
            } else if twist == Twist::Torn && dice.below(2) == 0 {
                lies[0][dice.below(4) as usize] = None;
            }
            if self.swatches.iter().filter(|other| other.suits(lies[0])).count() == 1 {
                self.swatches[kind].lies = lies;
            }
        }
        twist != Twist::Torn
            || self.swatches.iter().filter(|it| it.lies[0].contains(&None)).count() >= 2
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
        let width = self.width;
        (0..width * (self.height - 1)).filter(move |corner| corner % width + 1 < width)
    }

    /// Of a 2×2 that holds the square: the square itself, unless that is in the last row or column.
    pub fn corner_near(&self, square: usize) -> usize {
        (square / self.width).min(self.height - 2) * self.width
            + (square % self.width).min(self.width - 2)
    }

    pub fn squares_at(&self, corner: usize) -> [usize; 4] {
        [0, 1, self.width, self.width + 1].map(|offset| corner + offset)
    }

    pub fn known_at(&self, squares: &[Option<Colour>], corner: usize) -> Lie {
        self.squares_at(corner).map(|square| squares[square])
    }

    /// `None` while one of its squares is a hole.
    pub fn whole_at(&self, squares: &[Option<Colour>], corner: usize) -> Option<Lie> {
        Some(self.known_at(squares, corner)).filter(|known| !known.contains(&None))
    }

    /// How many whole 2×2s there are of each kind of swatch.
    pub fn uses(&self, squares: &[Option<Colour>]) -> Vec<usize> {
        let mut uses: Vec<usize> = vec![0; self.swatches.len()];
        let whole = self.corners().filter_map(|corner| self.whole_at(squares, corner));
        whole.filter_map(|known| self.kind_of(known)).for_each(|kind| uses[kind] += 1);
        uses
    }

    pub(super) fn kind_of(&self, whole: Lie) -> Option<usize> {
        self.swatches.iter().position(|swatch| swatch.suits(whole))
    }
}
