//! The board for games in which cards go to the waste, each a rank from the last.

use super::{
    board::{Board, Step, bits},
    heap::Heap,
    style::Style,
};
use crate::games::solitaire::{DECK, Table, described::Description};

#[derive(Clone, Copy)]
struct Position {
    /// The heap's cards that are left, and those of them that nothing lies on.
    left: u64,
    free: u64,
    /// The rank on top of the waste, from 0.
    rank: u8,
    draws: u8,
    /// How many of each rank are left.
    counts: [i8; 13],
}

pub struct Chains {
    heap: Heap,
    style: Style,
    wraps: bool,
    /// The rank that each draw shows.
    shown: Vec<u8>,
    /// For each rank, the heap's cards that can follow it.
    followers: [u64; 13],
    at: Position,
    kept: Vec<Position>,
}

impl Chains {
    pub fn new(game: &Description, table: &Table, style: Style) -> Self {
        let (heap, wraps) = (Heap::of(game, table), game.wraps);
        let draws = table.pile(DECK).cards().rchunks(game.drawn());
        let rank = table.pile(game.piles().waste.start).rank().map_or(0, |it| it.number() - 1);
        let followers = std::array::from_fn(|rank: usize| {
            let [below, above] = [12, 1].map(|by| heap.of_rank[(rank + by) % 13]);
            match rank {
                0 if !wraps => above,
                12 if !wraps => below,
                _ => below | above,
            }
        });
        let (left, counts) = (heap.cards, heap.of_rank.map(|cards| cards.count_ones() as i8));
        Self {
            style,
            wraps,
            shown: draws.map(|cards| cards[0].rank().number() - 1).collect(),
            followers,
            at: Position { left, free: heap.free(left, left), rank, draws: 0, counts },
            kept: Vec::new(),
            heap,
        }
    }

    /// Drawing sooner or further could gain nothing, so a step draws just until its card fits.
    fn draws_for(&self, card: usize) -> Option<usize> {
        let to_come = self.shown[usize::from(self.at.draws)..].iter();
        let mut tops = std::iter::once(&self.at.rank).chain(to_come);
        tops.position(|&top| self.followers[usize::from(top)] & 1 << card != 0)
    }

    /// A card that covers nothing can change places, in any win, with another free card of its rank.
    fn can_wait(&self, card: usize) -> bool {
        let covers_nothing = |card: usize| self.heap.beneath[card] == 0;
        let mut others = bits(self.at.free & self.heap.of_rank[card % 13]);
        covers_nothing(card) && others.any(|other| other < card || !covers_nothing(other))
    }

    /// Whether each card that is left could have a card of its own to follow.
    fn could_all_follow(&self) -> bool {
        let mut spare = self.at.counts;
        spare[usize::from(self.at.rank)] += 1;
        for &rank in &self.shown[usize::from(self.at.draws)..] {
            spare[usize::from(rank)] += 1;
        }
        let [king, ace] = [12, 0].map(|rank| if self.wraps { spare[rank] } else { 0 });
        (0..13).all(|rank| {
            let lacking = self.at.counts[rank] - if rank == 0 { king } else { spare[rank - 1] };
            if rank == 12 {
                return lacking <= ace;
            }
            spare[rank + 1] -= lacking.max(0);
            spare[rank + 1] >= 0
        })
    }

    /// Whether one chain could take all the ranks that are left, were every card free. Each card
    /// but the last has two neighbours in it, and that fixes how often each two ranks must meet.
    fn could_be_one_chain(&self) -> bool {
        let (counts, first) = (self.at.counts.map(i32::from), usize::from(self.at.rank));
        let could_end_on = |last: usize| {
            let ends =
                |rank: usize| 2 * counts[rank] + i32::from(rank == first) - i32::from(rank == last);
            let corner = (0..13).rev().fold(0, |sum, rank| ends(rank) - sum) / 2;
            let mut meetings = corner;
            let mut breaks = 0;
            (self.wraps || corner == 0)
                && (0..13).all(|rank| {
                    breaks += i32::from(meetings == 0 && ends(rank) > 0);
                    meetings = ends(rank) - meetings;
                    meetings >= 0 && breaks <= 1
                })
        };
        (0..13).any(|last| counts[last] > 0 && could_end_on(last))
    }
}

impl Board for Chains {
    fn list_steps(&self, steps: &mut Vec<Step>) {
        let is_playable = |&card: &usize| !self.can_wait(card) && self.draws_for(card).is_some();
        let playable = bits(self.at.free).filter(is_playable);
        steps.extend(playable.map(|card| Step::Chain { card: card as u8 }));
    }

    fn forced_step(&self) -> Option<Step> {
        None
    }

    fn take(&mut self, step: Step) {
        let Step::Chain { card } = step else { return };
        self.at.draws += self.draws(step) as u8;
        let at = &mut self.at;
        (at.left, at.rank) = (at.left ^ 1 << card, card % 13);
        at.free = at.free & at.left | self.heap.free(self.heap.beneath[usize::from(card)], at.left);
        at.counts[usize::from(at.rank)] -= 1;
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
        self.at.left == 0
    }

    fn is_hopeless(&self) -> bool {
        let has_draws = usize::from(self.at.draws) < self.shown.len();
        if has_draws { !self.could_all_follow() } else { !self.could_be_one_chain() }
    }

    /// It is exact.
    fn key(&self) -> u64 {
        self.at.left | u64::from(self.at.rank + 1) << 52
    }

    fn lateness(&self) -> u16 {
        self.at.draws.into()
    }

    fn cost(&self) -> i32 {
        let (style, at) = (&self.style, &self.at);
        let lumps: i32 = at.counts.iter().map(|&count| i32::from(count * count)).sum();
        style.card * at.left.count_ones() as i32
            + style.digging * self.heap.covering(at.left)
            + style.lumps * lumps
            + style.used * i32::from(at.draws)
    }

    fn region(&self) -> u16 {
        self.at.left.count_ones() as u16
    }

    fn draws(&self, step: Step) -> usize {
        let Step::Chain { card } = step else { return 0 };
        self.draws_for(card.into()).unwrap_or(0)
    }
}
