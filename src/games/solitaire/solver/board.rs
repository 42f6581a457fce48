//! What the search knows of a game. Each family of games has a board with a packed position of its own.

use super::{chains::Chains, columns::Columns, pairs::Pairs, style::Style};
use crate::games::solitaire::{
    Table,
    described::{Description, Goal},
};

/// A move that names its card by [`Card::index`](crate::games::cards::Card::index). If that card is
/// in the deck, the step includes the draws that bring it up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Deal,
    /// Piles are counted from the first cell, and on through the columns.
    Shift {
        card: u8,
        from: Source,
        to: u8,
    },
    Home {
        card: u8,
        from: Source,
    },
    Chain {
        card: u8,
    },
    /// A king is its own partner.
    Pair {
        card: u8,
        partner: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Pile(u8),
    Deck,
    Foundation,
}

/// One position, which can be played on from and brought back.
pub trait Board {
    /// Adds the steps worth trying. Unless the style is bold, a win that exists begins with one of them.
    fn list_steps(&self, steps: &mut Vec<Step>);

    /// A step that the rules demand, or that cannot cost a win.
    fn forced_step(&self) -> Option<Step>;

    fn take(&mut self, step: Step);

    /// Keeps the position, and gives the number by which to recall it. The first is 0.
    fn keep(&mut self) -> usize;

    fn recall(&mut self, kept: usize);

    /// Forgets all that were kept but the first, and recalls that.
    fn start_over(&mut self);

    fn is_won(&self) -> bool;

    /// Whether a quick look proves that it cannot be won.
    fn is_hopeless(&self) -> bool {
        false
    }

    /// Never 0. Positions with one key are the same, but for their lateness.
    fn key(&self) -> u64;

    /// How far the deck has been played. Drawing turns a position into any later one with its key,
    /// so only the earliest need be searched.
    fn lateness(&self) -> u16 {
        0
    }

    /// A guess at how far off a win is.
    fn cost(&self) -> i32;

    /// Costs are compared only within a stage, since using the deck up makes any table look different.
    fn stage(&self) -> usize {
        0
    }

    /// Positions in one region have come equally far, as when they differ by moves that can be taken back.
    fn region(&self) -> u16 {
        0
    }

    /// How many taps on the deck a step includes.
    fn draws(&self, _step: Step) -> usize {
        0
    }

    /// Takes a step and all that it forces.
    fn play(&mut self, step: Step) {
        self.take(step);
        self.settle();
    }

    fn settle(&mut self) {
        while let Some(step) = self.forced_step() {
            self.take(step);
        }
    }
}

pub fn board_for(game: &Description, table: &Table, style: Style) -> Box<dyn Board> {
    match game.goal {
        Goal::Foundations { .. } | Goal::WholeSuits => Box::new(Columns::new(game, table, style)),
        Goal::Chain { .. } => Box::new(Chains::new(game, table, style)),
        Goal::Pairs => Box::new(Pairs::new(game, table, style)),
    }
}

/// The numbers of the bits that are set, lowest first.
pub fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        bit
    })
}
