//! From a deal's number to the first table.

use super::{Description, FaceUp, Goal, Shuffle, Starter, Tableau};
use crate::games::{
    cards::{Card, Deck, Rank, Suit},
    solitaire::{DECK, Table},
};

impl Description {
    /// The deal to offer for a random number. Microsoft's are from the million that players know.
    pub fn deal_for(&self, random: u32) -> u32 {
        match self.shuffle {
            Shuffle::Parlour => random,
            Shuffle::Microsoft => random.wrapping_sub(1) % 1_000_000 + 1,
        }
    }

    pub(super) fn lay_out(&self, deck: Deck) -> Table {
        let piles = self.piles();
        let mut table = Table::new(deck, piles.tableau.end);
        if let Goal::Chain { starter: Starter::AceOfSpades } = self.goal {
            let ace = Card::new(Rank::ACE, Suit::Spades);
            let others = table.pile(DECK).cards().iter().copied().filter(|&card| card != ace);
            *table.pile_mut(DECK) = others.collect();
            table.pile_mut(piles.waste.start).push(ace.turned(true));
        }
        let ones = vec![1; piles.tableau.len()];
        let heights = if let Tableau::Columns(heights) = self.tableau { heights } else { &ones };
        for row in 0..heights.iter().copied().max().unwrap_or(0) {
            for (pile, &height) in piles.tableau.clone().zip(heights).filter(|it| row < *it.1) {
                let is_face_up = match (self.face_up, self.tableau) {
                    (FaceUp::All, _) => true,
                    (FaceUp::Last(count), Tableau::Columns(_)) => row + count >= height,
                    (FaceUp::Last(_), Tableau::Rows(_)) => false,
                };
                if let Some(card) = table.pile_mut(DECK).pop() {
                    table.pile_mut(pile).push(card.turned(is_face_up));
                }
            }
        }
        self.turn_free_cards_up(&mut table);
        table.deal(piles.cells.take(self.filled_cells).chain(piles.turned));
        if let Goal::Chain { starter: Starter::NextCard } = self.goal {
            table.deal(piles.waste);
        }
        table
    }

    pub(super) fn turn_free_cards_up(&self, table: &mut Table) {
        for pile in self.piles().tableau {
            let is_face_down = table.pile(pile).top().is_some_and(|card| !card.is_face_up());
            if is_face_down && !self.is_covered(table, pile) {
                table.pile_mut(pile).turn_top_up();
            }
        }
    }
}

/// The order that Windows' FreeCell gives a deal's number.
pub(super) fn microsoft(deal: u32) -> Deck {
    let ranks = (1..=13).filter_map(Rank::new);
    let mut left: Vec<Card> =
        ranks.flat_map(|rank| Suit::ALL.map(|suit| Card::new(rank, suit))).collect();
    let (mut state, mut dealt): (u32, Vec<Card>) = (deal, Vec::new());
    while !left.is_empty() {
        state = state.wrapping_mul(214_013).wrapping_add(2_531_011) % (1 << 31);
        dealt.push(left.swap_remove((state >> 16) as usize % left.len()));
    }
    Deck::in_order(dealt)
}
