use std::mem;

use crate::games::cards::{Card, Deck, Stack};

/// The pile that cards are dealt from, in every variation.
pub const DECK: usize = 0;

/// The top `count` cards of a pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grip {
    pub pile: usize,
    pub count: usize,
}

impl Grip {
    pub fn top(pile: usize) -> Self {
        Self { pile, count: 1 }
    }
}

/// What a player can do. The variation gives each its exact meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Carry cards to another pile.
    Shift { grip: Grip, to: usize },
    /// Turn cards from the deck.
    Deal,
    /// Take cards out of the game.
    Remove,
    /// Make a new deck, and begin the next pass.
    Gather,
}

/// Every card of a game, in numbered piles.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    piles: Vec<Stack>,
    pass: u32,
    just_dealt: u128,
}

impl Table {
    /// `piles` piles in all: the deck, then empty ones.
    pub fn new(deck: Deck, piles: usize) -> Self {
        let mut piles = vec![Stack::default(); piles.max(1)];
        piles[DECK] = deck.into_stack();
        Self { piles, pass: 1, just_dealt: 0 }
    }

    pub fn piles(&self) -> &[Stack] {
        &self.piles
    }

    pub fn pile(&self, pile: usize) -> &Stack {
        &self.piles[pile]
    }

    pub fn pile_mut(&mut self, pile: usize) -> &mut Stack {
        &mut self.piles[pile]
    }

    /// Which run through the deck this is, from 1.
    pub fn pass(&self) -> u32 {
        self.pass
    }

    /// Whether the card came with the latest deal of this pass.
    pub fn was_just_dealt(&self, card: Card) -> bool {
        self.just_dealt & (1 << card.index()) != 0
    }

    /// Deals a card face up to each pile in turn, while the deck lasts.
    pub fn deal(&mut self, piles: impl IntoIterator<Item = usize>) {
        self.just_dealt = 0;
        for pile in piles {
            let Some(card) = self.piles[DECK].pop() else { return };
            self.just_dealt |= 1 << card.index();
            self.piles[pile].push(card.turned(true));
        }
    }

    pub fn shift(&mut self, grip: Grip, to: usize) {
        self.piles[grip.pile].select_top(grip.count);
        let lifted = self.piles[grip.pile].lift_selected();
        self.piles[to].put(lifted);
    }

    /// Lays these piles on one another, the first lowest, and turns them over as the new deck.
    pub fn gather(&mut self, piles: impl IntoIterator<Item = usize>) {
        for pile in piles {
            let cards = mem::take(&mut self.piles[pile]);
            self.piles[DECK].put(cards);
        }
        self.piles[DECK].turn_over();
        self.pass += 1;
        self.just_dealt = 0;
    }
}
