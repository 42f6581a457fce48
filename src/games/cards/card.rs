use std::{fmt, str::FromStr};

/// Ace (1) to king (13).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    pub const ACE: Self = Self(1);
    pub const KING: Self = Self(13);

    pub fn new(number: u8) -> Option<Self> {
        (1..=13).contains(&number).then_some(Self(number))
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// As in "seven".
    pub fn name(self) -> &'static str {
        const NAMES: [&str; 13] = [
            "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack",
            "queen", "king",
        ];
        NAMES[usize::from(self.0 - 1)]
    }

    /// As in "sevens".
    pub fn plural(self) -> String {
        [self.name(), if self.0 == 6 { "es" } else { "s" }].concat()
    }

    /// What the corner of a card shows.
    pub fn index(self) -> &'static str {
        ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"][usize::from(self.0 - 1)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    pub fn is_red(self) -> bool {
        matches!(self, Self::Diamonds | Self::Hearts)
    }

    pub fn name(self) -> &'static str {
        ["clubs", "diamonds", "hearts", "spades"][self as usize]
    }
}

/// A rank and a suit that never change, lying face up or down, selected or not.
///
/// ```
/// use parlour::games::cards::{Card, Suit};
///
/// let card: Card = "TH".parse()?;
/// assert_eq!((card.rank().number(), card.suit()), (10, Suit::Hearts));
/// assert_eq!(card.to_string(), "ten of hearts");
/// # Ok::<(), parlour::games::cards::UnknownCard>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card {
    rank: Rank,
    suit: Suit,
    /// Which thirteen of its deck it is from. Twins in a double deck differ in nothing else.
    thirteen: u8,
    face_up: bool,
    selected: bool,
}

const RANK_LETTERS: &str = "A23456789TJQK";
const SUIT_LETTERS: &str = "CDHS";

impl Card {
    /// A card lying face down.
    pub fn new(rank: Rank, suit: Suit) -> Self {
        Self { rank, suit, thirteen: suit as u8, face_up: false, selected: false }
    }

    pub fn rank(self) -> Rank {
        self.rank
    }

    pub fn suit(self) -> Suit {
        self.suit
    }

    pub fn is_face_up(self) -> bool {
        self.face_up
    }

    pub fn is_selected(self) -> bool {
        self.selected
    }

    #[must_use]
    pub fn turned(self, face_up: bool) -> Self {
        Self { face_up, ..self }
    }

    #[must_use]
    pub fn selected(self, selected: bool) -> Self {
        Self { selected, ..self }
    }

    /// Two letters, as in `TH`, which `parse` reads back.
    pub fn code(self) -> String {
        let (rank, suit) = (usize::from(self.rank.0 - 1), self.suit as usize);
        [&RANK_LETTERS[rank..=rank], &SUIT_LETTERS[suit..=suit]].concat()
    }

    pub(super) fn in_thirteen(self, thirteen: u8) -> Self {
        Self { thirteen, ..self }
    }

    /// A number that no other card of its deck has: below 52, or 104 in a double deck.
    #[doc(hidden)]
    pub fn index(self) -> usize {
        usize::from(self.thirteen * 13 + self.rank.0 - 1)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {}", self.rank.name(), self.suit.name())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown card \"{0}\": a card is one of A23456789TJQK, then one of CDHS")]
pub struct UnknownCard(String);

impl FromStr for Card {
    type Err = UnknownCard;

    fn from_str(text: &str) -> Result<Self, UnknownCard> {
        let read = || {
            let code = text.to_ascii_uppercase().replace("10", "T");
            let &[rank, suit] = code.as_bytes() else { return None };
            let rank = Rank(RANK_LETTERS.find(char::from(rank))? as u8 + 1);
            Some(Self::new(rank, Suit::ALL[SUIT_LETTERS.find(char::from(suit))?]))
        };
        read().ok_or_else(|| UnknownCard(text.chars().take(20).collect()))
    }
}
