//! The tableau of a game in which cards only leave it. A set of its cards has a bit for each index.

use super::board::bits;
use crate::games::solitaire::{Table, described::Description};

pub struct Heap {
    pub cards: u64,
    pub of_rank: [u64; 13],
    /// For each card, all that must leave before it, and all that it must leave before.
    pub above: [u64; 52],
    pub beneath: [u64; 52],
    /// The cards with at least one beneath them, with two, and so on.
    layers: Vec<u64>,
}

impl Heap {
    pub fn of(game: &Description, table: &Table) -> Self {
        let tableau = game.piles().tableau;
        let mut heap = Self {
            cards: 0,
            of_rank: [0; 13],
            above: [0; 52],
            beneath: [0; 52],
            layers: Vec::new(),
        };
        // From the front row back, so that what lies on a card is known before it.
        for pile in tableau.rev() {
            let covers = game.covers(pile).filter_map(|cover| table.pile(cover).top());
            let mut above =
                covers.fold(0, |all, it| all | 1 << it.index() | heap.above[it.index()]);
            for card in table.pile(pile).cards().iter().rev() {
                heap.add(card.index(), above);
                above |= 1 << card.index();
            }
        }
        for depth in 1.. {
            let deep = bits(heap.cards).filter(|&card| heap.beneath[card].count_ones() >= depth);
            match deep.fold(0, |all, card| all | 1 << card) {
                0 => break,
                layer => heap.layers.push(layer),
            }
        }
        heap
    }

    fn add(&mut self, card: usize, above: u64) {
        self.cards |= 1 << card;
        self.of_rank[card % 13] |= 1 << card;
        self.above[card] = above;
        bits(above).for_each(|cover| self.beneath[cover] |= 1 << card);
    }

    /// Those of these cards on which none that is left lies.
    pub fn free(&self, cards: u64, left: u64) -> u64 {
        let free = bits(cards & left).filter(|&card| self.above[card] & left == 0);
        free.fold(0, |all, card| all | 1 << card)
    }

    /// How many times one of these cards is in the way of another.
    pub fn covering(&self, left: u64) -> i32 {
        self.layers.iter().map(|layer| (layer & left).count_ones() as i32).sum()
    }
}
