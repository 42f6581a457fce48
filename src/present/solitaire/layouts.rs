//! Each solitaire's table, for a phone upright or sideways, a tablet and a desktop.

use super::geometry::{Berth, Geometry, HEIGHT, Sign, Spread};
use crate::{
    games::solitaire::{
        DECK,
        klondike::Klondike,
        narcotic::{Narcotic, PILES},
    },
    present::{Point, Rect, settings::Hand, within},
};

/// A table that is narrower than this, or lower, is a phone's.
const PHONE_WIDTH: f64 = 600.0;
const PHONE_HEIGHT: f64 = 440.0;
/// The least lane, in card widths, in which six cards down and thirteen up can all be read.
const LANE: f64 = 5.5;
/// Pixels for a line of small print beside a pile.
const LABEL: f64 = 20.0;

pub fn klondike(klondike: Klondike, size: Point, hand: Hand) -> Geometry {
    if size.y < PHONE_HEIGHT && size.x > size.y * 1.15 {
        klondike_flanked(klondike as usize, size, hand)
    } else {
        klondike_in_rows(klondike as usize, size, hand, size.x < PHONE_WIDTH)
    }
}

/// The columns, and a row of the other piles: above them, or on a phone below, under the thumb.
fn klondike_in_rows(drawn: usize, size: Point, hand: Hand, is_row_below: bool) -> Geometry {
    let gap = if is_row_below { 0.04 } else { 0.14 };
    let card =
        Geometry::card_size((size.x / (7.0 + 8.0 * gap)).min(size.y / (HEIGHT + LANE + 0.5)));
    let pitch = ((size.x - card.x * (1.0 + 2.0 * gap)) / 6.0).min(card.x * 1.4);
    let x = |cell: usize| (size.x - card.x - 6.0 * pitch) / 2.0 + cell as f64 * pitch;
    let margin = (card.x * 0.14).round();
    let lane = size.y - card.y - 3.5 * margin;
    let (row, top) = if is_row_below {
        (size.y - margin - card.y, margin)
    } else {
        (margin, card.y + 2.5 * margin)
    };
    let is_deck_left = (hand == Hand::Right) != is_row_below;
    let (deck, waste, foundations) = if is_deck_left { (0, 1, 3) } else { (6, 4, 0) };
    // A single card lies beside the deck, and three fan out from the left.
    let waste = waste + usize::from(!is_deck_left && drawn == 1);
    let fan = Spread::Across { most: drawn, step: (pitch / 2.0).min(card.x * 0.5) };
    let berths = [
        Berth::new(x(deck), row, Spread::Squared, Sign::Deck),
        Berth::new(x(waste), row, fan, Sign::Nothing),
    ];
    let berths = (berths.into_iter())
        .chain((0..4).map(|n| foundation(x(foundations + n), row)))
        .chain((0..7).map(|n| column(x(n), top, lane)));
    let note = Rect::at(Point::new(0.0, top), Point::new(size.x, lane));
    Geometry { size, card, berths: berths.collect(), note }
}

/// For a phone that lies sideways: the deck and the foundations stand at the two sides.
fn klondike_flanked(drawn: usize, size: Point, hand: Hand) -> Geometry {
    let card = Geometry::card_size((size.x / 9.6).min(size.y / (4.0 * HEIGHT + 0.25)));
    let margin = (size.y - 4.0 * card.y) / 5.0;
    let pitch = ((size.x - card.x * 1.2) / 8.2).min(card.x * 1.3);
    let x = |cell: f64| (size.x - card.x - 8.2 * pitch) / 2.0 + cell * pitch;
    let (deck, foundations) = if hand == Hand::Right { (8.2, 0.0) } else { (0.0, 8.2) };
    let (top, lane) = (margin.min(6.0), size.y - 2.0 * margin.min(6.0));
    let y = |n: f64| top + n * (lane - card.y) / 3.0;
    let fan = card.y + (drawn - 1) as f64 * card.x * 0.46;
    let waste = Spread::Down { most: drawn, lane: fan };
    let berths = [
        Berth::new(x(deck), y(3.0), Spread::Squared, Sign::Deck),
        Berth::new(x(deck), y(3.0) - fan - 2.0 * top, waste, Sign::Nothing),
    ];
    let berths = (berths.into_iter())
        .chain((0..4).map(|n| foundation(x(foundations), y(n.into()))))
        .chain((0..7).map(|n| column(x(1.1 + f64::from(n)), top, lane)));
    let note = Rect::at(Point::new(x(1.1), top), Point::new(6.0 * pitch + card.x, lane));
    Geometry { size, card, berths: berths.collect(), note }
}

fn foundation(x: f64, y: f64) -> Berth {
    Berth::new(x, y, Spread::Squared, Sign::Rank("A"))
}

fn column(x: f64, y: f64, lane: f64) -> Berth {
    Berth::new(x, y, Spread::Down { most: usize::MAX, lane }, Sign::Rank("K"))
}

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
    let row = size.y - card.y - LABEL - within(spare - 250.0, 4.0, spare * 0.14);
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
