use std::ops::Range;

use crate::games::{
    cards::Deck,
    solitaire::{
        DECK, Fan, Grip, Layout, Move, Refusal, Spot, Table, Variation, Way, Ways,
        described::{Description, catalogue},
    },
};

pub const WASTE: usize = 1;
pub const FOUNDATIONS: Range<usize> = 2..6;
pub const COLUMNS: Range<usize> = 6..13;

/// How many cards a tap on the deck turns. Redeals are unlimited.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Klondike {
    #[default]
    DrawOne = 1,
    DrawThree = 3,
}

impl Klondike {
    pub const WAYS: Ways = &[&Self::DrawOne, &Self::DrawThree];

    pub(super) fn described(self) -> &'static Description {
        match self {
            Self::DrawOne => &catalogue::DRAW_ONE,
            Self::DrawThree => &catalogue::DRAW_THREE,
        }
    }

    /// The first of these piles that takes the cards.
    pub(super) fn first_fit(
        self,
        table: &Table,
        grip: Grip,
        mut piles: impl Iterator<Item = usize>,
    ) -> Option<usize> {
        piles.find(|&to| to != grip.pile && self.check(table, Move::Shift { grip, to }).is_ok())
    }
}

/// The rules are its description's.
impl Variation for Klondike {
    fn name(&self) -> &'static str {
        self.described().name
    }

    fn way(&self) -> Way {
        self.described().way
    }

    fn description(&self) -> Option<&Description> {
        Some(self.described())
    }

    fn set_up(&self, deck: Deck) -> Table {
        self.described().set_up(deck)
    }

    fn layouts(&self) -> Vec<Layout> {
        let (drawn, column) = (*self as usize, Fan::Down(usize::MAX));
        let mut upright = vec![
            Spot::new(0, 0.0, Fan::Squared),
            Spot::new(1, 0.0, Fan::Right(drawn)).spanning(2.0),
        ];
        upright.extend((3..7).map(|x| Spot::new(x, 0.0, Fan::Squared)));
        upright.extend((0..7).map(|x| Spot::new(x, 1.1, column)));
        let mut sideways = vec![
            Spot::new(0, 0.0, Fan::Squared),
            Spot::new(0, 1.0, Fan::Down(drawn)).spanning(2.0),
        ];
        sideways.extend((0..4).map(|y| Spot::new(8, y.into(), Fan::Squared)));
        sideways.extend((1..8).map(|x| Spot::new(x, 0.0, column)));
        // The longest column, six cards down and thirteen up, needs 4.5 cells.
        vec![
            Layout { columns: 7.0, rows: 5.6, spots: upright },
            Layout { columns: 9.0, rows: 4.5, spots: sideways },
        ]
    }

    fn pile_name(&self, pile: usize) -> String {
        match pile {
            DECK => "deck".into(),
            WASTE => "waste".into(),
            _ if pile < COLUMNS.start => format!("foundation {}", pile - FOUNDATIONS.start + 1),
            _ => format!("column {}", pile - COLUMNS.start + 1),
        }
    }

    fn check(&self, table: &Table, mv: Move) -> Result<(), Refusal> {
        self.described().check(table, mv)
    }

    fn apply(&self, table: &mut Table, mv: Move) {
        self.described().apply(table, mv);
    }

    fn reach(&self, table: &Table, pile: usize) -> usize {
        self.described().reach(table, pile)
    }

    fn destination(&self, table: &Table, grip: Grip) -> Result<usize, Refusal> {
        self.described().destination(table, grip)
    }

    fn deck_move(&self, table: &Table) -> Move {
        self.described().deck_move(table)
    }

    fn is_won(&self, table: &Table) -> bool {
        self.described().is_won(table)
    }
}
