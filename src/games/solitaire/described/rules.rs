//! The one variation that plays any description.

use super::{Description, Goal, Role, Shuffle, Stock, Together, dealing::microsoft};
use crate::games::{
    cards::Deck,
    solitaire::{DECK, Grip, Move, OUT_OF_REACH, Refusal, Table, Variation, Way},
};

impl Variation for Description {
    fn name(&self) -> &'static str {
        self.name
    }

    fn way(&self) -> Way {
        self.way
    }

    fn description(&self) -> Option<&Description> {
        Some(self)
    }

    fn deck(&self) -> Deck {
        Deck::several(self.decks, self.suits, self.ranks)
    }

    fn shuffled(&self, deal: u32) -> Deck {
        match self.shuffle {
            Shuffle::Parlour => self.deck().shuffled(deal),
            Shuffle::Microsoft => microsoft(deal),
        }
    }

    fn set_up(&self, deck: Deck) -> Table {
        self.lay_out(deck)
    }

    fn check(&self, table: &Table, mv: Move) -> Result<(), Refusal> {
        match mv {
            Move::Shift { grip, to } if self.builds() => self.check_building(table, grip, to),
            Move::Shift { grip, to } => self.check_clearing(table, grip.pile, to),
            Move::Deal => self.check_deal(table),
            Move::Gather => self.check_gather(table),
            Move::Remove => Err(Refusal("No card leaves this game.")),
        }
    }

    fn apply(&self, table: &mut Table, mv: Move) {
        let piles = self.piles();
        match (mv, self.goal) {
            (Move::Shift { grip, to }, Goal::Pairs) => {
                for pile in [grip.pile, to].into_iter().filter(|&it| it != piles.discard.start) {
                    table.shift(Grip::top(pile), piles.discard.start);
                }
            }
            // The ace goes first, so that the king shows.
            (Move::Shift { grip, to }, Goal::WholeSuits) if piles.foundations.contains(&to) => {
                (0..grip.count).for_each(|_| table.shift(Grip::top(grip.pile), to));
            }
            (Move::Shift { grip, to }, _) => table.shift(grip, to),
            (Move::Deal, _) if self.stock == Stock::Row => table.deal(piles.tableau),
            (Move::Deal, Goal::Pairs) => {
                table.shift(Grip::top(piles.turned.start), piles.waste.start)
            }
            (Move::Deal, _) => table.deal(std::iter::repeat_n(piles.waste.start, self.drawn())),
            (Move::Gather, _) => table.gather(piles.waste),
            (Move::Remove, _) => {}
        }
        if piles.turned.clone().any(|pile| table.pile(pile).is_empty()) {
            table.deal(piles.turned);
        }
        self.turn_free_cards_up(table);
    }

    fn reach(&self, table: &Table, pile: usize) -> usize {
        let top = table.pile(pile).face_up_count().min(1);
        match (self.role(pile), self.goal) {
            (Role::Tableau, _) if self.builds() => self.run_length(table.pile(pile)),
            (Role::Tableau, _) if self.is_covered(table, pile) => 0,
            (Role::Foundation, Goal::Foundations { give_back: true }) => top,
            (Role::Deck | Role::Discard | Role::Foundation, _)
            | (Role::Waste, Goal::Chain { .. }) => 0,
            _ => top,
        }
    }

    fn why_out_of_reach(&self, pile: usize) -> Refusal {
        match (self.role(pile), self.together) {
            (Role::Tableau, _) if !self.builds() => Refusal("Another card lies on that one."),
            (Role::Tableau, Together::OneCard) => {
                Refusal("Only cards that are in order move together.")
            }
            (Role::Tableau, Together::RunOfOneSuit) => {
                Refusal("Only a run of one suit moves together.")
            }
            _ => OUT_OF_REACH,
        }
    }

    fn destination(&self, table: &Table, grip: Grip) -> Result<usize, Refusal> {
        if self.builds() { self.best_place(table, grip) } else { self.way_out(table, grip.pile) }
    }

    fn deck_move(&self, table: &Table) -> Move {
        let draws = matches!(self.stock, Stock::Draw { .. });
        if draws && self.cards_in_deck(table) == 0 { Move::Gather } else { Move::Deal }
    }

    fn is_won(&self, table: &Table) -> bool {
        if self.builds() {
            self.piles().foundations.all(|pile| table.pile(pile).len() == usize::from(self.ranks))
        } else {
            self.cards_in_tableau(table) == 0
        }
    }
}

impl Description {
    pub fn cards_in_deck(&self, table: &Table) -> usize {
        self.piles().turned.chain([DECK]).map(|pile| table.pile(pile).len()).sum()
    }

    fn check_deal(&self, table: &Table) -> Result<(), Refusal> {
        Refusal::unless(self.stock != Stock::None, "This game has no deck.")?;
        Refusal::unless(self.cards_in_deck(table) > 0, "The deck is empty.")?;
        let has_gap = || self.piles().tableau.any(|pile| table.pile(pile).is_empty());
        Refusal::unless(self.stock != Stock::Row || !has_gap(), "Fill every gap before you deal.")
    }

    fn check_gather(&self, table: &Table) -> Result<(), Refusal> {
        let Stock::Draw { passes, .. } = self.stock else {
            return Err(Refusal("The deck is empty."));
        };
        Refusal::unless(self.cards_in_deck(table) == 0, "The deck still has cards.")?;
        Refusal::unless(
            !table.pile(self.piles().waste.start).is_empty(),
            "There is nothing left to draw.",
        )?;
        Refusal::unless(
            passes.is_none_or(|last| table.pass() < last),
            "That was the last pass through the deck.",
        )
    }
}
