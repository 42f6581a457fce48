//! The board for games in which cards leave in pairs that add up to 13.

use super::{
    board::{Board, Step, bits},
    heap::Heap,
    stock::{Cursor, Row},
    style::Style,
};
use crate::games::solitaire::{Table, described::Description};

/// The four aces, in a set of cards by their indexes.
const ACES: u64 = 1 | 1 << 13 | 1 << 26 | 1 << 39;
const KINGS: u64 = ACES << 12;

/// The four cards that this one can leave with.
fn partners(card: usize) -> u64 {
    if card % 13 == 12 { 0 } else { ACES << (11 - card % 13) }
}

#[derive(Clone, Copy)]
struct Position {
    /// The cards of the heap and of the deck.
    left: u64,
    /// The heap's cards that nothing lies on.
    free: u64,
    deck: Cursor,
    is_hopeless: bool,
}

pub struct Pairs {
    heap: Heap,
    row: Row,
    style: Style,
    at: Position,
    kept: Vec<Position>,
}

impl Pairs {
    pub fn new(game: &Description, table: &Table, style: Style) -> Self {
        let (heap, (row, deck)) = (Heap::of(game, table), Row::of(game, table));
        let left = row.cards.iter().fold(heap.cards, |all, card| all | 1 << card.index());
        let at = Position { left, free: heap.free(heap.cards, left), deck, is_hopeless: false };
        let mut board = Self { heap, row, style, at, kept: Vec::new() };
        board.at.is_hopeless = !(0..6).all(|card| board.could_all_pair(card));
        board
    }

    /// Whether each of the heap's cards of this one's rank, and of its partners', could have a
    /// partner of its own. A card can never meet one that lies above or beneath it.
    fn could_all_pair(&self, card: usize) -> bool {
        self.could_pair(self.at.left & (ACES << (card % 13) | partners(card)))
    }

    fn could_pair(&self, cards: u64) -> bool {
        let Some(card) = bits(cards & self.heap.cards).next() else { return true };
        let apart = self.heap.above[card] | self.heap.beneath[card];
        bits(cards & partners(card) & !apart)
            .any(|partner| self.could_pair(cards ^ 1 << card ^ 1 << partner))
    }

    fn remove(&mut self, card: u8) {
        let at = &mut self.at;
        at.left ^= 1 << card;
        if self.row.holds(&at.deck, card) {
            self.row.take(&mut at.deck, card);
        } else {
            at.free =
                at.free & at.left | self.heap.free(self.heap.beneath[usize::from(card)], at.left);
        }
    }
}

impl Board for Pairs {
    fn list_steps(&self, steps: &mut Vec<Step>) {
        let pair =
            |card: usize, partner: usize| Step::Pair { card: card as u8, partner: partner as u8 };
        let free = self.at.free;
        for card in bits(free) {
            steps.extend(bits(free & partners(card) & ((1 << card) - 1)).map(|it| pair(card, it)));
        }
        // The card before this one in the deck, if it can be on the waste while this one shows.
        let mut before: Option<usize> = None;
        for (index, card) in self.row.left(&self.at.deck) {
            let (card, is_in_reach) = (card.index(), self.row.is_in_reach(&self.at.deck, index));
            if !is_in_reach {
                continue;
            }
            if KINGS & 1 << card != 0 {
                steps.push(pair(card, card));
            }
            steps.extend(bits(free & partners(card)).map(|it| pair(card, it)));
            steps
                .extend(before.filter(|it| partners(card) & 1 << it != 0).map(|it| pair(it, card)));
            before = Some(card);
        }
    }

    /// A king is only ever in the way.
    fn forced_step(&self) -> Option<Step> {
        let wasted = usize::from(self.at.deck.wasted);
        let showing = self.row.left(&self.at.deck).take(wasted + 1).skip(wasted.saturating_sub(1));
        let free = showing.fold(self.at.free, |all, (_, card)| all | 1 << card.index());
        let card = bits(free & KINGS).next().filter(|_| !self.is_won())? as u8;
        Some(Step::Pair { card, partner: card })
    }

    fn take(&mut self, step: Step) {
        let Step::Pair { card, partner } = step else { return };
        self.remove(card);
        if partner != card {
            self.remove(partner);
            self.at.is_hopeless |= !self.could_all_pair(card.into());
        }
    }

    fn keep(&mut self) -> usize {
        self.kept.push(self.at);
        self.kept.len() - 1
    }

    fn recall(&mut self, kept: usize) {
        self.at = self.kept[kept];
    }

    fn start_over(&mut self) {
        self.kept.truncate(1);
        self.recall(0);
    }

    fn is_won(&self) -> bool {
        self.at.left & self.heap.cards == 0
    }

    fn is_hopeless(&self) -> bool {
        self.at.is_hopeless
    }

    /// It is exact.
    fn key(&self) -> u64 {
        self.at.left | 1 << 52
    }

    fn lateness(&self) -> u16 {
        self.row.lateness(&self.at.deck)
    }

    fn cost(&self) -> i32 {
        let (style, at) = (&self.style, &self.at);
        style.card * (at.left & self.heap.cards).count_ones() as i32
            + style.digging * self.heap.covering(at.left)
            + style.in_deck * i32::from(at.deck.count)
            + style.used * self.row.used(&at.deck) as i32
    }

    fn draws(&self, step: Step) -> usize {
        match step {
            Step::Pair { card, .. } if self.row.holds(&self.at.deck, card) => {
                self.row.draws_to(&self.at.deck, self.row.index_of(&self.at.deck, card))
            }
            _ => 0,
        }
    }
}
