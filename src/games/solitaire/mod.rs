//! What every solitaire shares. A variation adds only its rules and its layout.

#[doc(hidden)]
pub mod described;
pub mod klondike;
pub mod narcotic;
#[doc(hidden)]
pub mod solver;

mod game;
mod layout;
mod ledger;
mod record;
mod sitting;
mod table;

use std::{any::Any, fmt::Debug};

pub use game::{Game, Standing};
pub use layout::{Fan, Layout, Spot};
#[doc(hidden)]
pub use ledger::Ledger;
pub use record::Record;
#[expect(deprecated)]
pub use sitting::Sitting;
pub use table::{DECK, Grip, Move, Table};

use super::{cards::Deck, history::State};

/// Why a move is not allowed, as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub &'static str);

const OUT_OF_REACH: Refusal = Refusal("That card cannot be picked up.");

impl Refusal {
    /// Refuses with `reason` unless the rule `holds`.
    pub fn unless(holds: bool, reason: &'static str) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self(reason)) }
    }
}

/// A way of playing a solitaire, such as drawing three.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Way {
    /// Stands in saves and links, so it never changes.
    pub id: &'static str,
    pub label: &'static str,
}

/// Every way of playing one solitaire. The first is the usual one.
pub type Ways = &'static [&'static dyn Variation];

/// The rules and the layout of one solitaire. All that changes in play is in the [`Table`].
pub trait Variation: Any + Debug + Sync {
    fn name(&self) -> &'static str;

    /// Which of the game's ways of playing this is.
    fn way(&self) -> Way;

    /// The cards that it is played with, unshuffled.
    fn deck(&self) -> Deck {
        Deck::full()
    }

    /// The order that a deal's number gives them.
    #[doc(hidden)]
    fn shuffled(&self, deal: u32) -> Deck {
        self.deck().shuffled(deal)
    }

    /// Its rules as data, if it has them so.
    #[doc(hidden)]
    fn description(&self) -> Option<&described::Description> {
        None
    }

    fn set_up(&self, deck: Deck) -> Table;

    /// The ways in which the piles may lie.
    #[deprecated(note = "views lay their tables out for themselves")]
    fn layouts(&self) -> Vec<Layout> {
        Vec::new()
    }

    /// What a pile is called in a sentence, as in "column 3".
    fn pile_name(&self, pile: usize) -> String {
        format!("pile {pile}")
    }

    /// Whether the move is allowed. The piles and cards that it names are known to exist.
    fn check(&self, table: &Table, mv: Move) -> Result<(), Refusal>;

    /// Makes a move that [`check`](Self::check) allowed.
    fn apply(&self, table: &mut Table, mv: Move);

    /// How many cards at the top of a pile can be picked up together.
    fn reach(&self, table: &Table, pile: usize) -> usize;

    #[doc(hidden)]
    fn why_out_of_reach(&self, _pile: usize) -> Refusal {
        OUT_OF_REACH
    }

    /// Where a tap sends these cards.
    fn destination(&self, table: &Table, grip: Grip) -> Result<usize, Refusal>;

    /// What a tap on the deck does.
    fn deck_move(&self, table: &Table) -> Move;

    fn is_won(&self, table: &Table) -> bool;
}

/// A variation and its table.
///
/// ```
/// use parlour::games::history::State;
/// use parlour::games::solitaire::{DECK, Move, Solitaire, narcotic::Narcotic};
///
/// let mut game = Solitaire::deal(&Narcotic::STANDARD, 1);
/// assert_eq!(game.table().pile(DECK).len(), 48);
/// assert!(game.play(&Move::Gather).is_err());
/// ```
#[derive(Clone, Debug)]
pub struct Solitaire {
    variation: &'static dyn Variation,
    table: Table,
}

impl Solitaire {
    pub fn deal(variation: &'static dyn Variation, number: u32) -> Self {
        Self::with_deck(variation, variation.shuffled(number))
    }

    pub fn with_deck(variation: &'static dyn Variation, deck: Deck) -> Self {
        Self { table: variation.set_up(deck), variation }
    }

    pub fn variation(&self) -> &'static dyn Variation {
        self.variation
    }

    /// The variation as its own type, for what only it can do.
    pub fn rules<V: Variation + Copy>(&self) -> Option<V> {
        (self.variation as &dyn Any).downcast_ref().copied()
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn is_won(&self) -> bool {
        self.variation.is_won(&self.table)
    }

    pub fn check(&self, mv: Move) -> Result<(), Refusal> {
        Refusal::unless(!self.is_won(), "The game is won. Take a new deal.")?;
        if let Move::Shift { grip, to } = mv {
            self.check_grip(grip)?;
            Refusal::unless(to < self.table.piles().len(), "There is no such pile.")?;
            Refusal::unless(to != grip.pile, "The card is there already.")?;
        }
        self.variation.check(&self.table, mv)
    }

    /// The move that a tap on these cards stands for.
    pub fn tap(&self, grip: Grip) -> Result<Move, Refusal> {
        if grip.pile == DECK {
            return Ok(self.variation.deck_move(&self.table));
        }
        self.check_grip(grip)?;
        Ok(Move::Shift { grip, to: self.variation.destination(&self.table, grip)? })
    }

    fn check_grip(&self, grip: Grip) -> Result<(), Refusal> {
        let pile = self.table.piles().get(grip.pile);
        Refusal::unless(pile.is_some_and(|pile| !pile.is_empty()), "There is no card there.")?;
        let reach = self.variation.reach(&self.table, grip.pile);
        Refusal::unless(
            (1..=reach).contains(&grip.count),
            self.variation.why_out_of_reach(grip.pile).0,
        )
    }
}

/// The same position in the same way of playing.
impl PartialEq for Solitaire {
    fn eq(&self, other: &Self) -> bool {
        self.table == other.table && self.variation.way() == other.variation.way()
    }
}

impl State for Solitaire {
    type Move = Move;
    type Refusal = Refusal;

    fn play(&mut self, mv: &Move) -> Result<(), Refusal> {
        self.check(*mv)?;
        self.variation.apply(&mut self.table, *mv);
        Ok(())
    }

    fn is_landmark(mv: &Move) -> bool {
        *mv == Move::Gather
    }
}
