//! Where every card is drawn, and the motions that lead from one such scene to the next.

use super::geometry::{Geometry, Spread};
use crate::{
    games::{
        cards::Card,
        solitaire::{DECK, Grip, Table},
    },
    present::Point,
};

/// Between one card of a deal and the next, and between those of a draw.
const DEAL_GAP_MS: u32 = 26;
const DRAW_GAP_MS: u32 = 45;

/// A card with so many lying exactly on it cannot be seen, though some are still on their way.
const BURIAL_DEPTH: usize = 4;

/// A number below 52 that no other card has.
pub fn index_of(card: Card) -> usize {
    card.bit().trailing_zeros() as usize
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub pile: usize,
    /// From the bottom of the pile.
    pub position: usize,
    pub corner: Point,
    pub scale: f64,
    pub is_face_up: bool,
    pub is_held: bool,
    pub is_buried: bool,
    /// The next card lies across its right half, where its suit is.
    pub is_half_hidden: bool,
}

/// By [`index_of`]. A short deck leaves some out.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene(pub [Option<Placement>; 52]);

impl Default for Scene {
    fn default() -> Self {
        Self([None; 52])
    }
}

/// How cards get from one scene to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Manner {
    AtOnce,
    Gliding,
    /// Gliding, except to and from the deck.
    DeckAtOnce,
    /// One after another, row by row.
    Dealing,
}

/// What becomes of one card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    pub card: usize,
    pub to: Option<Placement>,
    /// Whether it goes above every card before it.
    pub is_raised: bool,
    /// How long it waits before it glides, or `None` if it simply appears.
    pub wait_ms: Option<u32>,
}

impl Scene {
    /// `held` cards are carried so far from their place.
    pub fn of(geometry: &Geometry, table: &Table, held: Option<(Grip, Point)>) -> Self {
        let mut scene = Self::default();
        for (pile, stack) in table.piles().iter().enumerate() {
            let (corners, scale) = (geometry.corners(pile, stack), geometry.berths[pile].scale);
            for (position, (&card, &corner)) in stack.cards().iter().zip(&corners).enumerate() {
                let is_buried = corners.get(position + BURIAL_DEPTH) == Some(&corner);
                let is_half_hidden = matches!(geometry.berths[pile].spread, Spread::Across { .. })
                    && position + 1 < stack.len();
                let held =
                    held.filter(|(it, _)| it.pile == pile && stack.len() - position <= it.count);
                let corner = held.map_or(corner, |(_, offset)| (corner + offset).rounded());
                let (is_face_up, is_held) = (card.is_face_up(), held.is_some());
                scene.0[index_of(card)] = Some(Placement {
                    pile,
                    position,
                    corner,
                    scale,
                    is_face_up,
                    is_held,
                    is_buried,
                    is_half_hidden,
                });
            }
        }
        scene
    }

    /// The same cards, all still in the deck.
    #[must_use]
    pub fn undealt(&self, geometry: &Geometry) -> Self {
        let corner = geometry.berths[DECK].corner;
        Self(
            self.0.map(|it| it.map(|it| Placement { pile: DECK, corner, is_face_up: false, ..it })),
        )
    }

    /// The cards that differ, lowest first.
    pub fn motions_to(&self, next: &Self, manner: Manner) -> Vec<Motion> {
        let pairs = || self.0.iter().zip(&next.0);
        // A card that is new to a pile, or was carried, goes on top, and so must all above it.
        let mut first_raised = [usize::MAX; 16];
        for (before, to) in pairs().filter_map(|(before, to)| Some((before, (*to)?))) {
            let key = |it: Placement| (it.pile, it.position, it.is_held);
            if before.map(key) != Some(key(to)) {
                first_raised[to.pile] = first_raised[to.pile].min(to.position);
            }
        }
        let mut motions: Vec<Motion> = Vec::new();
        for (card, (&before, &to)) in pairs().enumerate() {
            let is_raised = to.is_some_and(|to| to.position >= first_raised[to.pile]);
            if before != to || is_raised {
                let wait_ms = before.zip(to).and_then(|(before, to)| {
                    wait_ms(before, to, to.position.saturating_sub(first_raised[to.pile]), manner)
                });
                let order = |it: &Motion| it.to.map(|to| (to.position, to.pile));
                let motion = Motion { card, to, is_raised, wait_ms };
                motions.insert(motions.partition_point(|it| order(it) < order(&motion)), motion);
            }
        }
        if manner == Manner::Dealing {
            let waits = motions.iter_mut().filter_map(|motion| motion.wait_ms.as_mut());
            waits.zip(0..).for_each(|(wait, turn)| *wait = turn * DEAL_GAP_MS);
        }
        motions
    }
}

/// `turn` counts the cards that come to the pile before this one.
fn wait_ms(before: Placement, to: Placement, turn: usize, manner: Manner) -> Option<u32> {
    let is_drawn = before.pile == DECK && to.pile != DECK;
    if to.is_held || (before.is_buried && to.is_buried) {
        return None;
    }
    match manner {
        Manner::AtOnce => None,
        Manner::DeckAtOnce if before.pile == DECK || to.pile == DECK => None,
        _ if is_drawn => Some(turn.min(2) as u32 * DRAW_GAP_MS),
        _ => Some(0),
    }
}
