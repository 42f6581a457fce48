//! Narcotic's table, for a phone upright or sideways, a tablet and a desktop.

use super::geometry::{Berth, Geometry, HEIGHT, Sign, Spread};
use crate::{
    games::solitaire::{
        DECK,
        narcotic::{Narcotic, PILES},
    },
    present::{Point, Rect, within},
};

/// Pixels for a line of small print beside a pile.
const LABEL: f64 = 20.0;

/// The deck and the piles lie low, in the order that the rules give. Above them is room for a note,
/// and for the cards that have been removed.
pub fn narcotic(narcotic: Narcotic, size: Point) -> Geometry {
    let card = Geometry::card_size(
        (size.x / 5.36)
            .min((size.y - 175.0).max(size.y * 0.28).min(size.y * 0.36) / HEIGHT)
            .min(180.0),
    );
    let pitch = ((size.x - card.x * 1.12) / 4.0).min(card.x * 1.2);
    let (left, span) = ((size.x - card.x - 4.0 * pitch) / 2.0, card.x + 4.0 * pitch);
    let spare = size.y - card.y - 2.0 * LABEL;
    let row = size.y - card.y - LABEL - within(spare - 320.0, 4.0, spare * 0.14);
    let pile = |pile: usize| {
        let sign = if pile == DECK { Sign::Deck } else { Sign::Number(pile) };
        Berth {
            is_counted: true,
            ..Berth::new(left + pile as f64 * pitch, row, Spread::Squared, sign)
        }
    };

    let above = Rect::at(Point::default(), Point::new(size.x, row - LABEL));
    let is_beside = above.to.y < 220.0 && size.x > 420.0;
    let height = if is_beside { above.to.y * 0.5 } else { (above.to.y - 130.0) * 0.7 };
    let scale = within(height / card.y, 0.3, 0.8);
    let (left, span) = if is_beside { (8.0, size.x * 0.26) } else { (left, span) };
    let step = (span - card.x * scale) / f64::from(narcotic.size as u8 - 1);
    let fours = Spread::Fours { step: step.min(card.x * scale * 1.1) };
    let cleared = Berth { scale, ..Berth::new(left, 8.0, fours, Sign::Removed) };
    let from = if is_beside {
        Point::new(left + span + 2.0, 0.0)
    } else {
        Point::new(0.0, 9.0 + card.y * scale)
    };
    let berths = (DECK..PILES.end).map(pile).chain([cleared]).collect();
    Geometry { size, card, berths, note: Rect { from, ..above } }
}
