//! Piles as chains of cards that never change. A position is then just its top cards, and each of
//! those knows its whole pile's key and cost.

use super::{
    Columns,
    kinds::{CLUBS, Kinds},
};
use crate::games::solitaire::described::Together;

/// The floor's kind, which is no card's.
pub const FLOOR: u8 = 63;

/// A card in a pile, or the floor beneath one.
#[derive(Clone, Copy, Default)]
pub struct Laid {
    pub card: u8,
    pub kind: u8,
    /// 0 for the floor.
    pub height: u8,
    /// How many cards could be picked up together, if this were the top.
    pub run: u8,
    /// The kind of the lowest of those.
    pub base: u8,
    /// Where in [`Columns::laid`] the card beneath it is.
    pub under: u32,
    pub is_cell: bool,
    /// The rest are of this card and all beneath it.
    pub cost: i32,
    /// Like `key`, without the cards on top that a move could have put there.
    pub region: u16,
    pub kinds: Kinds,
    pub key: u64,
}

impl Laid {
    pub fn bit(&self) -> Kinds {
        1 << self.kind
    }
}

/// Scatters a number's bits, as SplitMix64 does.
pub fn scatter(number: u64) -> u64 {
    let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ number >> 31
}

impl Columns {
    pub(super) fn top(&self, pile: usize) -> &Laid {
        &self.laid[self.at.tops[pile] as usize]
    }

    pub(super) fn under(&self, laid: &Laid) -> &Laid {
        &self.laid[laid.under as usize]
    }

    #[inline]
    pub(super) fn set_top(&mut self, pile: usize, index: u32) {
        let (old, new) = (*self.top(pile), self.laid[index as usize]);
        let at = &mut self.at;
        at.key = at.key.wrapping_sub(old.key).wrapping_add(new.key);
        at.cost += new.cost - old.cost;
        at.empty = at.empty & !(1 << pile) | u32::from(new.height == 0) << pile;
        at.region = at.region.wrapping_sub(old.region).wrapping_add(new.region);
        at.touched |= 1 << pile;
        at.tops[pile] = index;
    }

    pub(super) fn put(&mut self, pile: usize, card: u8, is_on_face_down: bool) {
        let (under, kind) = (*self.top(pile), self.kinds[usize::from(card)]);
        let is_seated = !is_on_face_down && under.bit() & self.parents[usize::from(kind)] != 0;
        let is_in_suit = !is_on_face_down && under.kind == kind + 4;
        let is_joined = match self.game.together {
            Together::Anything => !is_on_face_down,
            Together::RunOfOneSuit => is_in_suit,
            Together::OneCard | Together::Run => is_seated,
        };
        let cost = self.cost_on(&under, kind, is_seated, is_joined)
            + i32::from(is_on_face_down) * self.style.face_down;
        let key = scatter(under.key ^ (u64::from(kind) << 2 | u64::from(is_on_face_down) << 1 | 1));
        self.laid.push(Laid {
            card,
            kind,
            height: under.height + 1,
            run: if is_joined { under.run + 1 } else { 1 },
            base: if is_joined && under.height > 0 { under.base } else { kind },
            under: self.at.tops[pile],
            is_cell: under.is_cell,
            cost: under.cost + cost,
            kinds: under.kinds | 1 << kind,
            key,
            region: if is_seated || under.height == 0 { under.region } else { key as u16 },
        });
        self.set_top(pile, self.laid.len() as u32 - 1);
    }

    fn cost_on(&self, under: &Laid, kind: u8, is_seated: bool, is_joined: bool) -> i32 {
        let (style, rank) = (&self.style, i32::from(kind / 4));
        if under.is_cell {
            return style.card + style.cell + style.cell_rank * rank / 4;
        }
        if under.height == 0 {
            let is_king = self.kings & 1 << kind != 0;
            return style.card + if is_king { style.king_on_floor } else { style.on_floor };
        }
        let lower = under.kinds & ((1 << (kind & !3)) - 1);
        let covering = style.over_each_lower * lower.count_ones() as i32
            + style.over_own_suit * i32::from(lower & CLUBS << (kind % 4) != 0);
        let lie = if is_seated {
            style.seated_over_lower * i32::from(lower != 0) + style.off_suit * i32::from(!is_joined)
        } else {
            let parents = self.parents[usize::from(kind)];
            let is_trapped = under.kinds & parents == parents;
            style.loose
                + style.loose_rank * rank / 4
                + style.loose_over_lower * i32::from(lower != 0)
                + style.over_parents * i32::from(is_trapped)
        };
        style.card + covering + lie
    }
}
