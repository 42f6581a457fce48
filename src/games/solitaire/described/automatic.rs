//! Moves that need no thought, and tables that have none left. Nothing here looks at a hidden card.

use super::{Build, Description, Goal, Role, Together};
use crate::games::{
    cards::{Card, Suit},
    solitaire::{Grip, Move, Table, Variation},
};

impl Description {
    pub fn allowed_moves(&self, table: &Table) -> Vec<Move> {
        let piles = 0..table.piles().len();
        let mut moves = vec![self.deck_move(table)];
        for pile in piles.clone() {
            for count in 1..=self.reach(table, pile) {
                let others = piles.clone().filter(|&to| to != pile);
                moves.extend(others.map(|to| Move::Shift { grip: Grip { pile, count }, to }));
            }
        }
        moves.retain(|&mv| self.check(table, mv).is_ok());
        moves
    }

    fn move_home(&self, table: &Table, grip: Grip) -> Option<Move> {
        let mut moves = self.piles().foundations.map(|to| Move::Shift { grip, to });
        moves.find(|&mv| self.check(table, mv).is_ok())
    }

    /// A whole suit, which the rules send away.
    pub fn finished_suit(&self, table: &Table) -> Option<Move> {
        let columns = self.piles().tableau.filter(|_| self.goal == Goal::WholeSuits);
        let mut whole = columns.filter(|&pile| self.reach(table, pile) == 13);
        whole.find_map(|pile| self.move_home(table, Grip { pile, count: 13 }))
    }

    /// A move home that can cost nothing. With three drawn, taking from the waste changes what the
    /// deck shows, so that is left to the player.
    pub fn safe_move_home(&self, table: &Table) -> Option<Move> {
        let piles = self.piles();
        let sources =
            piles.tableau.chain(piles.cells).chain(piles.waste.filter(|_| self.drawn() == 1));
        let mut spare = sources
            .filter(|&pile| table.pile(pile).top().is_some_and(|card| self.is_spare(table, card)));
        spare.find_map(|pile| self.move_home(table, Grip::top(pile)))
    }

    /// Whether no column can need this card: all that could lie on it is home, and so is all that
    /// could lie on that, if it came back.
    fn is_spare(&self, table: &Table, card: Card) -> bool {
        let rank = usize::from(card.rank().number());
        let is_home_up_to = |suit: Suit, rank: usize| {
            let piles = self.piles().foundations.map(|pile| table.pile(pile));
            let high_enough = piles.filter(|it| it.suit() == Some(suit) && it.len() >= rank);
            rank == 0 || high_enough.count() >= usize::from(self.decks * 4 / self.suits)
        };
        // An ace needs nothing to lie on, unless it can carry other cards there.
        let always_spare =
            if self.together == Together::Anything || self.decks > 1 { 1 } else { 2 };
        rank <= always_spare
            || Suit::ALL.into_iter().all(|suit| match self.build {
                Build::Suit => suit != card.suit() || is_home_up_to(suit, rank - 1),
                Build::Alternate if suit.is_red() == card.suit().is_red() => {
                    is_home_up_to(suit, rank - 2)
                }
                Build::Alternate | Build::Any => is_home_up_to(suit, rank - 1),
            })
    }

    /// The next move home, once every card is face up and nothing but such moves is needed to win.
    pub fn finishing_move(&self, table: &Table) -> Option<Move> {
        let lowest_home = |table: &Table| {
            let sources =
                (0..table.piles().len()).filter(|&pile| self.role(pile) != Role::Foundation);
            let moves = sources.filter_map(|pile| {
                Some((table.pile(pile).rank(), self.move_home(table, Grip::top(pile))?))
            });
            moves.min_by_key(|&(rank, _)| rank).map(|(_, mv)| mv)
        };
        if table.piles().iter().any(|pile| pile.face_up_count() < pile.len()) {
            return None;
        }
        let (first, mut table) = (lowest_home(table)?, table.clone());
        while let Some(mv) = lowest_home(&table) {
            self.apply(&mut table, mv);
        }
        self.is_won(&table).then_some(first)
    }

    /// A plain move to show a newcomer: cards that go home or onto another, or else the deck.
    pub fn example_move(&self, table: &Table) -> Option<Move> {
        let is_plain = |mv: &Move| matches!(*mv, Move::Shift { to, .. } if self.role(to) == Role::Foundation || !table.pile(to).is_empty());
        let moves = self.allowed_moves(table);
        moves.iter().copied().find(is_plain).or(moves.first().copied())
    }
}
