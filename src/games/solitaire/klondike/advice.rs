//! Hints and the automatic finish. Neither looks at a face-down card in a column.

use super::{COLUMNS, FOUNDATIONS, Klondike, WASTE};
use crate::games::solitaire::{Grip, Move, Table, Variation, described::fits_foundation};

impl Klondike {
    /// A useful move, or `None` if there is none now or anywhere in the deck.
    pub fn hint(self, table: &Table) -> Option<Move> {
        self.through_the_deck(table, Self::useful_move)
    }

    /// The next move of the automatic finish, once every column is face up and sending cards
    /// to the foundations is sure to win.
    pub fn finishing_move(self, table: &Table) -> Option<Move> {
        if COLUMNS.into_iter().any(|column| hidden(table, column) > 0) {
            return None;
        }
        let first = self.through_the_deck(table, Self::send_home)?;
        let mut table = table.clone();
        while let Some(mv) = self.through_the_deck(&table, Self::send_home) {
            self.apply(&mut table, mv);
        }
        self.is_won(&table).then_some(first)
    }

    #[deprecated(note = "the page words its own hints")]
    pub fn describe(self, table: &Table, mv: Move) -> String {
        match mv {
            Move::Shift { grip, to } => {
                let card = table.pile(grip.pile).base_of_top(grip.count);
                let card = card.map(|card| card.to_string()).unwrap_or_default();
                format!("Move the {card} to {}.", self.pile_name(to))
            }
            Move::Gather => "Turn the waste over.".into(),
            Move::Deal | Move::Remove => "Draw from the deck.".into(),
        }
    }

    /// What `find` finds now, or a tap on the deck if that leads to something it finds.
    fn through_the_deck(
        self,
        table: &Table,
        find: fn(Self, &Table) -> Option<Move>,
    ) -> Option<Move> {
        find(self, table).or_else(|| {
            let mut later = table.clone();
            // The rest of this pass and all the next: with three drawn, they can differ.
            while later.pass() < table.pass() + 2 {
                let mv = self.deck_move(&later);
                self.check(&later, mv).ok()?;
                self.apply(&mut later, mv);
                if find(self, &later).is_some() {
                    return Some(self.deck_move(table));
                }
            }
            None
        })
    }

    /// Ordered so that following hints never undoes one: what a card comes back from a
    /// foundation for ranks above sending it home again.
    fn useful_move(self, table: &Table) -> Option<Move> {
        let is_low = |mv: &Move| matches!(*mv, Move::Shift { to, .. } if table.pile(to).len() < 2);
        (self.send_home(table).filter(is_low))
            .or_else(|| self.uncover(table))
            .or_else(|| self.shift(table, Grip::top(WASTE), FOUNDATIONS.chain(COLUMNS)))
            .or_else(|| self.send_home(table))
            .or_else(|| self.free_for_foundation(table))
            .or_else(|| self.empty_a_column(table))
            .or_else(|| self.take_back(table))
    }

    fn shift(self, table: &Table, grip: Grip, piles: impl Iterator<Item = usize>) -> Option<Move> {
        self.first_fit(table, grip, piles).map(|to| Move::Shift { grip, to })
    }

    /// The lowest card that can go to a foundation.
    fn send_home(self, table: &Table) -> Option<Move> {
        let home = |pile: usize| Some((pile, self.shift(table, Grip::top(pile), FOUNDATIONS)?));
        let options = COLUMNS.chain([WASTE]).filter_map(home);
        options.min_by_key(|&(pile, _)| table.pile(pile).rank()).map(|(_, mv)| mv)
    }

    /// The move that turns a card over in the column with most still hidden.
    fn uncover(self, table: &Table) -> Option<Move> {
        let run = |pile: usize| {
            let grip = Grip { pile, count: table.pile(pile).face_up_count() };
            Some((hidden(table, pile), self.shift(table, grip, FOUNDATIONS.chain(COLUMNS))?))
        };
        let options = COLUMNS.filter(|&pile| hidden(table, pile) > 0).filter_map(run);
        options.max_by_key(|&(hidden, _)| hidden).map(|(_, mv)| mv)
    }

    fn free_for_foundation(self, table: &Table) -> Option<Move> {
        COLUMNS.into_iter().find_map(|pile| {
            (1..table.pile(pile).face_up_count()).find_map(|count| {
                let freed = table.pile(pile).base_of_top(count + 1)?;
                FOUNDATIONS
                    .into_iter()
                    .find(|&f| fits_foundation(table.pile(f).top(), freed).is_ok())?;
                self.shift(table, Grip { pile, count }, COLUMNS)
            })
        })
    }

    /// Makes a gap for a king, if there is none.
    fn empty_a_column(self, table: &Table) -> Option<Move> {
        if COLUMNS.into_iter().any(|column| table.pile(column).is_empty()) {
            return None;
        }
        let mut bare = COLUMNS.filter(|&pile| hidden(table, pile) == 0);
        bare.find_map(|pile| {
            self.shift(table, Grip { pile, count: table.pile(pile).len() }, COLUMNS)
        })
    }

    /// Brings a card down from a foundation, if a hidden card or the waste gains by it.
    fn take_back(self, table: &Table) -> Option<Move> {
        let above_two = FOUNDATIONS.filter(|&pile| table.pile(pile).len() > 2);
        above_two.filter_map(|pile| self.shift(table, Grip::top(pile), COLUMNS)).find(|&mv| {
            let mut after = table.clone();
            self.apply(&mut after, mv);
            self.uncover(&after).or_else(|| self.shift(&after, Grip::top(WASTE), COLUMNS)).is_some()
        })
    }
}

fn hidden(table: &Table, pile: usize) -> usize {
    table.pile(pile).len() - table.pile(pile).face_up_count()
}
