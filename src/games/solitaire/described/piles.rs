//! Which pile is which. Saves and links name piles by number, so their order never changes.

use std::ops::Range;

use super::{Description, Goal, Stock, Tableau};
use crate::games::solitaire::{DECK, Table};

/// The piles that follow the deck, in order. A game has none of a kind whose range is empty.
#[derive(Clone, Debug)]
pub struct Piles {
    /// The deck's top card, where that lies face up to be played.
    pub turned: Range<usize>,
    pub waste: Range<usize>,
    /// Where pairs go.
    pub discard: Range<usize>,
    pub foundations: Range<usize>,
    pub cells: Range<usize>,
    /// The columns, or a pile for each card of the rows.
    pub tableau: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Deck,
    Turned,
    Waste,
    Discard,
    Foundation,
    Cell,
    Tableau,
}

/// Where a card of the rows lies. `across` counts half cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub row: usize,
    pub across: usize,
}

impl Place {
    fn lies_on(self, other: Self) -> bool {
        self.row == other.row + 1 && self.across.abs_diff(other.across) == 1
    }
}

impl Description {
    pub fn piles(&self) -> Piles {
        let mut end = DECK + 1;
        let mut next = |count: usize| {
            end += count;
            end - count..end
        };
        let (draws, pairs) = (matches!(self.stock, Stock::Draw { .. }), self.goal == Goal::Pairs);
        Piles {
            turned: next(usize::from(draws && pairs)),
            waste: next(usize::from(draws || matches!(self.goal, Goal::Chain { .. }))),
            discard: next(usize::from(pairs)),
            foundations: next(if self.builds() { 4 * usize::from(self.decks) } else { 0 }),
            cells: next(self.cells),
            tableau: next(match self.tableau {
                Tableau::Columns(columns) => columns.len(),
                Tableau::Rows(_) => self.places().count(),
            }),
        }
    }

    pub fn role(&self, pile: usize) -> Role {
        let piles = self.piles();
        let roles = [
            (piles.tableau, Role::Tableau),
            (piles.foundations, Role::Foundation),
            (piles.cells, Role::Cell),
            (piles.waste, Role::Waste),
            (piles.turned, Role::Turned),
            (piles.discard, Role::Discard),
        ];
        roles.iter().find(|(piles, _)| piles.contains(&pile)).map_or(Role::Deck, |&(_, role)| role)
    }

    /// Of the tableau's piles, if they lie in rows.
    pub fn places(&self) -> impl Iterator<Item = Place> {
        let rows = if let Tableau::Rows(rows) = self.tableau { rows } else { &[] };
        rows.iter().enumerate().flat_map(|(row, picture)| {
            picture.match_indices('x').map(move |(across, _)| Place { row, across })
        })
    }

    /// The piles whose cards were dealt onto this one's.
    pub fn covers(&self, pile: usize) -> impl Iterator<Item = usize> {
        let tableau = self.piles().tableau;
        let place = pile.checked_sub(tableau.start).and_then(|index| self.places().nth(index));
        let lies_on_it = move |other: Place| place.is_some_and(|place| other.lies_on(place));
        self.places().zip(tableau).filter(move |it| lies_on_it(it.0)).map(|(_, pile)| pile)
    }

    /// Whether the card of another pile lies on this one's.
    pub fn is_covered(&self, table: &Table, pile: usize) -> bool {
        self.covers(pile).any(|cover| !table.pile(cover).is_empty())
    }

    pub fn cards_home(&self, table: &Table) -> usize {
        self.piles().foundations.map(|pile| table.pile(pile).len()).sum()
    }

    pub fn cards_in_tableau(&self, table: &Table) -> usize {
        self.piles().tableau.map(|pile| table.pile(pile).len()).sum()
    }
}
