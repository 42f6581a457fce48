use super::{Rules, order::Order, piles::Piles, seen::Seen};
use crate::games::cards::Deck;

/// What becomes of a deck when every move there is gets made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlainFate {
    /// If not, it goes round for ever.
    pub won: bool,
    /// Passes completed at the win, or when an order of ranks first comes back.
    pub passes: u32,
}

impl PlainFate {
    pub fn of(deck: &Deck, rules: Rules) -> Self {
        let mut order = Order::of(deck.cards().iter());
        let (mut piles, mut seen) = (Piles::new(rules), Seen::new());
        while seen.insert(&order, None) {
            if order.clears() {
                return Self { won: true, passes: seen.len() };
            }
            order = piles.play_plainly(&order);
        }
        Self { won: false, passes: seen.len() }
    }
}
