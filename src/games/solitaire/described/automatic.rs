//! Moves that need no thought. Nothing here looks at a hidden card.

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
        let count = usize::from(self.ranks);
        let mut whole = columns.filter(|&pile| self.reach(table, pile) == count);
        whole.find_map(|pile| self.move_home(table, Grip { pile, count }))
    }

    /// A move home that can cost nothing. With three drawn, taking from the waste changes what the
    /// deck shows, so that is left to the player.
    pub fn safe_move_home(&self, table: &Table) -> Option<Move> {
        // Where a king may need an ace, and that ace a two, no card is ever spare.
        if self.wraps || !matches!(self.goal, Goal::Foundations { .. }) {
            return None;
        }
        let (piles, heights) = (self.piles(), self.lowest_foundations(table));
        let sources =
            piles.tableau.chain(piles.cells).chain(piles.waste.filter(|_| self.drawn() == 1));
        let is_spare = |card: Card| self.is_spare(heights, card);
        let mut spare = sources.filter(|&pile| table.pile(pile).top().is_some_and(is_spare));
        spare.find_map(|pile| self.move_home(table, Grip::top(pile)))
    }

    /// For each suit, the rank up to which all its cards are home.
    fn lowest_foundations(&self, table: &Table) -> [u8; 4] {
        let (mut begun, mut lowest) = ([0; 4], [u8::MAX; 4]);
        for top in self.piles().foundations.filter_map(|pile| table.pile(pile).top()) {
            let suit = top.suit() as usize;
            begun[suit] += 1;
            lowest[suit] = top.rank().number().min(lowest[suit]);
        }
        std::array::from_fn(|suit| if begun[suit] == self.decks { lowest[suit] } else { 0 })
    }

    /// Whether no column can need this card: all that could lie on it is home, and so is all that
    /// could lie on that, if it came back. Its twin in a double deck can go as well.
    fn is_spare(&self, heights: [u8; 4], card: Card) -> bool {
        let rank = card.rank().number();
        let is_within = |suit: Suit, ranks: u8| heights[suit as usize] + ranks >= rank;
        // An ace needs nothing to lie on, unless it can carry other cards there.
        let is_low = rank == 2 && self.together != Together::Anything && self.decks == 1;
        let is_unneeded = |suit: Suit| match self.build {
            Build::Suit => true,
            Build::Alternate if suit.is_red() == card.suit().is_red() => is_within(suit, 2),
            Build::Alternate | Build::Any => is_within(suit, 1),
        };
        is_within(card.suit(), 1) && (is_low || Suit::ALL.into_iter().all(is_unneeded))
    }

    /// The next move home, once every card is face up and nothing but such moves is needed to win.
    pub fn finishing_move(&self, table: &Table) -> Option<Move> {
        // With no limit to the passes, the finish may also go through the deck.
        if let Some(klondike) = self.klondike() {
            return klondike.finishing_move(table);
        }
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
