//! A game's cards in an order that someone has written down.

use super::Description;
use crate::games::{
    cards::{Card, Deck, UnknownCard},
    solitaire::Variation,
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadDeck {
    #[error(transparent)]
    Unknown(#[from] UnknownCard),
    #[error("the card {} is not in this game's deck", .0.code())]
    Stranger(Card),
    #[error("the card {} appears twice", .0.code())]
    Twice(Card),
    #[error("the card {} appears more than {} times", .0.code(), .1)]
    TooOften(Card, usize),
    #[error("the deck is short: {0} of {1} cards")]
    Short(usize, usize),
}

impl Description {
    /// Each code is a card, as in `TH`. The first is dealt first.
    pub fn read_deck(&self, codes: &[&str]) -> Result<Deck, BadDeck> {
        let whole = self.deck();
        let (mut left, mut cards): (Vec<Card>, Vec<Card>) = (whole.cards().into(), Vec::new());
        for code in codes {
            let card: Card = code.parse()?;
            let is_it = |other: &Card| (other.rank(), other.suit()) == (card.rank(), card.suit());
            let Some(place) = left.iter().position(is_it) else {
                return Err(match cards.iter().filter(|it| is_it(it)).count() {
                    0 => BadDeck::Stranger(card),
                    1 => BadDeck::Twice(card),
                    copies => BadDeck::TooOften(card, copies),
                });
            };
            cards.push(left.remove(place));
        }
        if left.is_empty() {
            Ok(Deck::in_order(cards))
        } else {
            Err(BadDeck::Short(cards.len(), whole.cards().len()))
        }
    }
}
