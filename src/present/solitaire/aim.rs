//! What a tap or a drop means.

use super::geometry::Geometry;
use crate::{
    games::{
        cards::Card,
        solitaire::{DECK, Grip, Move, Refusal, Solitaire, Table},
    },
    present::{Point, Rect},
};

/// How much of a card's width, and of its height, must lie on a pile that is to take it.
const LEAST_OVERLAP: f64 = 0.2;

/// The card that a finger came down on. It is found again if the table changes before it lifts.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub pile: usize,
    /// With its place from the bottom. The deck is the deck, whatever card is on top.
    card: Option<(usize, Card)>,
}

impl Spot {
    pub fn of(table: &Table, Grip { pile, count }: Grip) -> Self {
        let stack = table.pile(pile);
        let card = stack.base_of_top(count).filter(|_| pile != DECK);
        Self { pile, card: card.map(|card| (stack.len() - count, card)) }
    }

    /// That card and all on it, unless it has gone.
    pub fn grip(self, table: &Table) -> Option<Grip> {
        let Some((place, card)) = self.card else { return Some(Grip::top(self.pile)) };
        let cards = table.pile(self.pile).cards();
        (cards.get(place) == Some(&card))
            .then(|| Grip { pile: self.pile, count: cards.len() - place })
    }
}

/// A tap on any of the hinted cards makes the hinted move.
pub fn tapped(game: &Solitaire, grip: Grip, hint: Option<Move>) -> Result<Move, Refusal> {
    match hint {
        Some(mv @ Move::Shift { grip: hinted, .. })
            if hinted.pile == grip.pile && grip.count <= hinted.count =>
        {
            Ok(mv)
        }
        // A tap on one of Narcotic's four of a kind takes them away.
        _ => game
            .tap(grip)
            .or_else(|refusal| game.check(Move::Remove).and(Ok(Move::Remove)).or(Err(refusal))),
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
    let (run, card) =
        (geometry.bounds(table, grip), geometry.card * geometry.berths[grip.pile].scale);
    let head = Rect::at(run.from, card);
    let area = |overlap: Point| (overlap.x * overlap.y) as u32;
    let candidates = (0..table.piles().len())
        .filter(|&to| to != grip.pile && geometry.shows(table, to))
        .filter_map(|to| {
            let zone = geometry.zone(table, to);
            let (shared, least) = (zone.overlap(run.moved(offset)), card * LEAST_OVERLAP);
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
