//! The rules of games in which cards move between columns.

use super::{Build, Description, Goal, Role, Space, Together};
use crate::games::{
    cards::{Card, Rank, Stack},
    solitaire::{Grip, Refusal, Table},
};

/// The cards would fit, but for their number. [`Description::room`] says how many could go.
pub const NO_ROOM: Refusal = Refusal("There is no room to move so many cards.");

pub(crate) fn fits_foundation(top: Option<Card>, card: Card) -> Result<(), Refusal> {
    let Some(top) = top else {
        return Refusal::unless(card.rank() == Rank::ACE, "A foundation starts with an ace.");
    };
    Refusal::unless(card.suit() == top.suit(), "A foundation keeps to one suit.")?;
    let next = card.rank().number() == top.rank().number() + 1;
    Refusal::unless(next, "A foundation goes up one rank at a time.")
}

impl Build {
    /// `king` is the rank that goes on an ace, if one does.
    fn check(self, below: Card, card: Card, king: Option<u8>) -> Result<(), Refusal> {
        let rank = card.rank().number();
        let is_next = below.rank().number() == if Some(rank) == king { 1 } else { rank + 1 };
        Refusal::unless(is_next, "A column goes down one rank at a time.")?;
        match self {
            Self::Alternate => Refusal::unless(
                below.suit().is_red() != card.suit().is_red(),
                "A column alternates red and black.",
            ),
            Self::Suit => {
                Refusal::unless(below.suit() == card.suit(), "A column is built in one suit.")
            }
            Self::Any => Ok(()),
        }
    }
}

impl Description {
    fn wrapping_king(&self) -> Option<u8> {
        self.wraps.then_some(self.ranks)
    }

    /// How many cards at the top of a column belong together.
    pub(super) fn run_length(&self, column: &Stack) -> usize {
        let face_up = &column.cards()[column.len() - column.face_up_count()..];
        let (order, king) = match self.together {
            Together::Anything => return face_up.len(),
            Together::RunOfOneSuit => (Build::Suit, None),
            Together::OneCard | Together::Run => (self.build, self.wrapping_king()),
        };
        let links =
            face_up.windows(2).rev().take_while(|pair| order.check(pair[0], pair[1], king).is_ok());
        face_up.len().min(1 + links.count())
    }

    /// How many cards could reach this column one by one. Each free cell holds one of them
    /// meanwhile, and each other space that takes any card doubles the number.
    pub fn room(&self, table: &Table, to: usize) -> usize {
        let piles = self.piles();
        let is_free = |&pile: &usize| pile != to && table.pile(pile).is_empty();
        let spaces =
            if self.space == Space::Any { piles.tableau.filter(is_free).count() } else { 0 };
        (1 + piles.cells.filter(is_free).count()) << spaces
    }

    pub(super) fn check_building(
        &self,
        table: &Table,
        grip: Grip,
        to: usize,
    ) -> Result<(), Refusal> {
        let card = table.pile(grip.pile).base_of_top(grip.count);
        let (card, top) = (card.ok_or(Refusal("There is no card there."))?, table.pile(to).top());
        match self.role(to) {
            Role::Tableau => {
                match top {
                    Some(top) => self.build.check(top, card, self.wrapping_king())?,
                    None if self.space == Space::None => Err(Refusal("A gap stays empty."))?,
                    None => Refusal::unless(
                        self.space == Space::Any || card.rank().number() == self.ranks,
                        "Only a king fills a gap.",
                    )?,
                }
                let is_limited = self.together == Together::OneCard;
                if is_limited && grip.count > self.room(table, to) { Err(NO_ROOM) } else { Ok(()) }
            }
            Role::Cell => {
                Refusal::unless(top.is_none() && grip.count == 1, "A cell holds one card.")
            }
            Role::Foundation if self.goal == Goal::WholeSuits => Refusal::unless(
                top.is_none() && grip.count == usize::from(self.ranks),
                "Only a whole suit leaves, from king to ace.",
            ),
            Role::Foundation => {
                Refusal::unless(grip.count == 1, "A foundation takes one card at a time.")?;
                fits_foundation(top, card)
            }
            _ => Err(Refusal("Cards go to a column or foundation.")),
        }
    }

    /// A foundation, or else a card to lie on, a cell, and last a gap. Among equals, those to the
    /// right come first, so that further taps visit every place that fits.
    pub(super) fn best_place(&self, table: &Table, grip: Grip) -> Result<usize, Refusal> {
        let from = self.role(grip.pile);
        let suit = table.pile(grip.pile).base_of_top(grip.count).map(Card::suit);
        let preference = |to: usize| match (self.role(to), table.pile(to).top()) {
            (Role::Foundation, _) if from != Role::Foundation => Some(0),
            (Role::Tableau, Some(top)) if Some(top.suit()) == suit => Some(1),
            (Role::Tableau, Some(_)) => Some(2),
            (Role::Cell, _) if from != Role::Cell => Some(3),
            (Role::Tableau, None) => Some(4),
            _ => None,
        };
        let others = || (0..table.piles().len()).filter(|&to| to != grip.pile);
        let fitting = others().filter(|&to| self.check_building(table, grip, to).is_ok());
        let best = fitting.filter_map(|to| Some((preference(to)?, to < grip.pile, to))).min();
        match best {
            Some((.., to)) => Ok(to),
            None if others().any(|to| self.check_building(table, grip, to) == Err(NO_ROOM)) => {
                Err(NO_ROOM)
            }
            None => Err(Refusal("That card has nowhere to go.")),
        }
    }
}
