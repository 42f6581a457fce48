//! Aces Up, written by following `docs/variations.md`, with no change to shared code.

use std::ops::Range;

use parlour::games::{
    cards::{Card, Deck, Rank},
    history::State,
    solitaire::{DECK, Fan, Grip, Layout, Move, Refusal, Solitaire, Spot, Table, Variation, Way},
};

use crate::support::assert_whole_deck;

const COLUMNS: Range<usize> = 1..5;
const DISCARD: usize = 5;

#[derive(Debug)]
struct AcesUp;

fn is_outranked(table: &Table, card: Card) -> bool {
    let height = |card: Card| if card.rank() == Rank::ACE { 14 } else { card.rank().number() };
    let mut tops = COLUMNS.filter_map(|pile| table.pile(pile).top());
    tops.any(|top| top.suit() == card.suit() && height(top) > height(card))
}

impl Variation for AcesUp {
    fn name(&self) -> &'static str {
        "Aces Up"
    }

    fn way(&self) -> Way {
        Way { id: "standard", label: "Standard" }
    }

    fn set_up(&self, deck: Deck) -> Table {
        Table::new(deck, DISCARD + 1)
    }

    fn layouts(&self) -> Vec<Layout> {
        let fan = |pile| if COLUMNS.contains(&pile) { Fan::Down(13) } else { Fan::Squared };
        let spots = (DECK..=DISCARD).map(|pile| Spot::new(pile, 0.0, fan(pile))).collect();
        vec![Layout { columns: 6.0, rows: 4.0, spots }]
    }

    fn pile_name(&self, pile: usize) -> String {
        format!("pile {pile}")
    }

    fn check(&self, table: &Table, mv: Move) -> Result<(), Refusal> {
        match mv {
            Move::Shift { grip, to: DISCARD } => Refusal::unless(
                table.pile(grip.pile).top().is_some_and(|card| is_outranked(table, card)),
                "No higher card of its suit is showing.",
            ),
            Move::Shift { to, .. } => Refusal::unless(
                COLUMNS.contains(&to) && table.pile(to).is_empty(),
                "A card moves only into a gap.",
            ),
            Move::Deal => Refusal::unless(!table.pile(DECK).is_empty(), "The deck is empty."),
            Move::Remove | Move::Gather => Err(Refusal("There is one pass only.")),
        }
    }

    fn apply(&self, table: &mut Table, mv: Move) {
        match mv {
            Move::Shift { grip, to } => table.shift(grip, to),
            _ => table.deal(COLUMNS),
        }
    }

    fn reach(&self, table: &Table, pile: usize) -> usize {
        usize::from(COLUMNS.contains(&pile) && !table.pile(pile).is_empty())
    }

    fn destination(&self, table: &Table, grip: Grip) -> Result<usize, Refusal> {
        let takes = |&to: &usize| self.check(table, Move::Shift { grip, to }).is_ok();
        [DISCARD].into_iter().chain(COLUMNS).find(takes).ok_or(Refusal("It has nowhere to go."))
    }

    fn deck_move(&self, _: &Table) -> Move {
        Move::Deal
    }

    fn is_won(&self, table: &Table) -> bool {
        table.pile(DISCARD).len() == 48
    }
}

#[test]
fn aces_up_is_played_to_its_end_by_taps() {
    let mut wins = 0;
    for deal in 0..500 {
        let mut game = Solitaire::deal(&AcesUp, deal);
        loop {
            let taps = || COLUMNS.filter_map(|pile| game.tap(Grip::top(pile)).ok());
            let discards = |mv: &Move| matches!(mv, Move::Shift { to: DISCARD, .. });
            let uncovers = |mv: &Move| matches!(mv, Move::Shift { grip, .. } if game.table().pile(grip.pile).len() > 1);
            let mv = taps().find(discards).or_else(|| taps().find(uncovers)).unwrap_or(Move::Deal);
            if game.play(&mv).is_err() {
                break;
            }
        }
        assert!(game.table().pile(DECK).is_empty());
        assert_whole_deck(&game);
        let mut left = COLUMNS.flat_map(|pile| game.table().pile(pile).cards());
        assert_eq!(game.is_won(), left.all(|card| card.rank() == Rank::ACE));
        wins += usize::from(game.is_won());
    }
    assert!(wins > 0);
}
