use std::str::FromStr;

use super::{Card, Rank, Stack, Suit, UnknownCard};
use crate::games::dice::Dice;

/// Distinct cards, in the order in which they will be dealt.
///
/// ```
/// use parlour::games::cards::Deck;
///
/// assert_eq!(Deck::full().cards()[0].code(), "AC");
/// assert_eq!(Deck::full().shuffled(7), Deck::full().shuffled(7));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck(Vec<Card>);

impl Deck {
    /// 52 cards: clubs to spades, ace to king.
    pub fn full() -> Self {
        Self::up_to(Rank::KING)
    }

    /// A short deck: ace to `highest` in each suit.
    pub fn up_to(highest: Rank) -> Self {
        let ranks = || (1..=highest.number()).filter_map(Rank::new);
        Self(Suit::ALL.iter().flat_map(|&suit| ranks().map(move |r| Card::new(r, suit))).collect())
    }

    /// One deck or two. With fewer suits they are all spades, or hearts and spades.
    pub(crate) fn several(decks: u8, suits: u8, ranks: u8) -> Self {
        let suits = Suit::ALL[4 - usize::from(suits)..].iter().cycle().zip(0..4 * decks);
        let thirteen = |(&suit, number): (&Suit, u8)| {
            (1..=ranks)
                .filter_map(Rank::new)
                .map(move |rank| Card::new(rank, suit).in_thirteen(number))
        };
        Self(suits.flat_map(thirteen).collect())
    }

    pub(crate) fn in_order(cards: Vec<Card>) -> Self {
        Self(cards)
    }

    /// The same deal number gives the same order on every platform, for ever.
    #[must_use]
    pub fn shuffled(mut self, deal: u32) -> Self {
        Dice::new(deal).shuffle(&mut self.0);
        self
    }

    pub fn cards(&self) -> &[Card] {
        &self.0
    }

    /// Face down, with the first card on top.
    pub fn into_stack(self) -> Stack {
        self.0.into_iter().rev().collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DeckError {
    #[error(transparent)]
    Unknown(#[from] UnknownCard),
    #[error("the card {} appears twice", .0.code())]
    Twice(Card),
    #[error("the deck is short: {0} of 52 cards")]
    Short(usize),
}

/// Reads all 52 cards, parted by white space, commas or semicolons.
impl FromStr for Deck {
    type Err = DeckError;

    fn from_str(text: &str) -> Result<Self, DeckError> {
        let mut cards: Vec<Card> = Vec::new();
        let codes = text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';'));
        for code in codes.filter(|code| !code.is_empty()) {
            let card: Card = code.parse()?;
            if cards.contains(&card) {
                return Err(DeckError::Twice(card));
            }
            cards.push(card);
        }
        if cards.len() == 52 { Ok(Self(cards)) } else { Err(DeckError::Short(cards.len())) }
    }
}
