use std::ops::Range;

use crate::games::{
    cards::{Card, Deck, Rank, Run},
    solitaire::{DECK, Fan, Grip, Layout, Move, Refusal, Spot, Table, Variation, Way, Ways},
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

pub(super) fn fits_foundation(top: Option<Card>, card: Card) -> Result<(), Refusal> {
    let Some(top) = top else {
        return Refusal::unless(card.rank() == Rank::ACE, "A foundation starts with an ace.");
    };
    Refusal::unless(card.suit() == top.suit(), "A foundation keeps to one suit.")?;
    let next = card.rank().number() == top.rank().number() + 1;
    Refusal::unless(next, "A foundation goes up one rank at a time.")
}

fn fits_column(top: Option<Card>, card: Card) -> Result<(), Refusal> {
    let Some(top) = top else {
        return Refusal::unless(card.rank() == Rank::KING, "Only a king fills a gap.");
    };
    let pair = [top, card];
    let run = Run::from(&pair[..]);
    let next = run.is_ascending() && top.rank().number() - card.rank().number() == 1;
    Refusal::unless(next, "A column goes down one rank at a time.")?;
    Refusal::unless(run.has_alternating_colours(), "A column alternates red and black.")
}

impl Klondike {
    pub const WAYS: Ways = &[&Self::DrawOne, &Self::DrawThree];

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

impl Variation for Klondike {
    fn name(&self) -> &'static str {
        "Klondike"
    }

    fn way(&self) -> Way {
        match self {
            Self::DrawOne => Way { id: "draw-1", label: "Draw one" },
            Self::DrawThree => Way { id: "draw-3", label: "Draw three" },
        }
    }

    fn set_up(&self, deck: Deck) -> Table {
        let mut table = Table::new(deck, COLUMNS.end);
        for first in COLUMNS {
            (first..COLUMNS.end).for_each(|column| table.shift(Grip::top(DECK), column));
            table.pile_mut(first).turn_top_up();
        }
        table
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
        let deck_is_empty = table.pile(DECK).is_empty();
        match mv {
            Move::Shift { grip, to } => {
                let card = table.pile(grip.pile).base_of_top(grip.count);
                let card = card.ok_or(Refusal("There is no card there."))?;
                if COLUMNS.contains(&to) {
                    return fits_column(table.pile(to).top(), card);
                }
                Refusal::unless(FOUNDATIONS.contains(&to), "Cards go to a column or foundation.")?;
                Refusal::unless(grip.count == 1, "A foundation takes one card at a time.")?;
                fits_foundation(table.pile(to).top(), card)
            }
            Move::Deal => Refusal::unless(!deck_is_empty, "The deck is empty."),
            Move::Remove => Err(Refusal("No card leaves this game.")),
            Move::Gather => {
                Refusal::unless(deck_is_empty, "The deck still has cards.")?;
                Refusal::unless(!table.pile(WASTE).is_empty(), "There is nothing left to draw.")
            }
        }
    }

    fn apply(&self, table: &mut Table, mv: Move) {
        match mv {
            Move::Shift { grip, to } => {
                table.shift(grip, to);
                table.pile_mut(grip.pile).turn_top_up();
            }
            Move::Deal => table.deal(std::iter::repeat_n(WASTE, *self as usize)),
            Move::Gather => table.gather([WASTE]),
            Move::Remove => {}
        }
    }

    fn reach(&self, table: &Table, pile: usize) -> usize {
        let face_up = table.pile(pile).face_up_count();
        if COLUMNS.contains(&pile) { face_up } else { face_up.min(1) }
    }

    fn destination(&self, table: &Table, grip: Grip) -> Result<usize, Refusal> {
        let foundations = FOUNDATIONS.filter(|_| !FOUNDATIONS.contains(&grip.pile));
        // Columns to the right come first, so that further taps visit every place that fits.
        let right = COLUMNS.filter(|&column| column > grip.pile);
        self.first_fit(table, grip, foundations.chain(right).chain(COLUMNS))
            .ok_or(Refusal("That card has nowhere to go."))
    }

    fn deck_move(&self, table: &Table) -> Move {
        if table.pile(DECK).is_empty() { Move::Gather } else { Move::Deal }
    }

    fn is_won(&self, table: &Table) -> bool {
        FOUNDATIONS.into_iter().all(|pile| table.pile(pile).rank() == Some(Rank::KING))
    }
}
