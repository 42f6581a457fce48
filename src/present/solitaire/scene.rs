//! Where every card is drawn, and the motions that lead from one such scene to the next.

use super::geometry::{Geometry, Sign, Spread};
use crate::{
    games::solitaire::{DECK, Grip, Table},
    present::Point,
};

/// Between one card of a deal and the next, and between those of a draw.
const DEAL_GAP_MS: u32 = 26;
const DRAW_GAP_MS: u32 = 45;

/// A card with so many lying exactly on it cannot be seen, though some are still on their way.
const BURIAL_DEPTH: usize = 4;

/// Two decks.
pub const MOST_CARDS: usize = 104;
const WHOLE_SUIT: usize = 13;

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
    /// It may lie under the cards of later piles.
    pub is_overlapped: bool,
    pub is_dimmed: bool,
}

/// By each card's index. A short deck leaves some out.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene(pub [Option<Placement>; MOST_CARDS]);

impl Default for Scene {
    fn default() -> Self {
        Self([None; MOST_CARDS])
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
                scene.0[card.index()] = Some(Placement {
                    pile,
                    position,
                    corner,
                    scale,
                    is_face_up,
                    is_held,
                    is_buried,
                    is_half_hidden,
                    is_overlapped: geometry.berths[pile].sign == Sign::Overlapped,
                    is_dimmed: false,
                });
            }
        }
        scene
    }

    /// Dims so many cards at the bottom of each pile.
    pub fn dim(&mut self, counts: &[usize]) {
        for card in self.0.iter_mut().flatten().filter(|card| card.is_face_up) {
            card.is_dimmed = card.position < counts[card.pile];
        }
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
        let first_raised = self.first_raised(next);
        let mut motions: Vec<Motion> = Vec::new();
        for (card, (&before, &to)) in self.0.iter().zip(&next.0).enumerate() {
            let is_raised = to.is_some_and(|to| to.position >= first_raised[to.pile]);
            if before != to || is_raised {
                let wait_ms = before
                    .zip(to)
                    .and_then(|(before, to)| next.wait_ms(before, to, &first_raised, manner));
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

    /// By pile, the lowest position that must go on top. A card that is new to its pile, or was
    /// carried, does so, and then so must all that lie on it.
    fn first_raised(&self, next: &Self) -> Vec<usize> {
        let piles = next.0.iter().flatten().map(|card| card.pile + 1).max().unwrap_or(0);
        let mut first = vec![usize::MAX; piles];
        let mut overlapped_from = usize::MAX;
        for (before, to) in self.0.iter().zip(&next.0) {
            let key = |it: Placement| (it.pile, it.position, it.is_held);
            if let Some(to) = to.filter(|&to| before.map(key) != Some(key(to))) {
                first[to.pile] = first[to.pile].min(to.position);
                if to.is_overlapped {
                    overlapped_from = overlapped_from.min(to.pile);
                }
            }
        }
        first.iter_mut().skip(overlapped_from).for_each(|position| *position = 0);
        first
    }

    /// Of a card that comes to this scene.
    fn wait_ms(
        &self,
        before: Placement,
        to: Placement,
        first_raised: &[usize],
        manner: Manner,
    ) -> Option<u32> {
        let touches_deck = before.pile == DECK || to.pile == DECK;
        let is_instant = manner == Manner::AtOnce || (manner == Manner::DeckAtOnce && touches_deck);
        if is_instant || to.is_held || (before.is_buried && to.is_buried) {
            return None;
        }
        let turn = to.position.saturating_sub(first_raised[to.pile]);
        let is_whole_suit = || {
            let lying_there = self.0.iter().flatten().filter(|it| it.corner == to.corner);
            first_raised[to.pile] == 0 && lying_there.count() == WHOLE_SUIT
        };
        let turn = if before.pile == DECK && to.pile != DECK {
            turn.min(2) + first_raised[1..to.pile].iter().filter(|&&it| it != usize::MAX).count()
        } else if !touches_deck && is_whole_suit() {
            turn
        } else {
            0
        };
        Some(turn as u32 * DRAW_GAP_MS)
    }
}
