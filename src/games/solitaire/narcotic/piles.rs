//! A pass played on bare ranks: the inner loop of the solver and the census.

use super::{
    Rules,
    order::{Order, Ranks},
};

/// Each `(from, to)` that a card can take.
const PAIRS: [(usize, usize); 6] = [(1, 0), (2, 0), (2, 1), (3, 0), (3, 1), (3, 2)];
const EACH_BYTE: u32 = 0x0101_0101;
/// What an empty pile shows: for each, a value that matches no other.
const NO_RANKS: [u8; 4] = [16, 17, 18, 19];

/// Compares four ranks, a byte each. A byte's top bit is set for each pair that is the same.
#[inline(always)]
fn compare(ranks: u32) -> u64 {
    let (neighbours, others) = (ranks ^ ranks.rotate_left(8), ranks ^ ranks >> 16);
    const TOP_BITS: u64 = 0x8080_8080_8080;
    TOP_BITS.wrapping_sub(u64::from(neighbours) | u64::from(others) << 32) & TOP_BITS
}

/// A bit for each of [`PAIRS`] that is among four ranks.
#[inline(always)]
fn pairs_among(ranks: u32) -> usize {
    // The bytes compare piles 3 and 0, 1 and 0, 2 and 1, 3 and 2, 2 and 0, 3 and 1.
    const TO_BITS: u64 = u64::from_be_bytes([1 << 3, 1 << 0, 1 << 2, 1 << 5, 1 << 1, 1 << 4, 0, 0]);
    ((compare(ranks) >> 7).wrapping_mul(TO_BITS) >> 56) as usize % 64
}

/// By the pairs among four cards just dealt: how many of them each pile has once they have moved
/// onto each other, a byte each, and a mask of the piles that have any. A four leaves the game.
const SETTLED: [(u32, u32); 64] = {
    let mut table = [(0, 0); 64];
    let mut pairs = 0;
    while pairs < 63 {
        let (mut counts, mut pair) = ([1_u8; 4], 0);
        while pair < PAIRS.len() {
            let (from, to) = PAIRS[pair];
            if pairs >> pair & 1 == 1 {
                (counts[to], counts[from]) = (counts[to] + counts[from], 0);
            }
            pair += 1;
        }
        let counts = u32::from_le_bytes(counts);
        table[pairs] = (counts, ((counts | counts >> 1) & EACH_BYTE) * 0xff);
        pairs += 1;
    }
    table
};

/// Where each pile's top is in [`Piles::ranks`], a byte each, which needs no bounds check.
#[derive(Clone, Copy, PartialEq)]
struct Tops(u32);

impl Tops {
    const EMPTY: Self = Self(u32::from_le_bytes([0, 64, 128, 192]));

    #[inline(always)]
    fn of(self, pile: usize) -> usize {
        (self.0 >> (8 * pile)) as u8 as usize
    }
}

/// The four piles in a pass.
pub(super) struct Piles {
    rules: Rules,
    /// Pile `n` lies from `64 * n + 1` up.
    ranks: [u8; 256 + 8],
    /// A card may move or be moved onto only above its pile's floor.
    floors: Tops,
    /// The first `count` are the ways to end this pass. The others are kept for their room.
    endings: Vec<(Tops, Ranks)>,
    count: usize,
}

impl Piles {
    pub(super) fn new(rules: Rules) -> Self {
        let mut ranks = [0; 256 + 8];
        (0..4).for_each(|pile| ranks[64 * pile] = NO_RANKS[pile]);
        Self { rules, ranks, floors: Tops::EMPTY, endings: Vec::new(), count: 0 }
    }

    /// The deck after a pass in which every move is made.
    pub(super) fn play_plainly(&mut self, order: &Order) -> Order {
        let mut tops = self.deal_out(order);
        while let Some(&(from, to)) = PAIRS.get(self.pairs(tops).trailing_zeros() as usize) {
            tops = self.shift(tops, from, to);
        }
        let mut deck = [0; 128];
        gather(self.rules, &self.ranks, tops, &mut deck);
        Order::pack(&deck)
    }

    /// The decks that the ways to end a pass give, unless it is lost anyway. One may come twice.
    #[inline(always)]
    pub(super) fn endings(&mut self, order: &Order) -> impl Iterator<Item = Order> {
        self.count = 0;
        if self.rules == Rules::Clarke || !order.is_stranded() {
            let tops = self.deal_out(order);
            self.try_endings(tops);
        }
        self.endings[..self.count].iter().map(|(_, deck)| Order::pack(deck))
    }

    fn try_endings(&mut self, tops: Tops) {
        if self.count == self.endings.len() {
            self.endings.push((tops, [0; 128]));
        }
        let (tried, [(new_tops, deck), ..]) = self.endings.split_at_mut(self.count) else { return };
        *new_tops = tops;
        gather(self.rules, &self.ranks, tops, deck);
        if tried.iter().any(|other| other.0 == tops && other.1[..52] == deck[..52]) {
            return;
        }
        self.count += 1;
        let mut pairs = self.pairs(tops);
        while pairs != 0 {
            let (from, to) = PAIRS[pairs.trailing_zeros() as usize];
            pairs &= pairs - 1;
            let shifted = self.shift(tops, from, to);
            self.try_endings(shifted);
            self.shift(shifted, to, from);
        }
    }

    /// Plays a pass up to its choice: every deal, and every move but those after the last deal.
    ///
    /// Whether a card just dealt will move is a toss-up, and a wrong guess costs the processor more
    /// than a whole deal. So those moves are looked up, and only uncovered cards take a branch.
    fn deal_out(&mut self, order: &Order) -> Tops {
        let (mut tops, mut showing) = (Tops::EMPTY, u32::from_le_bytes(NO_RANKS));
        for [deal, next] in order.deals().windows(2).map(|it| [it[0], it[1]]) {
            for (pile, rank) in deal.to_le_bytes().into_iter().enumerate() {
                let copies = (u32::from(rank) * EACH_BYTE).to_le_bytes();
                self.ranks[tops.of(pile) + 1..][..4].copy_from_slice(&copies);
            }
            let (counts, covered) = SETTLED[pairs_among(deal)];
            if next == 0 {
                self.floors = if self.rules == Rules::Clarke { tops } else { Tops::EMPTY };
                return Tops(tops.0 + if counts == 0 { 0 } else { EACH_BYTE });
            }
            tops.0 += counts;
            showing = deal & covered | showing & !covered;
            if compare(showing) != 0 && self.rules == Rules::Standard {
                (tops, showing) = self.drain(tops, showing);
            }
        }
        tops
    }

    /// Makes every move. A pile's top is final once those to its left are, so one sweep is enough.
    #[inline(always)]
    fn drain(&mut self, tops: Tops, showing: u32) -> (Tops, u32) {
        let (mut tops, mut showing) = (tops.0.to_le_bytes(), showing.to_le_bytes());
        for from in 1..4 {
            while showing[..from].iter().fold(false, |any, &it| any | (it == showing[from])) {
                for to in 0..from {
                    self.ranks[tops[to] as usize + 1] = showing[to];
                    tops[to] += u8::from(showing[to] == showing[from]);
                }
                tops[from] -= 1;
                showing[from] = self.ranks[tops[from] as usize];
            }
        }
        (Tops(u32::from_le_bytes(tops)), u32::from_le_bytes(showing))
    }

    /// A bit for each of [`PAIRS`] that is showing.
    #[inline(always)]
    fn pairs(&self, tops: Tops) -> usize {
        let rank = |pile: usize| {
            if tops.of(pile) > self.floors.of(pile) {
                self.ranks[tops.of(pile)]
            } else {
                NO_RANKS[pile]
            }
        };
        pairs_among(u32::from_le_bytes([rank(0), rank(1), rank(2), rank(3)]))
    }

    #[inline(always)]
    fn shift(&mut self, tops: Tops, from: usize, to: usize) -> Tops {
        self.ranks[tops.of(to) + 1] = self.ranks[tops.of(from)];
        Tops(tops.0 + (1 << (8 * to)) - (1 << (8 * from)))
    }
}

/// Each pile is copied at the greatest length that it can have, which takes no branch. The next
/// pile, or the zeros after the last, cover what is copied too far.
#[inline(always)]
fn gather(rules: Rules, ranks: &[u8; 256 + 8], tops: Tops, deck: &mut Ranks) {
    let mut dealt: usize = 0;
    let mut take = |pile: usize| {
        let most = 13 * (4 - pile);
        (0..most).step_by(8).for_each(|n| copy_eight(ranks, 64 * pile + 1 + n, deck, dealt + n));
        dealt = (dealt + tops.of(pile)) % 64;
    };
    match rules {
        Rules::Standard => (take(0), take(1), take(2), take(3)),
        Rules::Clarke => (take(3), take(2), take(1), take(0)),
    };
    (0..56).step_by(8).for_each(|n| copy_eight(&[0; 8], 0, deck, dealt + n));
}

/// A longer copy would be a call in wasm, and a slow one.
#[inline(always)]
fn copy_eight(from: &[u8], start: usize, to: &mut [u8], at: usize) {
    if let (Some(from), Some(to)) = (from[start..].first_chunk::<8>(), to[at..].first_chunk_mut()) {
        *to = *from;
    }
}
