//! Where each card lies, in units of which a card is 100 wide.

use crate::{
    games::{
        cards::Stack,
        solitaire::{Fan, Layout, Spot},
    },
    web::widgets::Point,
};

pub const CARD: Point = Point::new(100.0, 140.0);
const CELL: Point = Point::new(108.0, 150.0);
const MARGIN: f64 = 6.0;
const MAX_SCALE: f64 = 1.3;
/// How much of a covered card shows, room permitting.
const FACE_UP_STEP: f64 = 52.0;
const FACE_DOWN_STEPS: (f64, f64) = (7.0, 16.0);

#[derive(Clone, Debug, PartialEq)]
pub struct Geometry {
    /// Pixels to a unit.
    pub scale: f64,
    pub size: Point,
    corner: Point,
    layout: Layout,
}

impl Geometry {
    /// Takes the layout that gives the largest cards in so many pixels.
    pub fn fit(layouts: Vec<Layout>, pixels: Point) -> Self {
        let needs = |layout: &Layout| Point::new(layout.columns * CELL.x, layout.rows * CELL.y);
        let scale_of = |layout: &Layout| {
            let needs = needs(layout) + Point::new(MARGIN, MARGIN) * 2.0;
            (pixels.x / needs.x).min(pixels.y / needs.y).clamp(0.01, MAX_SCALE)
        };
        let layout = layouts.into_iter().rev().max_by(|a, b| scale_of(a).total_cmp(&scale_of(b)));
        let layout = layout.expect("a variation has a layout");
        let scale = scale_of(&layout);
        let size = pixels * (1.0 / scale);
        let spare = size - needs(&layout);
        // Columns take all the height. Without any, the cards lie low, near the thumb.
        let grows = |spot: &Spot| matches!(spot.fan, Fan::Down(_)) && spot.span.is_none();
        let top = if layout.spots.iter().any(grows) { MARGIN } else { spare.y * 0.85 };
        let corner = Point::new(spare.x / 2.0, top) + (CELL - CARD) * 0.5;
        Self { scale, size, corner, layout }
    }

    pub fn fan(&self, pile: usize) -> Fan {
        self.layout.spots[pile].fan
    }

    /// The top-left corner of a pile's place.
    pub fn home(&self, pile: usize) -> Point {
        let spot = self.layout.spots[pile];
        self.corner + Point::new(spot.column * CELL.x, spot.row * CELL.y)
    }

    /// The corner of each card of a pile, bottom first. Hidden cards lie under the next one.
    pub fn corners(&self, pile: usize, stack: &Stack) -> Vec<Point> {
        let (spot, home, count) = (self.layout.spots[pile], self.home(pile), stack.len());
        let across = spot.span.unwrap_or(self.layout.columns - spot.column) * CELL.x - CELL.x;
        let mut corner = home;
        let mut advance = |step: Point| {
            let here = corner;
            corner = corner + step;
            here
        };
        match spot.fan {
            Fan::Squared | Fan::Counted => vec![home; count],
            Fan::Sets(size) => {
                let step = across / (52 / size - 1) as f64;
                (0..count).map(|n| home + Point::new((n / size) as f64 * step, 0.0)).collect()
            }
            Fan::Right(most) => {
                let step = Point::new(across / most.saturating_sub(1).max(2) as f64, 0.0);
                (0..count).map(|n| advance(step * f64::from(count - n <= most))).collect()
            }
            Fan::Down(most) => {
                let room = spot.span.map_or(self.size.y - home.y, |span| span * CELL.y);
                let room = room - CARD.y - MARGIN;
                let up = stack.face_up_count().min(most).saturating_sub(1) as f64;
                let down = (count - stack.face_up_count()) as f64;
                // Face-down cards close up first, so that the indices stay readable.
                let down_step = ((room - up * FACE_UP_STEP) / down.max(1.0))
                    .clamp(FACE_DOWN_STEPS.0, FACE_DOWN_STEPS.1);
                let up_step = ((room - down * down_step) / up.max(1.0)).clamp(0.0, FACE_UP_STEP);
                let steps = stack.cards().iter().enumerate().map(|(n, card)| {
                    let step = if card.is_face_up() { up_step } else { down_step };
                    Point::new(0.0, step * f64::from(count - n <= most))
                });
                steps.map(advance).collect()
            }
        }
    }

    /// The corner of the lowest of a pile's top `count` cards.
    pub fn corner_of_top(&self, pile: usize, stack: &Stack, count: usize) -> Point {
        let corners = self.corners(pile, stack);
        corners.get(stack.len().saturating_sub(count)).copied().unwrap_or(self.home(pile))
    }

    /// The top-left and bottom-right of all that a pile covers.
    pub fn bounds(&self, pile: usize, stack: &Stack) -> (Point, Point) {
        (self.home(pile), self.corner_of_top(pile, stack, 1) + CARD)
    }

    /// How many cards of the pile lie on or above this point, if it touches the pile.
    pub fn count_at(&self, pile: usize, stack: &Stack, point: Point) -> Option<usize> {
        let gap = (CELL - CARD) * 0.5;
        let touches = |&corner: &Point| {
            overlap((corner - gap, corner + CARD + gap), (point, point + Point::new(0.1, 0.1)))
                > 0.0
        };
        let depth = self.corners(pile, stack).iter().rev().position(touches);
        depth.map(|depth| depth + 1).or(touches(&self.home(pile)).then_some(1))
    }
}

/// The area that two rectangles share, each given by its top-left and bottom-right.
pub fn overlap(a: (Point, Point), b: (Point, Point)) -> f64 {
    let width = a.1.x.min(b.1.x) - a.0.x.max(b.0.x);
    width.max(0.0) * (a.1.y.min(b.1.y) - a.0.y.max(b.0.y)).max(0.0)
}
