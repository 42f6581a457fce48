//! What a tap or a drop means.

use super::geometry::Geometry;
use crate::{
    games::solitaire::{Grip, Move, Refusal, Solitaire},
    present::{Point, Rect},
};

/// How much of a card's width, and of its height, must lie on a pile that is to take it.
const LEAST_OVERLAP: f64 = 0.2;

/// A tap on any of the hinted cards makes the hinted move.
pub fn tapped(game: &Solitaire, grip: Grip, hint: Option<Move>) -> Result<Move, Refusal> {
    match hint {
        Some(mv @ Move::Shift { grip: hinted, .. })
            if hinted.pile == grip.pile && grip.count <= hinted.count =>
        {
            Ok(mv)
        }
        _ => game.tap(grip),
    }
}

/// The pile that cards are dropped on, after being carried so far. One that takes them comes before
/// one that is covered more. There is none if they are put back, or dropped on bare felt.
pub fn dropped_on(
    game: &Solitaire,
    geometry: &Geometry,
    grip: Grip,
    offset: Point,
) -> Option<usize> {
    let table = game.table();
    let run = geometry.bounds(table, grip);
    let head = Rect::at(run.from, geometry.card);
    let area = |overlap: Point| (overlap.x * overlap.y) as u32;
    let candidates = (0..table.piles().len()).filter(|&to| to != grip.pile).filter_map(|to| {
        let zone = geometry.zone(table, to);
        let (shared, least) = (zone.overlap(run.moved(offset)), geometry.card * LEAST_OVERLAP);
        let takes_them = game.check(Move::Shift { grip, to }).is_ok();
        let cover = area(zone.overlap(head.moved(offset)));
        (shared.x >= least.x && shared.y >= least.y).then_some((
            takes_them,
            cover,
            area(shared),
            to,
        ))
    });
    let (takes_them, cover, _, to) = candidates.max()?;
    let own = if takes_them { head } else { geometry.zone(table, grip.pile) };
    (cover >= area(own.overlap(head.moved(offset)))).then_some(to)
}
