//! A pass played on bare ranks, with no allocation: the inner loop of the solver and the census.
//!
//! Suits never matter, nor does the order of the moves between two deals, so a position is only
//! the deck's order of ranks. Tests hold this to the ordinary rules.

use super::{PILES, Rules};
use crate::games::{
    cards::Card,
    solitaire::{DECK, Table},
};

/// Up to 52 ranks in dealing order, four bits each. Deal `n` is in the low halves of the bytes
/// of word `n`, or in the high halves of word `n - 7`; zeros follow the last.
#[derive(Clone, Copy, Debug, Eq)]
pub(super) struct Order([u32; 7]);

const LOW_HALVES: u32 = 0x0f0f_0f0f;

impl PartialEq for Order {
    // The derived one calls memcmp, a slow byte loop in wasm.
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        let ([a, b, c, d, e, f, g], o) = (self.0, other.0);
        a == o[0] && b == o[1] && c == o[2] && d == o[3] && e == o[4] && f == o[5] && g == o[6]
    }
}

impl Order {
    /// The order of a table that has just been set up or gathered.
    pub(super) fn at_start_of_pass(table: &Table) -> Self {
        let dealt = PILES.flat_map(|pile| table.pile(pile).cards());
        Self::of(dealt.chain(table.pile(DECK).cards().iter().rev()))
    }

    pub(super) fn of<'a>(cards: impl Iterator<Item = &'a Card>) -> Self {
        let mut ranks = [0; 128];
        ranks.iter_mut().zip(cards).for_each(|(rank, card)| *rank = card.rank().number());
        Self::pack(&ranks)
    }

    #[inline(always)]
    fn pack(ranks: &[u8; 128]) -> Self {
        let (deals, _) = ranks.as_chunks::<4>();
        let mut words = [0; 7];
        let mut n = 0;
        while n < 7 {
            words[n] = u32::from_le_bytes(deals[n]) | u32::from_le_bytes(deals[n + 7]) << 4;
            n += 1;
        }
        Self(words)
    }

    /// The four ranks of a deal, a byte each, or 0 past the end of the deck.
    #[inline(always)]
    fn deal(&self, n: usize) -> u32 {
        (if n < 7 { self.0[n] } else { self.0[(n - 7) % 7] >> 4 }) & LOW_HALVES
    }

    /// Whether every deal is four of a kind, so that the pass wins.
    #[inline(always)]
    pub(super) fn clears(&self) -> bool {
        is_four_of_a_kind(self.0[0]) && self.0.iter().all(|&word| is_four_of_a_kind(word))
    }

    #[inline(always)]
    pub(super) fn hash(&self) -> u32 {
        const MIX: u64 = 0x9e37_79b9_7f4a_7c15;
        let [a, b, c, d, e, f, g] = self.0;
        let mut hash = (g as u64).wrapping_mul(MIX);
        hash = (hash.rotate_left(29) ^ (a as u64) << 32 ^ b as u64).wrapping_mul(MIX);
        hash = (hash.rotate_left(29) ^ (c as u64) << 32 ^ d as u64).wrapping_mul(MIX);
        hash = (hash.rotate_left(29) ^ (e as u64) << 32 ^ f as u64).wrapping_mul(MIX);
        (hash >> 32) as u32
    }
}

#[inline(always)]
fn is_four_of_a_kind(deal: u32) -> bool {
    deal == deal.rotate_left(8)
}

/// The four piles in a pass.
pub(super) struct Piles {
    rules: Rules,
    /// Pile `n` lies from `64 * n + 1` up. Below it is a value that matches no other.
    ranks: [u8; 256 + 8],
    /// Where each pile's top is in `ranks`. Bytes need no bounds check.
    tops: [u8; 4],
    /// A card may move or be moved onto only above its pile's floor.
    floors: [u8; 4],
    /// The ways to end this pass that have been tried, as the tops and the gathered order.
    tried: Vec<(u32, Order)>,
}

const EMPTY: [u8; 4] = [0, 64, 128, 192];

impl Piles {
    pub(super) fn new(rules: Rules) -> Self {
        let mut ranks = [0; 256 + 8];
        (0..4).for_each(|pile| ranks[64 * pile] = 16 + pile as u8);
        Self { rules, ranks, tops: EMPTY, floors: EMPTY, tried: Vec::new() }
    }

    /// Plays a pass up to its choice: every deal, and every move but those after the last deal.
    pub(super) fn deal_out(&mut self, order: &Order) {
        let clarke = self.rules == Rules::Clarke;
        let ranks = &mut self.ranks;
        let [mut a, mut b, mut c, mut d] = EMPTY;
        self.floors = EMPTY;
        macro_rules! top {
            ($pile:ident) => {
                ranks[$pile as usize]
            };
        }
        // Moves the top of `$from` to the first pile that matches it, for as long as one does.
        macro_rules! drain {
            ($from:ident => $($to:ident $rank:ident),+) => {
                loop {
                    let rank = top!($from);
                    $(if rank == $rank {
                        $to = $to.wrapping_add(1);
                        top!($to) = rank;
                    } else)+ {
                        break;
                    }
                    $from = $from.wrapping_sub(1);
                    if clarke {
                        break;
                    }
                }
            };
        }
        let (mut n, mut next) = (0, order.deal(0));
        while next != 0 {
            let deal = next;
            n += 1;
            next = order.deal(n);
            if clarke {
                self.floors = [a, b, c, d];
            }
            if is_four_of_a_kind(deal) {
                continue;
            }
            (a, b, c, d) = (a + 1, b + 1, c + 1, d + 1);
            let [first, second, third, fourth] = deal.to_le_bytes();
            (top!(a), top!(b), top!(c), top!(d)) = (first, second, third, fourth);
            if next == 0 {
                break;
            }
            // A pile's top rank is final once those to its left are, so one sweep is enough.
            drain!(b => a first);
            let second = if clarke { second } else { top!(b) };
            drain!(c => a first, b second);
            let third = if clarke { third } else { top!(c) };
            drain!(d => a first, b second, c third);
        }
        self.tops = [a, b, c, d];
    }

    #[inline(always)]
    fn is_pair(&self, from: usize, to: usize) -> bool {
        let (from_top, to_top) = (self.tops[from], self.tops[to]);
        self.ranks[from_top as usize] == self.ranks[to_top as usize]
            && from_top > self.floors[from]
            && to_top > self.floors[to]
    }

    /// A bit for each of [`PAIRS`] that is showing.
    #[inline(always)]
    fn pairs(&self) -> u8 {
        self.is_pair(1, 0) as u8
            | (self.is_pair(2, 0) as u8) << 1
            | (self.is_pair(2, 1) as u8) << 2
            | (self.is_pair(3, 0) as u8) << 3
            | (self.is_pair(3, 1) as u8) << 4
            | (self.is_pair(3, 2) as u8) << 5
    }

    #[inline(always)]
    fn shift(&mut self, from: usize, to: usize) {
        self.tops[to] += 1;
        self.ranks[self.tops[to] as usize] = self.ranks[self.tops[from] as usize];
        self.tops[from] -= 1;
    }

    fn gather(&self) -> Order {
        let mut deck = [0; 128];
        let (mut dealt, mut n) = (0, 0);
        while n < 4 {
            let pile = if self.rules == Rules::Clarke { 3 - n } else { n };
            let (bottom, len) = (64 * pile + 1, (self.tops[pile] % 64) as usize);
            // Eight at a time: the next pile, or the zeros below, cover what is copied too far.
            let mut done = 0;
            while done < len {
                copy_eight(&self.ranks, bottom + done, &mut deck, dealt + done);
                done += 8;
            }
            dealt += len;
            n += 1;
        }
        copy_eight(&[0; 8], 0, &mut deck, dealt);
        Order::pack(&deck)
    }

    /// Makes every move that is left, and gathers.
    pub(super) fn gather_plainly(&mut self) -> Order {
        while let Some(&(from, to)) = PAIRS.get(self.pairs().trailing_zeros() as usize) {
            self.shift(from, to);
        }
        self.gather()
    }

    /// The decks that the ways to end this pass give. One may come more than once.
    pub(super) fn endings(&mut self) -> &[(u32, Order)] {
        self.tried.clear();
        self.try_endings();
        &self.tried
    }

    fn try_endings(&mut self) {
        let ending = (u32::from_le_bytes(self.tops), self.gather());
        if self.tried.contains(&ending) {
            return;
        }
        self.tried.push(ending);
        let mut pairs = self.pairs();
        while pairs != 0 {
            let (from, to) = PAIRS[pairs.trailing_zeros() as usize];
            pairs &= pairs - 1;
            self.shift(from, to);
            self.try_endings();
            self.shift(to, from);
        }
    }
}

/// Each `(from, to)` that a card can take.
const PAIRS: [(usize, usize); 6] = [(1, 0), (2, 0), (2, 1), (3, 0), (3, 1), (3, 2)];

#[inline(always)]
fn copy_eight(from: &[u8], start: usize, to: &mut [u8], at: usize) {
    if let (Some(from), Some(to)) = (from[start..].first_chunk::<8>(), to[at..].first_chunk_mut()) {
        *to = *from;
    }
}
