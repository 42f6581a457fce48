use std::{fmt, num::IntErrorKind};

use super::{CarpetError, Colour, Pattern};
use crate::games::history::State;

/// A width and a height that are known to be allowed, before any memory is taken for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dimensions {
    width: usize,
    height: usize,
}

impl Dimensions {
    /// The longest side of any carpet, and of one on the page.
    pub const LIMIT: usize = 4096;
    pub const PAGE_LIMIT: usize = 256;

    /// Each side must be from 2 to `limit`.
    pub fn new(width: usize, height: usize, limit: usize) -> Result<Self, CarpetError> {
        let limit = limit.min(Self::LIMIT);
        match (width.min(height), width.max(height)) {
            (..2, _) => Err(CarpetError::TooSmall),
            (_, longest) if longest > limit => Err(CarpetError::TooLarge(limit)),
            _ => Ok(Self { width, height }),
        }
    }

    /// Reads any whole number. One out of range is left for [`new`](Self::new) to refuse, with
    /// the limit that it breaks.
    pub fn read_side(text: &str) -> Option<usize> {
        match text.parse::<isize>().map_err(|error| *error.kind()) {
            Ok(number) => Some(number.try_into().unwrap_or(0)),
            Err(IntErrorKind::PosOverflow) => Some(usize::MAX),
            Err(IntErrorKind::NegOverflow) => Some(0),
            Err(_) => None,
        }
    }

    pub(crate) const fn square(side: usize) -> Self {
        Self { width: side, height: side }
    }

    pub fn width(self) -> usize {
        self.width
    }

    pub fn height(self) -> usize {
        self.height
    }

    fn area(self) -> usize {
        self.width * self.height
    }
}

/// A square, counted from 0. It is shown counted from 1, as "(6, 2)".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place {
    pub x: usize,
    pub y: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x + 1, self.y + 1)
    }
}

/// A grid of colours.
///
/// ```
/// use parlour::games::carpet::{Carpet, Dimensions};
///
/// let carpet = Carpet::parse(Dimensions::new(3, 2, Dimensions::LIMIT)?, "wbr wyg")?;
/// let found: Vec<String> = carpet.find("BRYG".parse()?).map(|p| p.to_string()).collect();
/// assert_eq!(found, ["(2, 1)"]);
/// # Ok::<(), parlour::games::carpet::CarpetError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Carpet {
    size: Dimensions,
    colours: Vec<Colour>,
}

impl Carpet {
    /// What libstdc++'s `default_random_engine` and `uniform_int_distribution` draw.
    pub fn seeded(size: Dimensions, seed: u32) -> Self {
        const MODULUS: u64 = 2_147_483_647;
        const SHARE: u64 = 429_496_729;
        let start = (u64::from(seed) % MODULUS).max(1);
        let states = std::iter::successors(Some(start), |x| Some(x * 16_807 % MODULUS)).skip(1);
        let colours = states.filter_map(|x| Colour::ALL.get(((x - 1) / SHARE) as usize).copied());
        Self { size, colours: colours.take(size.area()).collect() }
    }

    /// Reads letters row by row, in either case. White space is ignored.
    pub fn parse(size: Dimensions, text: &str) -> Result<Self, CarpetError> {
        Ok(Self { size, colours: Colour::read(text, size.area())? })
    }

    pub fn size(&self) -> Dimensions {
        self.size
    }

    /// Every square, row by row.
    pub fn colours(&self) -> &[Colour] {
        &self.colours
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Colour]> {
        self.colours.chunks(self.size.width)
    }

    /// Every letter, row by row, with nothing between.
    pub fn letters(&self) -> String {
        self.colours.iter().map(|colour| colour.letter()).collect()
    }

    pub fn at(&self, place: Place) -> Option<Colour> {
        self.index(place).map(|index| self.colours[index])
    }

    /// The pattern whose top-left square this is.
    pub fn pattern_at(&self, Place { x, y }: Place) -> Option<Pattern> {
        let at = |dx: usize, dy: usize| self.at(Place { x: x + dx, y: y + dy });
        Some(Pattern([at(0, 0)?, at(1, 0)?, at(0, 1)?, at(1, 1)?]))
    }

    pub(super) fn paint(&mut self, place: Place, colour: Colour) {
        if let Some(index) = self.index(place) {
            self.colours[index] = colour;
        }
    }

    fn index(&self, Place { x, y }: Place) -> Option<usize> {
        (x < self.size.width && y < self.size.height).then(|| y * self.size.width + x)
    }
}

/// A change to a carpet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// A straight line of paint, both ends included.
    Line { from: Place, to: Place, colour: Colour },
    /// Another carpet in its place.
    Replace(Carpet),
}

impl State for Carpet {
    type Move = Stroke;
    type Refusal = std::convert::Infallible;

    fn play(&mut self, stroke: &Stroke) -> Result<(), Self::Refusal> {
        match *stroke {
            Stroke::Line { from, to, colour } => {
                let steps = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)).max(1);
                for step in 0..=steps {
                    let between =
                        |a: usize, b: usize| (a * (steps - step) + b * step + steps / 2) / steps;
                    self.paint(
                        Place { x: between(from.x, to.x), y: between(from.y, to.y) },
                        colour,
                    );
                }
            }
            Stroke::Replace(ref carpet) => self.clone_from(carpet),
        }
        Ok(())
    }
}

/// A row a line, with a space before every letter.
impl fmt::Display for Carpet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().try_for_each(|row| {
            let line: String = row.iter().flat_map(|colour| [' ', colour.letter()]).collect();
            writeln!(f, "{line}")
        })
    }
}
