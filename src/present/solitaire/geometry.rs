//! Where each pile and each card lies, in pixels.

use crate::{
    games::{
        cards::{Card, Stack},
        solitaire::{Grip, Table},
    },
    present::{Point, Rect, within},
};

/// A card's height, in widths.
pub const HEIGHT: f64 = 1.4;
/// How much of a covered card shows in a fan, in widths: enough for its index, and at most.
pub const INDEX_STEP: f64 = 0.46;
const WIDEST_STEP: f64 = 1.2;
const FACE_DOWN_STEPS: (f64, f64) = (0.04, 0.85);

/// How the cards of a pile lie. Lengths are in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spread {
    Squared,
    /// So many of the top cards open downward, into a lane of this height.
    Down {
        most: usize,
        lane: f64,
    },
    /// So many of the top cards lie side by side.
    Across {
        most: usize,
        step: f64,
    },
    /// Each four lies a step further right.
    Fours {
        step: f64,
    },
}

/// What marks a pile's place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    Nothing,
    /// The deck of a game that has none.
    Absent,
    /// It lies under the piles that follow it, and is gone once its card is.
    Overlapped,
    Blank,
    /// The waste, where it lies among the columns.
    Hole,
    /// Where cards go that leave the game.
    Removed,
    /// The deck's arrow, while there is something to turn over.
    Deck,
    /// The rank that may be put there.
    Rank(&'static str),
    /// The number that hints call the pile by.
    Number(usize),
}

/// The place of one pile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Berth {
    pub corner: Point,
    pub spread: Spread,
    pub sign: Sign,
    /// Whether the number of cards is written beneath.
    pub is_counted: bool,
    /// Cards that have left the game are drawn smaller.
    pub scale: f64,
}

impl Berth {
    pub fn new(x: f64, y: f64, spread: Spread, sign: Sign) -> Self {
        Self { corner: Point::new(x, y).rounded(), spread, sign, is_counted: false, scale: 1.0 }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Geometry {
    pub size: Point,
    pub card: Point,
    /// One for each pile, by its number.
    pub berths: Vec<Berth>,
    /// Room for a note or a result, where no card lies while one is shown.
    pub note: Rect,
}

impl Geometry {
    pub fn card_size(width: f64) -> Point {
        let width = width.max(8.0).floor();
        Point::new(width, (width * HEIGHT).round())
    }

    /// The corner of each card of a pile, bottom first. Hidden cards lie under the next one.
    pub fn corners(&self, pile: usize, stack: &Stack) -> Vec<Point> {
        let (berth, count) = (self.berths[pile], stack.len());
        let (down_step, up_step) = self.steps(berth.spread, stack);
        let mut offset = Point::default();
        let corner = |(n, card): (usize, &Card)| {
            let here = (berth.corner + offset).rounded();
            match berth.spread {
                Spread::Down { most, .. } if count - n <= most => {
                    offset.y += if card.is_face_up() { up_step } else { down_step };
                }
                Spread::Across { most, step } if count - n <= most => offset.x += step,
                Spread::Fours { step } if n % 4 == 3 => offset.x += step,
                _ => {}
            }
            here
        };
        stack.cards().iter().enumerate().map(corner).collect()
    }

    /// Below a card that is face down, and one that is face up.
    fn steps(&self, spread: Spread, stack: &Stack) -> (f64, f64) {
        let Spread::Down { most, lane } = spread else { return (0.0, 0.0) };
        let (width, room) = (self.card.x, lane - self.card.y);
        let up = stack.face_up_count().min(most).saturating_sub(1) as f64;
        let down = (stack.len() - stack.face_up_count()) as f64;
        let widest_up =
            within(room / (most.clamp(2, 9) - 1) as f64, INDEX_STEP * width, WIDEST_STEP * width);
        let widest_down = (room / 9.0).min(FACE_DOWN_STEPS.1 * width);
        // Face-down cards close up first, so that the indices stay readable.
        let down_step = (room - up * widest_up) / down.max(1.0);
        let down_step = down_step.min(widest_down).max(FACE_DOWN_STEPS.0 * width);
        (down_step, within((room - down * down_step) / up.max(1.0), 0.0, widest_up))
    }

    /// What these cards cover, or the pile's place if it has none.
    pub fn bounds(&self, table: &Table, Grip { pile, count }: Grip) -> Rect {
        let (berth, corners) = (self.berths[pile], self.corners(pile, table.pile(pile)));
        let held = &corners[corners.len().saturating_sub(count)..];
        let [from, to] = [held.first(), held.last()].map(|it| it.copied().unwrap_or(berth.corner));
        Rect { from, to: to + self.card * berth.scale }
    }

    /// All that belongs to a pile: its cards, and the lane that they may grow into.
    pub fn zone(&self, table: &Table, pile: usize) -> Rect {
        let mut zone = self.bounds(table, Grip { pile, count: usize::MAX });
        if let Spread::Down { lane, .. } = self.berths[pile].spread {
            zone.to.y = zone.from.y + lane;
        }
        zone
    }

    /// Whether there is anything of a pile to see or to touch.
    pub fn shows(&self, table: &Table, pile: usize) -> bool {
        !matches!(self.berths[pile].sign, Sign::Absent | Sign::Overlapped)
            || !table.pile(pile).is_empty()
    }

    /// The piles as the eye meets them, for the arrow keys: row by row, and each from the left.
    pub fn reading_order(&self, table: &Table) -> Vec<usize> {
        let mut piles: Vec<usize> = (0..self.berths.len()).collect();
        piles.sort_by_key(|&pile| self.berths[pile].corner.y as i32);
        let mut places: Vec<(i32, i32, i32, usize)> = Vec::new();
        let (mut row, mut bottom) = (0, f64::MIN);
        for pile in piles {
            let zone = self.zone(table, pile);
            if zone.from.y >= bottom {
                row += 1;
            }
            bottom = match self.berths[pile].sign {
                Sign::Overlapped => zone.from.y + 1.0,
                _ => bottom.max(zone.to.y),
            };
            places.push((row, zone.from.x as i32, zone.from.y as i32, pile));
        }
        places.sort_unstable();
        places.into_iter().map(|(.., pile)| pile).collect()
    }

    /// The cards that lie on or above this point, if it touches a pile or the gap round it.
    pub fn grip_at(&self, table: &Table, point: Point) -> Option<Grip> {
        let in_pile = |pile: usize, reach: f64| {
            let (berth, corners) = (self.berths[pile], self.corners(pile, table.pile(pile)));
            let size = self.card * berth.scale;
            let touches = |&corner: &Point| Rect::at(corner, size).grown(reach).contains(point);
            let depth = corners.iter().rev().position(touches);
            Some(Grip { pile, count: 1 + depth.or(touches(&berth.corner).then_some(0))? })
        };
        // Later piles lie on earlier ones.
        let piles = || (0..self.berths.len()).rev().filter(|&pile| self.shows(table, pile));
        let within = |reach: f64| piles().find_map(|pile| in_pile(pile, reach));
        within(0.0).or_else(|| within(self.card.x * 0.12))
    }
}
