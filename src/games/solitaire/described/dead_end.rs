//! Tables from which nothing more can come. The proof looks at no card that the player has not seen.

use super::{Description, Stock};
use crate::games::solitaire::{DECK, Table, Variation, klondike};

/// With more ways than this to shuffle the same cards about, nothing is claimed.
const MOST_TABLES: usize = 60;

impl Description {
    /// Whether it is proved that no moves can turn a card up, take one from the deck or clear one away.
    pub fn is_dead_end(&self, table: &Table) -> bool {
        if let Some(klondike) = self.klondike() {
            return klondike::solver::is_dead_end(klondike, table);
        }
        let work_left = self.work_left(table);
        let has_no_limit = matches!(self.stock, Stock::Draw { passes: None, .. });
        let mut reached: Vec<Table> = vec![table.clone()];
        let mut visited = 0;
        while let Some(from) = reached.get(visited).cloned() {
            for mv in self.allowed_moves(&from) {
                let mut next = from.clone();
                self.apply(&mut next, mv);
                let is_progress =
                    self.work_left(&next).iter().zip(work_left).any(|(&now, was)| now < was);
                if is_progress || reached.len() > MOST_TABLES {
                    return false;
                }
                let covers = |other: &Table| {
                    other.piles() == next.piles() && (has_no_limit || other.pass() <= next.pass())
                };
                if !reached.iter().any(covers) {
                    reached.push(next);
                }
            }
            visited += 1;
        }
        !self.is_won(table)
    }

    /// The cards that are still in play, those never seen, and those in the deck and the waste.
    fn work_left(&self, table: &Table) -> [usize; 3] {
        let (piles, count) = (self.piles(), |pile: usize| table.pile(pile).len());
        let face_down = |pile: usize| count(pile) - table.pile(pile).face_up_count();
        let undrawn = if table.pass() == 1 { count(DECK) } else { 0 };
        let stock = self.cards_in_deck(table) + piles.waste.map(count).sum::<usize>();
        let held: usize =
            piles.cells.map(count).sum::<usize>() + if self.builds() { stock } else { 0 };
        [
            self.cards_in_tableau(table) + held,
            undrawn + piles.tableau.map(face_down).sum::<usize>(),
            stock,
        ]
    }
}
