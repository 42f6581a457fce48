//! The deck and the waste as one row of cards, whose order never changes. Drawing does not touch the
//! rest of the table, so it can always wait until a card is wanted: no draw is a step by itself.

use crate::games::{
    cards::Card,
    solitaire::{
        DECK, Table,
        described::{Description, Stock},
    },
};

/// What never changes in a search.
pub struct Row {
    /// The waste from its bottom, and then the deck from its top.
    pub cards: Vec<Card>,
    /// For each card's index, its place in `cards`.
    places: [u8; 104],
    pub drawn: usize,
    /// How many more times the waste may be turned over, if there is a limit.
    pub turns: Option<u8>,
}

#[derive(Clone, Copy)]
pub struct Cursor {
    /// A bit for each place that still has its card.
    pub left: u128,
    pub count: u8,
    /// How many of those cards the waste has.
    pub wasted: u8,
    /// How many times the waste has been turned over, where that is limited.
    pub turns: u8,
}

impl Row {
    pub fn of(game: &Description, table: &Table) -> (Self, Cursor) {
        let piles = game.piles();
        let cards_of = |pile: usize| table.pile(pile).cards().iter().copied();
        let mut cards: Vec<Card> = piles.waste.flat_map(cards_of).collect();
        let wasted = cards.len() as u8;
        cards.extend(piles.turned.flat_map(cards_of).chain(cards_of(DECK).rev()));
        let mut places = [0; 104];
        for (card, place) in cards.iter().zip(0..) {
            places[card.index()] = place;
        }
        let turns = match game.stock {
            Stock::Draw { passes, .. } => passes.map(|it| it.saturating_sub(table.pass()) as u8),
            Stock::None | Stock::Row => Some(0),
        };
        let count = cards.len() as u8;
        let cursor = Cursor { left: (1 << count) - 1, count, wasted, turns: 0 };
        (Self { cards, places, drawn: game.drawn(), turns }, cursor)
    }

    pub fn can_turn(&self, at: &Cursor) -> bool {
        self.turns.is_none_or(|most| at.turns < most)
    }

    /// The cards that are left, each with how many lie before it.
    pub fn left(&self, at: &Cursor) -> impl Iterator<Item = (usize, Card)> {
        let mut left = at.left;
        let next = move || {
            let card = self.cards.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(*card)
        };
        std::iter::from_fn(next).enumerate()
    }

    /// How many of the cards that are left lie before this one.
    pub fn index_of(&self, at: &Cursor, card: u8) -> usize {
        (at.left & (self.bit_of(card) - 1)).count_ones() as usize
    }

    pub fn holds(&self, at: &Cursor, card: u8) -> bool {
        let place = usize::from(self.places[usize::from(card)]);
        self.cards.get(place).is_some_and(|it| it.index() == usize::from(card))
            && at.left & self.bit_of(card) != 0
    }

    fn bit_of(&self, card: u8) -> u128 {
        1 << self.places[usize::from(card)]
    }

    /// Whether drawing on from a waste of so many cards brings the card at `index` to its top.
    fn comes_up(&self, at: &Cursor, wasted: usize, index: usize) -> bool {
        let Some(ahead) = (index + 1).checked_sub(wasted) else { return false };
        self.drawn == 1 || ahead % self.drawn == 0 || index + 1 == usize::from(at.count)
    }

    pub fn is_in_this_pass(&self, at: &Cursor, index: usize) -> bool {
        self.comes_up(at, at.wasted.into(), index)
    }

    /// Every pass after the next shows the same cards as that.
    pub fn is_in_reach(&self, at: &Cursor, index: usize) -> bool {
        self.is_in_this_pass(at, index) || (self.can_turn(at) && self.comes_up(at, 0, index))
    }

    pub fn draws_to(&self, at: &Cursor, index: usize) -> usize {
        let wasted = usize::from(at.wasted);
        if self.is_in_this_pass(at, index) {
            (index + 1 - wasted).div_ceil(self.drawn)
        } else {
            (usize::from(at.count) - wasted + index + 1).div_ceil(self.drawn) + 1
        }
    }

    /// Draws until the card comes up, and takes it.
    pub fn take(&self, at: &mut Cursor, card: u8) {
        let index = self.index_of(at, card);
        at.turns += u8::from(self.turns.is_some() && !self.is_in_this_pass(at, index));
        (at.left, at.count, at.wasted) = (at.left ^ self.bit_of(card), at.count - 1, index as u8);
    }

    /// What of the cursor belongs in a key. Drawing can undo no other difference, and with no limit
    /// to the passes, where the deck stands matters only if it is out of step.
    pub fn phase(&self, at: &Cursor) -> u8 {
        let is_in_step = usize::from(at.wasted) % self.drawn == 0;
        match self.turns {
            _ if self.drawn == 1 => 0,
            None if is_in_step || at.wasted == at.count => 0,
            _ => at.wasted,
        }
    }

    pub fn lateness(&self, at: &Cursor) -> u16 {
        if self.turns.is_some() { u16::from(at.turns) << 8 | u16::from(at.wasted) } else { 0 }
    }

    /// How many of the draws that the limit allows are used up, in cards.
    pub fn used(&self, at: &Cursor) -> usize {
        let unseen = usize::from(at.count - at.wasted);
        let used = (usize::from(at.turns) + 1) * self.cards.len() - unseen;
        if self.turns.is_some() { used } else { 0 }
    }
}
