//! A position, less all that cannot matter.
//!
//! A run can always change from one twin to the other, so it does not matter which card lies on
//! which: only how many cards of each pair are *free* to be covered or taken. And the deck can be
//! turned at no cost, so any card that turning would show can be played at once.

use super::bits::{
    ACES, ALL, Cards, KINGS, bit_of, both, children, each, either, next_up, other_colour, parents,
    twins,
};
use crate::games::solitaire::{
    DECK, Table,
    klondike::{COLUMNS, FOUNDATIONS, Klondike, WASTE},
};

/// A move, wherever its card comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Home(Cards),
    /// Onto a parent, or a king into a gap.
    Seat(Cards),
}

impl Step {
    pub fn card(self) -> Cards {
        let (Self::Home(card) | Self::Seat(card)) = self;
        card
    }
}

/// What never changes in a search.
pub struct Setup {
    pub drawn: u8,
    /// Each column's face-down cards from the bottom, and then the card that lies on them.
    pub columns: [[Cards; 7]; 7],
    /// The waste from its bottom, and then the deck from its top.
    pub deck: [Cards; 24],
    /// For each card, its column or its place in `deck`.
    places: [u8; 64],
    /// What taking each card from where it was dealt adds to a position's key.
    weights: [u64; 64],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub home: Cards,
    /// Face up in a column, but not yet moved from where it was dealt.
    pub bases: Cards,
    /// On a parent, or a king on the floor.
    pub seated: Cards,
    pub in_deck: Cards,
    /// A bit for each place in [`Setup::deck`] that still has its card.
    places_left: u32,
    /// How many cards the waste has.
    pub turned: u8,
    /// How many of [`Setup::columns`] are still there.
    pub depths: [u8; 7],
    /// The foundations, the deck and the depths, in 56 bits. All else follows from those.
    key: u64,
}

fn number(card: Cards) -> usize {
    card.trailing_zeros() as usize % 64
}

impl Setup {
    /// The table must have come from a deal by the rules.
    pub fn of(klondike: Klondike, table: &Table) -> (Self, Position) {
        let cards = |pile: usize| table.pile(pile).cards().iter().map(|&card| bit_of(card));
        let mut setup = Self {
            drawn: klondike as u8,
            columns: [[0; 7]; 7],
            deck: [0; 24],
            places: [0; 64],
            weights: [0; 64],
        };
        let mut at = Position {
            home: FOUNDATIONS.flat_map(cards).sum(),
            bases: 0,
            seated: 0,
            in_deck: 0,
            places_left: 0,
            turned: table.pile(WASTE).len() as u8,
            depths: [0; 7],
            key: 0,
        };
        at.key = each(at.home).map(height_weight).sum();
        for (place, card) in cards(WASTE).chain(cards(DECK).rev()).enumerate() {
            setup.deck[place] = card;
            (setup.places[number(card)], setup.weights[number(card)]) =
                (place as u8, 1 << (16 + place));
            at.in_deck |= card;
            at.places_left |= 1 << place;
        }
        // The depths are the digits of one number, which is below 8!.
        let mut weight: u64 = 1 << 40;
        for (column, pile) in COLUMNS.enumerate() {
            let stack = table.pile(pile);
            let depth = stack.len().min(stack.len() - stack.face_up_count() + 1);
            for (row, card) in cards(pile).take(depth).enumerate() {
                setup.columns[column][row] = card;
                (setup.places[number(card)], setup.weights[number(card)]) = (column as u8, weight);
            }
            at.seated |= cards(pile).skip(depth).sum::<Cards>();
            at.turn_up(&setup, column, depth as u8);
            weight *= depth as u64 + 1;
        }
        (setup, at)
    }

    /// The column that a card was dealt to, or its place in the deck.
    pub fn place_of(&self, card: Cards) -> usize {
        self.places[number(card)].into()
    }
}

fn height_weight(card: Cards) -> u64 {
    1 << (number(card) % 4 * 4)
}

impl Position {
    /// No other position of the search has it, and it is never 0.
    pub fn key(&self, setup: &Setup) -> u64 {
        // Where the deck stands matters only until it is next turned over.
        let is_in_step = self.turned.is_multiple_of(setup.drawn);
        let is_through = u32::from(self.turned) == self.places_left.count_ones();
        let turned = if is_in_step || is_through { 0 } else { self.turned };
        1 << 63 | u64::from(turned) << 56 | self.key
    }

    pub fn is_won(&self) -> bool {
        self.home == ALL
    }

    pub fn face_up(&self) -> Cards {
        self.bases | self.seated
    }

    pub fn face_down(&self) -> Cards {
        ALL & !(self.home | self.face_up() | self.in_deck)
    }

    /// The pairs with more cards face up than are covered.
    pub fn free(&self) -> Cards {
        let up = self.face_up();
        (either(up) & !parents(either(self.seated))) | (both(up) & !parents(both(self.seated)))
    }

    pub fn has_gap(&self) -> bool {
        (self.bases | (self.seated & KINGS)).count_ones() < 7
    }

    /// The cards that there is a place for in the columns.
    pub fn seatable(&self) -> Cards {
        children(self.free()) | if self.has_gap() { KINGS } else { 0 }
    }

    pub fn foundation_tops(&self) -> Cards {
        self.home & !(self.home >> 4)
    }

    /// The cards that lose nothing by going home. What might lie on one can go home instead, and so
    /// can what might lie on that. (Blake and Gent, arXiv 1906.12314, prove it.)
    pub fn safe(&self) -> Cards {
        let two_below = (other_colour(both(self.home)) << 8) | (ACES * 0x11);
        let three_below = (twins(self.home) << 12) | (ACES * 0x111);
        two_below & three_below
    }

    /// The cards of the deck that turning it can show.
    pub fn drawable(&self, setup: &Setup) -> Cards {
        if setup.drawn == 1 {
            return self.in_deck;
        }
        const EVERY_THIRD: u32 = 0o44_444_444;
        let last = (1 << self.places_left.count_ones()) >> 1;
        let this_pass = (EVERY_THIRD << 1 | 1) << self.turned >> 1;
        let (mut shown, mut left, mut cards) =
            (EVERY_THIRD | this_pass | last, self.places_left, 0);
        while left != 0 {
            cards |=
                setup.deck[left.trailing_zeros() as usize] & u64::from(shown & 1).wrapping_neg();
            (shown, left) = (shown >> 1, left & (left - 1));
        }
        cards
    }

    /// The card on top of the waste.
    pub fn shown(&self, setup: &Setup) -> Cards {
        let place = each(self.places_left.into()).nth(usize::from(self.turned).wrapping_sub(1));
        place.map_or(0, |place| setup.deck[number(place)])
    }

    /// One tap on the deck.
    pub fn draw(&mut self, setup: &Setup) {
        let left = self.places_left.count_ones() as u8;
        self.turned = if self.turned == left { 0 } else { left.min(self.turned + setup.drawn) };
    }

    /// The cards that can go home, and those that can be seated, given those of the deck that may.
    pub fn playable(&self, from_deck: Cards) -> (Cards, Cards) {
        let home = next_up(self.home) & (self.face_up() & self.free() | from_deck);
        (home, self.seatable() & (self.bases | from_deck | self.foundation_tops()))
    }

    pub fn allows(&self, setup: &Setup, step: Step) -> bool {
        let from_deck = if step.card() & self.in_deck == 0 { 0 } else { self.drawable(setup) };
        let (home, seat) = self.playable(from_deck);
        step.card() & if matches!(step, Step::Home(_)) { home } else { seat } != 0
    }

    #[must_use]
    pub fn after(mut self, setup: &Setup, step: Step) -> Self {
        let card = step.card();
        let place = setup.place_of(card);
        if card & self.bases != 0 {
            self.bases ^= card;
            self.key += setup.weights[number(card)];
            self.turn_up(setup, place, self.depths[place] - 1);
        } else if card & self.in_deck != 0 {
            self.in_deck ^= card;
            self.key += setup.weights[number(card)];
            self.places_left ^= 1 << place;
            self.turned = (self.places_left & ((1 << place) - 1)).count_ones() as u8;
        } else if card & self.home != 0 {
            self.home ^= card;
            self.key -= height_weight(card);
        } else {
            self.seated ^= card;
        }
        match step {
            Step::Home(_) => {
                (self.home, self.key) = (self.home | card, self.key + height_weight(card))
            }
            Step::Seat(_) => self.seated |= card,
        }
        self
    }

    fn turn_up(&mut self, setup: &Setup, column: usize, depth: u8) {
        self.depths[column] = depth;
        let Some(row) = usize::from(depth).checked_sub(1) else { return };
        let card = setup.columns[column][row];
        if row == 0 && card & KINGS != 0 {
            (self.depths[column], self.seated) = (0, self.seated | card);
            self.key += setup.weights[number(card)];
        } else {
            self.bases |= card;
        }
    }
}
