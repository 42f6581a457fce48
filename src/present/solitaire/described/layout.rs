//! A description's table, for a phone upright or sideways, a tablet and a desktop.

use crate::{
    games::solitaire::{
        DECK,
        described::{Description, Goal, Piles, Role, Space, Stock, Tableau},
    },
    present::{
        Point, Rect,
        settings::Hand,
        solitaire::geometry::{Berth, Geometry, HEIGHT, INDEX_STEP, Sign, Spread},
        within,
    },
};

/// A table that is narrower than this, or lower, is a phone's.
const PHONE_WIDTH: f64 = 600.0;
const PHONE_HEIGHT: f64 = 440.0;
/// The least lane, in card widths, in which six cards down and thirteen up can all be read.
const LANE: f64 = 5.5;
/// More columns than this do not stand side by side.
const MOST_ABREAST: usize = 10;
/// So many piles stand above one another at the side of a phone that lies sideways.
const STACKED: usize = 4;

pub(super) fn geometry(game: &Description, size: Point, hand: Hand) -> Geometry {
    let piles = game.piles();
    // A game with no deck is dealt from beyond the table's foot.
    let absent = Berth::new(size.x / 2.0, size.y, Spread::Squared, Sign::Absent);
    let mut plan = Plan { game, size, hand, berths: vec![absent; piles.tableau.end], piles };
    let is_sideways = size.y < PHONE_HEIGHT && size.x > size.y * 1.15;
    let (card, note) = match game.tableau {
        Tableau::Rows(rows) => plan.overlapping(rows.len(), is_sideways),
        Tableau::Columns(columns)
            if columns.len() > MOST_ABREAST && game.stock == Stock::None && !game.builds() =>
        {
            plan.round_the_waste()
        }
        // Many columns and many foundations leave the sides no room.
        Tableau::Columns(_) if is_sideways && plan.flanked().0.x > 0.9 * plan.with_a_row().0.x => {
            plan.flanked()
        }
        Tableau::Columns(_) => plan.with_a_row(),
    };
    Geometry { size, card, berths: plan.berths, note }
}

/// Each way of laying out places every pile, and gives the cards' size and the room for a note.
struct Plan<'a> {
    game: &'a Description,
    piles: Piles,
    size: Point,
    hand: Hand,
    berths: Vec<Berth>,
}

impl Plan<'_> {
    fn put(&mut self, pile: usize, x: f64, y: f64, spread: Spread) {
        let game = self.game;
        let sign = match (game.role(pile), game.tableau) {
            (Role::Deck, _) => Sign::Deck,
            (Role::Foundation, _) if game.goal != Goal::WholeSuits => Sign::Rank("A"),
            (Role::Foundation, _) => Sign::Rank("✓"),
            (Role::Tableau, Tableau::Rows(_)) => Sign::Overlapped,
            (Role::Tableau, _) if game.builds() && game.space == Space::King => Sign::Rank("K"),
            (Role::Tableau, _) if game.builds() && game.space == Space::Any => Sign::Blank,
            (Role::Waste, _) if !game.builds() => Sign::Blank,
            (Role::Cell, _) => Sign::Blank,
            (Role::Discard, _) => Sign::Rank("13"),
            (Role::Tableau | Role::Waste | Role::Turned, _) => Sign::Nothing,
        };
        self.berths[pile] = Berth::new(x, y, spread, sign);
    }

    /// The piles that the thumb plays from, the nearest first.
    fn at_hand(&self) -> Vec<usize> {
        let Piles { turned, waste, discard, cells, .. } = self.piles.clone();
        let deck = (self.game.stock != Stock::None).then_some(DECK);
        deck.into_iter().chain(turned).chain(waste).chain(discard).chain(cells).collect()
    }

    /// The most cards that a column can come to hold, if it cannot grow.
    fn depth(&self) -> Option<usize> {
        let Tableau::Columns(columns) = self.game.tableau else { return None };
        columns.iter().copied().max().filter(|_| !self.game.builds())
    }

    /// In card widths.
    fn least_lane(&self) -> f64 {
        self.depth().map_or(LANE, |cards| HEIGHT + (cards - 1) as f64 * INDEX_STEP + 0.05)
    }

    fn column(&self, lane: f64) -> Spread {
        Spread::Down { most: self.depth().unwrap_or(usize::MAX), lane }
    }

    /// The columns, and a row of the other piles: above them, or on a phone below, under the thumb.
    fn with_a_row(&mut self) -> (Point, Rect) {
        let (size, at_hand, drawn) = (self.size, self.at_hand(), self.game.drawn());
        let Piles { tableau, foundations, waste, .. } = self.piles.clone();
        let is_row_below = size.x < PHONE_WIDTH;
        let slots = tableau.len().max(at_hand.len() + usize::from(drawn > 1) + foundations.len());
        let (across, gap) = (slots as f64, if is_row_below { 0.04 } else { 0.14 });
        let card = Geometry::card_size(
            (size.x / (across + (across + 1.0) * gap))
                .min(size.y / (HEIGHT + self.least_lane() + 0.5)),
        );
        let pitch = ((size.x - card.x * (1.0 + 2.0 * gap)) / (across - 1.0)).min(card.x * 1.4);
        let x = |slot: f64| (size.x - card.x - (across - 1.0) * pitch) / 2.0 + slot * pitch;
        let margin = (card.x * 0.14).round();
        let lane = size.y - card.y - 3.5 * margin;
        let (row, top) = if is_row_below {
            (size.y - margin - card.y, margin)
        } else {
            (margin, card.y + 2.5 * margin)
        };

        let is_deck_left = (self.hand == Hand::Right) != is_row_below;
        // With no foundations, the waste lies in the middle.
        let mut from_edge =
            if foundations.is_empty() { (across + 1.0) / 2.0 - at_hand.len() as f64 } else { 0.0 };
        for pile in at_hand {
            // Several drawn cards fan out from the left, over two slots.
            let spare = f64::from(u8::from(waste.contains(&pile) && drawn > 1));
            let slot = if is_deck_left { from_edge } else { across - 1.0 - from_edge - spare };
            let fan = Spread::Across { most: drawn, step: (pitch / 2.0).min(card.x * 0.5) };
            self.put(pile, x(slot), row, if waste.contains(&pile) { fan } else { Spread::Squared });
            from_edge += 1.0 + spare;
        }
        // Cells read from the left, whichever the hand.
        if !is_deck_left {
            self.berths[self.piles.cells.clone()].reverse();
        }
        let first = if is_deck_left { slots - foundations.len() } else { 0 };
        for (slot, pile) in (first..).zip(foundations) {
            self.put(pile, x(slot as f64), row, Spread::Squared);
        }
        let indent = (slots - tableau.len()) as f64 / 2.0;
        for (slot, pile) in tableau.enumerate() {
            self.put(pile, x(indent + slot as f64), top, self.column(lane));
        }
        (card, Rect::at(Point::new(0.0, top), Point::new(size.x, lane)))
    }

    /// For a phone that lies sideways: the other piles stand at the two sides.
    fn flanked(&mut self) -> (Point, Rect) {
        let (size, at_hand, drawn) = (self.size, self.at_hand(), self.game.drawn());
        let Piles { tableau, foundations, waste, .. } = self.piles.clone();
        // In slots, with a little room between a side and the columns.
        let width =
            |piles: usize| piles.div_ceil(STACKED) as f64 + if piles > 0 { 0.1 } else { 0.0 };
        // The deck and the waste have a stack to themselves, and the cells begin another.
        let cells = self.piles.cells.clone();
        let first_cell = if at_hand.len() > cells.len() && !cells.is_empty() {
            STACKED
        } else {
            at_hand.len() - cells.len()
        };
        let (near, far) = (width(first_cell + cells.len()), width(foundations.len()));
        let span = far + tableau.len() as f64 + near - 1.0;
        let height = if self.game.builds() { STACKED as f64 * HEIGHT } else { self.least_lane() };
        let card =
            Geometry::card_size((size.x / (span * 1.02 + 1.24)).min(size.y / (height + 0.25)));
        let pitch = ((size.x - card.x * 1.2) / span).min(card.x * 1.3);
        let x = |slot: f64| (size.x - card.x - span * pitch) / 2.0 + slot * pitch;
        let is_right = self.hand == Hand::Right;
        let from_hand = |slot: usize| x(if is_right { span - slot as f64 } else { slot as f64 });
        let from_far = |slot: usize| x(if is_right { slot as f64 } else { span - slot as f64 });
        let top = (card.x * 0.05).min(6.0);
        let lane = size.y - 2.0 * top;
        let y =
            |index: usize| top + (index % STACKED) as f64 * (lane - card.y) / (STACKED - 1) as f64;

        for (index, pile) in at_hand.into_iter().enumerate() {
            if pile == DECK {
                self.put(pile, from_hand(0), y(STACKED - 1), Spread::Squared);
            } else if waste.contains(&pile) {
                let fan = card.y + (drawn - 1) as f64 * card.x * INDEX_STEP;
                self.put(
                    pile,
                    from_hand(0),
                    y(STACKED - 1) - fan - 3.0 * top,
                    Spread::Down { most: drawn, lane: fan },
                );
            } else {
                let index =
                    if cells.contains(&pile) { first_cell + pile - cells.start } else { index };
                self.put(pile, from_hand(index / STACKED), y(index), Spread::Squared);
            }
        }
        for (index, pile) in foundations.enumerate() {
            self.put(pile, from_far(index / STACKED), y(index), Spread::Squared);
        }
        let first = if is_right { far } else { near };
        for (slot, pile) in tableau.clone().enumerate() {
            self.put(pile, x(first + slot as f64), top, self.column(lane));
        }
        let columns = (tableau.len() - 1) as f64 * pitch + card.x;
        (card, Rect::at(Point::new(x(first), top), Point::new(columns, lane)))
    }

    /// Many short columns, in as many bands as give the largest cards, with the waste in the middle.
    fn round_the_waste(&mut self) -> (Point, Rect) {
        let (size, slots) = (self.size, self.piles.tableau.len() + 1);
        let width = |bands: usize| {
            let across = slots.div_ceil(bands) as f64;
            (size.x / (across * 1.06 + 0.06))
                .min(size.y / (bands as f64 * (self.least_lane() + 0.2) + 0.2))
        };
        let bands = (1..=4).max_by_key(|&bands| width(bands) as u32).unwrap_or(1);
        let (card, abreast) = (Geometry::card_size(width(bands)), slots.div_ceil(bands));
        let (margin, pitch) = (card.x * 0.2, (size.x / (abreast as f64 + 0.06)).min(card.x * 1.4));
        let lane = (size.y - margin) / bands as f64 - margin;
        let left = (size.x - card.x - (abreast - 1) as f64 * pitch) / 2.0;
        let mut order: Vec<usize> = self.piles.tableau.clone().collect();
        order.insert(bands / 2 * abreast + abreast / 2, self.piles.waste.start);
        for (slot, pile) in order.into_iter().enumerate() {
            let (x, y) = (
                left + (slot % abreast) as f64 * pitch,
                margin + (slot / abreast) as f64 * (lane + margin),
            );
            if pile == self.piles.waste.start {
                self.put(pile, x, y + (lane - card.y) / 2.0, Spread::Squared);
                self.berths[pile].sign = Sign::Hole;
            } else {
                self.put(pile, x, y, self.column(lane));
            }
        }
        (card, Rect::at(Point::default(), size))
    }

    /// Rows of cards that lie on one another. The other piles are beneath them, and larger if there
    /// is room, or else at the side.
    fn overlapping(&mut self, rows: usize, is_sideways: bool) -> (Point, Rect) {
        let (size, at_hand) = (self.size, self.at_hand());
        let (steps, others) = ((rows - 1) as f64, at_hand.len() as f64);
        let halves = self.game.places().map(|place| place.across).max().unwrap_or(0) as f64;
        let (across, down) = (halves * 0.52 + 1.16, HEIGHT + steps * 0.5 + 0.3);
        let (small, card, mut room);
        if is_sideways {
            card = Geometry::card_size(
                (size.x / (across + 1.2)).min(size.y / down.max(others * HEIGHT + 0.5)),
            );
            (small, room) =
                (card, Rect::at(Point::default(), Point::new(size.x - card.x * 1.2, size.y)));
        } else {
            small = Geometry::card_size((size.x / across).min(size.y / (down + HEIGHT + 0.4)));
            let spare = (size.y - small.x * (HEIGHT + steps + 0.8)) / HEIGHT;
            card = Geometry::card_size(within(spare.min(size.x / 5.0), small.x, 2.0 * small.x));
            room = Rect::at(Point::default(), Point::new(size.x, size.y - card.y - small.x * 0.4));
        }
        let side = if self.hand == Hand::Right { 1.0 } else { -1.0 };
        for (index, pile) in at_hand.into_iter().enumerate() {
            let from_middle = (others - 1.0) / 2.0 - index as f64;
            let offset = if is_sideways {
                Point::new(
                    side * (size.x / 2.0 - card.x * 0.65),
                    from_middle * (card.y + card.x * 0.1),
                )
            } else {
                Point::new(
                    side * from_middle * card.x * 1.2,
                    (size.y - card.y) / 2.0 - small.x * 0.2,
                )
            };
            let corner = (size - card) * 0.5 + offset;
            self.put(pile, corner.x, corner.y, Spread::Squared);
        }
        if is_sideways && self.hand == Hand::Left {
            room = room.moved(Point::new(card.x * 1.2, 0.0));
        }
        let step = ((room.size().y - small.y - small.x * 0.3) / steps).min(small.y * 0.75);
        let half = ((room.size().x - small.x * 1.16) / halves).min(small.x * 0.56);
        let first =
            room.from + (room.size() - small - Point::new(halves * half, steps * step)) * 0.5;
        for (place, pile) in self.game.places().zip(self.piles.tableau.clone()) {
            self.put(
                pile,
                first.x + place.across as f64 * half,
                first.y + place.row as f64 * step,
                Spread::Squared,
            );
            self.berths[pile].scale = small.x / card.x;
        }
        (card, room)
    }
}
