use std::ops::Range;

use crate::games::{
    cards::{Card, Deck, Rank, Run},
    solitaire::{DECK, Fan, Grip, Layout, Move, Refusal, Spot, Table, Variation, Way, Ways},
};

/// The four piles, left to right.
pub const PILES: Range<usize> = 1..5;
/// The cards that have left the game. Each is a point.
pub const CLEARED: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rules {
    #[default]
    Standard,
    /// Only the cards just dealt move, onto each other, and the piles are gathered left to right.
    Clarke,
}

/// How many ranks the deck has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DeckSize {
    Four = 4,
    Seven = 7,
    #[default]
    Full = 13,
}

/// One way of playing Narcotic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Narcotic {
    pub rules: Rules,
    pub size: DeckSize,
}

impl Narcotic {
    pub const STANDARD: Self = Self { rules: Rules::Standard, size: DeckSize::Full };
    pub const CLARKE: Self = Self { rules: Rules::Clarke, size: DeckSize::Full };
    pub const WAYS: Ways = &[
        &Self::STANDARD,
        &Self { size: DeckSize::Seven, ..Self::STANDARD },
        &Self { size: DeckSize::Four, ..Self::STANDARD },
        &Self::CLARKE,
        &Self { size: DeckSize::Seven, ..Self::CLARKE },
        &Self { size: DeckSize::Four, ..Self::CLARKE },
    ];

    /// The top card of a pile, if it may move or be moved onto.
    fn in_play(self, table: &Table, pile: usize) -> Option<Card> {
        let top = table.pile(pile).top()?;
        (self.rules == Rules::Standard || table.was_just_dealt(top)).then_some(top)
    }

    /// Each pair showing as `(from, to)`, leftmost first.
    pub(crate) fn pairs(self, table: &Table) -> impl Iterator<Item = (usize, usize)> {
        let rank = move |pile: usize| self.in_play(table, pile).map(Card::rank);
        PILES
            .flat_map(|from| (PILES.start..from).map(move |to| (from, to)))
            .filter(move |&(from, to)| rank(from).is_some() && rank(from) == rank(to))
    }

    pub(super) fn must_remove(table: &Table) -> bool {
        let dealt = |pile: usize| table.pile(pile).top().filter(|&top| table.was_just_dealt(top));
        matches!([1, 2, 3, 4].map(dealt), [Some(a), Some(b), Some(c), Some(d)]
            if Run::from(&[a, b, c, d][..]).has_same_rank())
    }

    /// The next move of plain play, which makes every move there is.
    pub fn plain_move(self, table: &Table) -> Move {
        match self.pairs(table).next() {
            Some((from, to)) if !Self::must_remove(table) => {
                Move::Shift { grip: Grip::top(from), to }
            }
            _ => self.deck_move(table),
        }
    }

    fn check_shift(self, table: &Table, from: usize, to: usize) -> Result<(), Refusal> {
        Refusal::unless(PILES.contains(&to), "Cards move only between the four piles.")?;
        Refusal::unless(to < from, "Cards move only to the left.")?;
        Refusal::unless(!table.pile(to).is_empty(), "Nothing moves onto an empty pile.")?;
        let same_rank = table.pile(from).rank() == table.pile(to).rank();
        Refusal::unless(same_rank, "A card moves only onto one of the same rank.")?;
        Refusal::unless(
            self.pairs(table).any(|pair| pair == (from, to)),
            "Under Clarke’s rules, only the cards just dealt move, onto each other.",
        )
    }
}

const REMOVE_FIRST: Refusal = Refusal("Four of a kind! Remove them first.");

impl Variation for Narcotic {
    fn name(&self) -> &'static str {
        "Narcotic"
    }

    fn way(&self) -> Way {
        let (id, label) = match (self.rules, self.size) {
            (Rules::Standard, DeckSize::Full) => ("standard", "Standard"),
            (Rules::Standard, DeckSize::Seven) => ("standard-7", "Standard, 7 ranks"),
            (Rules::Standard, DeckSize::Four) => ("standard-4", "Standard, 4 ranks"),
            (Rules::Clarke, DeckSize::Full) => ("clarke", "Clarke’s"),
            (Rules::Clarke, DeckSize::Seven) => ("clarke-7", "Clarke’s, 7 ranks"),
            (Rules::Clarke, DeckSize::Four) => ("clarke-4", "Clarke’s, 4 ranks"),
        };
        Way { id, label }
    }

    fn deck(&self) -> Deck {
        Deck::up_to(Rank::new(self.size as u8).unwrap_or(Rank::KING))
    }

    fn set_up(&self, deck: Deck) -> Table {
        let mut table = Table::new(deck, CLEARED + 1);
        table.deal(PILES);
        table
    }

    fn layouts(&self) -> Vec<Layout> {
        let row = (DECK..PILES.end).map(|column| Spot::new(column, 1.15, Fan::Counted));
        let spots = row.chain([Spot::new(0, 0.0, Fan::Sets(4))]).collect();
        vec![Layout { columns: 5.0, rows: 2.4, spots }]
    }

    fn pile_name(&self, pile: usize) -> String {
        match pile {
            DECK => "deck".into(),
            CLEARED => "removed cards".into(),
            _ => format!("pile {pile}"),
        }
    }

    fn check(&self, table: &Table, mv: Move) -> Result<(), Refusal> {
        if Self::must_remove(table) {
            return Refusal::unless(mv == Move::Remove, REMOVE_FIRST.0);
        }
        let deck_is_empty = table.pile(DECK).is_empty();
        match mv {
            Move::Shift { grip, to } => self.check_shift(table, grip.pile, to),
            Move::Deal => {
                Refusal::unless(!deck_is_empty, "The deck is empty. Gather the piles.")?;
                let no_pair = self.pairs(table).next().is_none();
                Refusal::unless(no_pair, "A pair is showing. Tap its right-hand card first.")
            }
            Move::Remove => Err(Refusal("Only four of a rank dealt together can be removed.")),
            Move::Gather => Refusal::unless(deck_is_empty, "Deal out the deck before you gather."),
        }
    }

    fn apply(&self, table: &mut Table, mv: Move) {
        match (mv, self.rules) {
            (Move::Shift { grip, to }, _) => table.shift(grip, to),
            (Move::Deal, _) => table.deal(PILES),
            (Move::Remove, _) => PILES.for_each(|pile| table.shift(Grip::top(pile), CLEARED)),
            (Move::Gather, Rules::Standard) => table.gather(PILES),
            (Move::Gather, Rules::Clarke) => table.gather(PILES.rev()),
        }
    }

    fn reach(&self, table: &Table, pile: usize) -> usize {
        usize::from(PILES.contains(&pile) && !table.pile(pile).is_empty())
    }

    fn destination(&self, table: &Table, grip: Grip) -> Result<usize, Refusal> {
        Refusal::unless(!Self::must_remove(table), REMOVE_FIRST.0)?;
        let allowed = self.pairs(table).find(|&(from, _)| from == grip.pile).map(|(_, to)| to);
        // A match that Clarke's rules forbid is still named, so that its refusal explains it.
        let same_rank = |&to: &usize| table.pile(to).rank() == table.pile(grip.pile).rank();
        allowed
            .or_else(|| (PILES.start..grip.pile).find(same_rank))
            .ok_or(Refusal("No pile further left shows that rank."))
    }

    fn deck_move(&self, table: &Table) -> Move {
        match (Self::must_remove(table), table.pile(DECK).is_empty()) {
            (true, _) => Move::Remove,
            (false, true) => Move::Gather,
            (false, false) => Move::Deal,
        }
    }

    fn is_won(&self, table: &Table) -> bool {
        (DECK..PILES.end).all(|pile| table.pile(pile).is_empty())
    }
}
