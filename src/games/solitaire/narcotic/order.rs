//! The solver's position.
//!
//! Suits never matter, nor does the order of the moves between two deals, so a position is only
//! the deck's order of ranks. Tests hold this to the ordinary rules.

use super::PILES;
use crate::games::{
    cards::Card,
    solitaire::{DECK, Table},
};

/// Up to 52 ranks in dealing order, four bits each. Deal `n` is in the low halves of the bytes
/// of word `n`, or in the high halves of word `n - 7`; zeros follow the last.
#[derive(Clone, Copy, Debug, Eq)]
pub(super) struct Order([u32; 7]);

/// A rank in each byte, then zeros, with room to copy too far.
pub(super) type Ranks = [u8; 128];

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
    pub(super) fn pack(ranks: &Ranks) -> Self {
        let (deals, _) = ranks.as_chunks::<4>();
        let mut words = [0; 7];
        let mut n = 0;
        while n < 7 {
            words[n] = u32::from_le_bytes(deals[n]) | u32::from_le_bytes(deals[n + 7]) << 4;
            n += 1;
        }
        Self(words)
    }

    /// The four ranks of each deal, a byte each, and 0 past the end of the deck.
    #[inline(always)]
    pub(super) fn deals(&self) -> [u32; 14] {
        std::array::from_fn(|n| self.0[n % 7] >> (n / 7 * 4) & LOW_HALVES)
    }

    /// Whether every deal is four of a kind, so that the pass wins.
    #[inline(always)]
    pub(super) fn clears(&self) -> bool {
        is_four_of_a_kind(self.0[0]) && self.0.iter().all(|&word| is_four_of_a_kind(word))
    }

    /// Whether the deck opens with three of a rank and ends with the fourth, which under the
    /// standard rules is lost. The three are buried in the first pile, where nothing leaves, so the
    /// fourth finds no match on top of the last pile, and the next deck is of the same kind.
    #[inline(always)]
    pub(super) fn is_stranded(&self) -> bool {
        let [rank, second, third, fourth] = (self.0[0] & LOW_HALVES).to_le_bytes();
        let last = || self.deals().into_iter().rfind(|&deal| deal != 0).map(|deal| deal >> 24);
        (rank == second) & (rank == third) & (rank != fourth) && last() == Some(rank.into())
    }

    /// The same deck without its fours, which leave without touching a pile.
    pub(super) fn staying(&self) -> Self {
        let staying = self.deals().into_iter().filter(|&it| !is_four_of_a_kind(it));
        let mut ranks: Ranks = [0; 128];
        ranks.iter_mut().zip(staying.flat_map(u32::to_le_bytes)).for_each(|(to, rank)| *to = rank);
        Self::pack(&ranks)
    }

    /// How far it looks from a win: the places where the rank changes, and more for the ranks left.
    pub(super) fn disorder(&self) -> u16 {
        let ranks = self.deals().map(u32::to_le_bytes);
        let ranks = ranks.as_flattened();
        let changes = ranks.windows(2).filter(|pair| pair[0] != pair[1]).count();
        (changes + ranks.iter().filter(|&&rank| rank != 0).count() / 4) as u16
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
