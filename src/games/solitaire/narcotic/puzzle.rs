//! "Win in 3": a few cards at a choice, and one line that clears them in time.

use super::{
    CLEARED, DeckSize, Narcotic, Rules, Solver, Verdict,
    choice::{past_choices, same_ranks},
    order::Order,
    piles::Piles,
};
use crate::games::{
    cards::{Deck, Rank},
    history::{History, State},
    solitaire::{Grip, Move, Refusal, Solitaire, Table, Variation, Way, Ways},
};

/// A short deck whose first pass has been dealt out, and which must be cleared in so many more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub passes: u32,
}

/// More than these at the opening are too many to think through.
const MOST_DECKS: usize = 4;

const WAYS: [Way; 5] = [
    Way { id: "win-2", label: "Win in 2" },
    Way { id: "win-3", label: "Win in 3" },
    Way { id: "win-4", label: "Win in 4" },
    Way { id: "win-5", label: "Win in 5" },
    Way { id: "win-6", label: "Win in 6" },
];

impl Puzzle {
    pub const RULES: Narcotic = Narcotic { rules: Rules::Standard, size: DeckSize::Four };
    pub const WAYS: Ways = &[
        &Self { passes: 2 },
        &Self { passes: 3 },
        &Self { passes: 4 },
        &Self { passes: 5 },
        &Self { passes: 6 },
    ];

    /// The one right line, if this deal makes a puzzle. It opens on a choice, takes every pass
    /// allowed, and is not found by making every move.
    pub fn solution(self, deal: u32) -> Option<Vec<Move>> {
        let table = self.set_up(self.deck().shuffled(deal));
        let choices = Self::RULES.choices(&table);
        if !(2..=MOST_DECKS).contains(&choices.len()) || !table.pile(CLEARED).is_empty() {
            return None;
        }
        let orders = choices.iter().map(|choice| Order::at_start_of_pass(&choice.gathered));
        let piles = &mut Piles::new(Rules::Standard);
        if orders.map(|order| count_wins(piles, &order, self.passes)).sum::<u32>() != 1 {
            return None;
        }
        let Verdict::Won(win) = Solver::new(Self::RULES, &table).finish() else { return None };
        let mut plain = table;
        while !self.is_over(&plain) {
            let mv = Self::RULES.plain_move(&plain);
            self.apply(&mut plain, mv);
        }
        (win.pass == self.last_pass() && !self.is_won(&plain)).then_some(win.moves)
    }

    /// The first was dealt out before the puzzle began.
    pub fn last_pass(self) -> u32 {
        self.passes + 1
    }

    /// Whether the last pass has been dealt out, or the cards are cleared.
    pub fn is_over(self, table: &Table) -> bool {
        self.is_won(table)
            || (table.pass() >= self.last_pass() && self.deck_move(table) == Move::Gather)
    }

    /// The number of moves that lead to the choice at which the game left the solution.
    pub fn wrong_turn(history: &History<Solitaire>, solution: &[Move]) -> Option<usize> {
        let mut game = history.state_at(0);
        let played = solution
            .iter()
            .map_while(|mv| Some((mv, game.play(mv).ok().map(|()| game.table().clone())?)));
        let gathered = played.filter(|&(&mv, _)| mv == Move::Gather).map(|(_, table)| table);
        let right: Vec<Table> = gathered.collect();
        let mut passes = history.landmarks().skip(1).zip(&right);
        if let Some(((wrong, _), _)) =
            passes.find(|((_, ours), right)| !same_ranks(ours.table(), right))
        {
            let mut choices = past_choices(Self::RULES, history).map(|(moves, _)| moves);
            return choices.find(|&moves| moves < wrong);
        }
        // A pair that is stacked by hand may put the right deck out of reach before the Gather.
        let (table, (start, _)) = (history.now().table(), history.landmarks().next_back()?);
        let (wanted, choices) = (right.get(table.pass() as usize - 1)?, Self::RULES.choices(table));
        if choices.is_empty() || choices.iter().any(|it| same_ranks(&it.gathered, wanted)) {
            return None;
        }
        let is_dealt_out =
            |&moves: &usize| Self::RULES.deck_move(history.state_at(moves).table()) == Move::Gather;
        (start..history.cursor()).find(is_dealt_out)
    }
}

/// The series of decks, from this one, that clear the cards within so many passes.
fn count_wins(piles: &mut Piles, order: &Order, passes: u32) -> u32 {
    if order.clears() || passes == 1 {
        return order.clears().into();
    }
    let next: Vec<Order> = piles.endings(order).collect();
    let distinct = next.iter().enumerate().filter(|&(n, order)| !next[..n].contains(order));
    distinct.map(|(_, order)| count_wins(piles, order, passes - 1)).sum()
}

impl Variation for Puzzle {
    fn name(&self) -> &'static str {
        "Puzzles"
    }

    fn way(&self) -> Way {
        WAYS[self.passes.clamp(2, 6) as usize - 2]
    }

    fn deck(&self) -> Deck {
        Deck::up_to(Rank::new(if self.passes == 2 { 3 } else { 4 }).unwrap_or(Rank::KING))
    }

    fn set_up(&self, deck: Deck) -> Table {
        let mut table = Self::RULES.set_up(deck);
        Self::RULES.play_out_pass(&mut table);
        table
    }

    fn check(&self, table: &Table, mv: Move) -> Result<(), Refusal> {
        Refusal::unless(!self.is_over(table), "No passes are left. Try again.")?;
        Self::RULES.check(table, mv)
    }

    fn apply(&self, table: &mut Table, mv: Move) {
        Self::RULES.apply(table, mv);
    }

    fn reach(&self, table: &Table, pile: usize) -> usize {
        Self::RULES.reach(table, pile)
    }

    fn destination(&self, table: &Table, grip: Grip) -> Result<usize, Refusal> {
        Self::RULES.destination(table, grip)
    }

    fn deck_move(&self, table: &Table) -> Move {
        Self::RULES.deck_move(table)
    }

    fn is_won(&self, table: &Table) -> bool {
        Self::RULES.is_won(table)
    }
}
