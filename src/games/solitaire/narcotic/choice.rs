//! The one real choice of a pass: which moves to make before the Gather.

use super::{Narcotic, PILES, order::Order};
use crate::games::{
    cards::Rank,
    history::History,
    solitaire::{DECK, Grip, Move, Solitaire, Table, Variation},
};

/// One way to end a pass.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The moves to make, the Gather last.
    pub moves: Vec<Move>,
    /// The table after the Gather.
    pub gathered: Table,
}

impl Narcotic {
    /// Whether the deck has run out with a pair showing.
    pub fn is_choice(self, table: &Table) -> bool {
        self.deck_move(table) == Move::Gather && self.pairs(table).next().is_some()
    }

    /// The next move, unless it is a choice or the game is won.
    pub fn forced_move(self, table: &Table) -> Option<Move> {
        (!self.is_won(table) && !self.is_choice(table)).then(|| self.plain_move(table))
    }

    /// Whether the pass can now be ended in ways that give different decks.
    pub(crate) fn is_real_choice(self, table: &Table) -> bool {
        self.is_choice(table) && self.choices(table).len() > 1
    }

    /// The next move at the quick pace, unless it is a real choice or the game is won.
    #[doc(hidden)]
    pub fn quick_move(self, table: &Table) -> Option<Move> {
        (!self.is_won(table) && !self.is_real_choice(table)).then(|| self.plain_move(table))
    }

    /// The table that these moves lead to, at their first Gather.
    #[doc(hidden)]
    pub fn gathered_by(self, table: &Table, moves: &[Move]) -> Option<Table> {
        let mut gathered = table.clone();
        let last = moves.iter().position(|&mv| mv == Move::Gather)?;
        moves[..=last].iter().for_each(|&mv| self.apply(&mut gathered, mv));
        Some(gathered)
    }

    /// The ways to end the pass that give different decks, those with fewest moves first.
    /// There are none until the deck has run out.
    pub fn choices(self, table: &Table) -> Vec<Choice> {
        if self.is_won(table) || self.deck_move(table) != Move::Gather {
            return Vec::new();
        }
        let mut choices: Vec<Choice> = Vec::new();
        let mut reached: Vec<(Table, Vec<Move>)> = vec![(table.clone(), Vec::new())];
        let mut visited = 0;
        while let Some((table, moves)) = reached.get(visited).cloned() {
            visited += 1;
            let after = |mv: Move| {
                let mut next = table.clone();
                self.apply(&mut next, mv);
                (next, [&moves[..], &[mv]].concat())
            };
            for (from, to) in self.pairs(&table) {
                let next = after(Move::Shift { grip: Grip::top(from), to });
                if !reached.iter().any(|(seen, _)| same_ranks(seen, &next.0)) {
                    reached.push(next);
                }
            }
            let (gathered, moves) = after(Move::Gather);
            if !choices.iter().any(|choice| same_ranks(&choice.gathered, &gathered)) {
                choices.push(Choice { moves, gathered });
            }
        }
        choices
    }

    /// Makes the forced moves up to the end of this pass, and returns them.
    pub(crate) fn play_out_pass(self, table: &mut Table) -> Vec<Move> {
        let mut moves: Vec<Move> = Vec::new();
        while let Some(mv) = self.forced_move(table).filter(|&mv| mv != Move::Gather) {
            self.apply(table, mv);
            moves.push(mv);
        }
        moves
    }
}

pub(crate) fn same_ranks(a: &Table, b: &Table) -> bool {
    fn ranks(table: &Table, pile: usize) -> impl Iterator<Item = Rank> {
        table.pile(pile).cards().iter().map(|card| card.rank())
    }
    (DECK..PILES.end).all(|pile| ranks(a, pile).eq(ranks(b, pile)))
}

/// The earlier pass that began with the same order of ranks as this one, if any.
pub fn repeated_pass(history: &History<Solitaire>) -> Option<u32> {
    let left = |table: &Table| (DECK..PILES.end).map(|pile| table.pile(pile).len()).sum::<usize>();
    let mut starts = history.landmarks().rev().map(|(_, game)| game.table());
    let current = starts.next()?;
    let order = Order::at_start_of_pass(current);
    starts
        .take_while(|earlier| left(earlier) == left(current))
        .find(|earlier| Order::at_start_of_pass(earlier) == order)
        .map(Table::pass)
}

/// The next move at the quick pace. It waits where a pass repeats, as a loop may have no choice.
#[doc(hidden)]
pub fn quick_follow_up(history: &History<Solitaire>) -> Option<Move> {
    let is_gathered = history.landmarks().next_back()?.0 == history.cursor();
    let mv = Narcotic::of(history.now()).quick_move(history.now().table());
    mv.filter(|_| !is_gathered || repeated_pass(history).is_none())
}

/// The number of moves that lead to the latest real choice in an earlier pass.
pub fn last_choice(narcotic: Narcotic, history: &History<Solitaire>) -> Option<usize> {
    past_choices(narcotic, history).next().map(|(moves, _)| moves)
}

/// Each real choice in an earlier pass, the latest first, after the moves that lead to it.
pub(crate) fn past_choices(
    narcotic: Narcotic,
    history: &History<Solitaire>,
) -> impl Iterator<Item = (usize, Table)> {
    history.landmarks().rev().skip(1).filter_map(move |(start, game)| {
        let mut table = game.table().clone();
        let mut moves = start;
        // The moves as they were played: their order may differ from that of plain play.
        while narcotic.deck_move(&table) != Move::Gather {
            narcotic.apply(&mut table, history.entries().get(moves)?.mv);
            moves += 1;
        }
        narcotic.is_real_choice(&table).then_some((moves, table))
    })
}
