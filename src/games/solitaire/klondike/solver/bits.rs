//! Sets of cards as bits: four to a rank, from the aces up, in the order clubs, spades, diamonds,
//! hearts. A card's *twin* has its rank and colour, and its *parents* are the two it can lie on.

use crate::games::cards::Card;

pub type Cards = u64;

pub const ALL: Cards = (1 << 52) - 1;
pub const ACES: Cards = 0xf;
pub const KINGS: Cards = 0xf << 48;
/// One suit.
const CLUBS: Cards = ALL / 0xf;
const BLACK: Cards = CLUBS * 0b0011;
const FIRST_TWINS: Cards = CLUBS * 0b0101;

pub fn bit_of(card: Card) -> Cards {
    1 << ((card.rank().number() - 1) * 4 + [0, 2, 3, 1][card.suit() as usize])
}

pub fn twins(cards: Cards) -> Cards {
    (cards & FIRST_TWINS) << 1 | (cards >> 1) & FIRST_TWINS
}

/// Both twins, where either is in the set.
pub fn either(cards: Cards) -> Cards {
    cards | twins(cards)
}

/// Both twins, where both are.
pub fn both(cards: Cards) -> Cards {
    cards & twins(cards)
}

pub fn other_colour(cards: Cards) -> Cards {
    (cards & BLACK) << 2 | (cards >> 2) & BLACK
}

/// The pairs that these pairs can lie on.
pub fn parents(pairs: Cards) -> Cards {
    other_colour(pairs) << 4 & ALL
}

pub fn children(pairs: Cards) -> Cards {
    other_colour(pairs) >> 4
}

/// The cards that come next on foundations that hold these.
pub fn next_up(home: Cards) -> Cards {
    (home << 4 | ACES) & !home & ALL
}

pub fn lowest(cards: Cards) -> Cards {
    cards & cards.wrapping_neg()
}

/// Each card by itself, lowest first.
pub fn each(mut cards: Cards) -> impl Iterator<Item = Cards> {
    std::iter::from_fn(move || {
        let card = lowest(cards);
        cards ^= card;
        (card != 0).then_some(card)
    })
}
