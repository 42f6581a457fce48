//! What a player can tell of a deck by looking at it, and the grades of deals that follow from that.

use std::cmp::Reverse;

use super::{Narcotic, Rules, order::Order, piles::Piles};
use crate::games::{
    cards::Rank,
    dice::Dice,
    history::History,
    solitaire::{DECK, Solitaire, Table, Variation, solver::Grade},
};

/// The games that each chancy player has at a deal.
const TRIES: usize = 20;
/// A game that lasts longer is going round in circles.
const MOST_PASSES: usize = 200;

/// How a deck looks. The least is the most promising, field by field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Promise {
    is_trap: bool,
    /// How many passes of this game have begun with it.
    pub times_seen: usize,
    rows_staying: usize,
    /// The rows with three of a rank.
    near_fours: Reverse<usize>,
    /// Settles a tie, in the same way for the page and for the grading.
    deals: [u32; 14],
}

impl Promise {
    /// Judges the deck on any table that has just been gathered in this game.
    pub fn judge_in(history: &History<Solitaire>) -> impl Fn(&Table) -> Self {
        // A puzzle starts with its deck dealt out, which is the start of no pass.
        let tables = history.landmarks().map(|(_, game)| game.table());
        let starts = tables.filter(|it| !it.pile(DECK).is_empty()).map(Order::at_start_of_pass);
        let (seen, rules): (Vec<Order>, _) = (starts.collect(), Narcotic::of(history.now()).rules);
        move |gathered| Self::judge(&Order::at_start_of_pass(gathered), &seen, rules)
    }

    fn judge(order: &Order, seen: &[Order], rules: Rules) -> Self {
        let staying = order.staying();
        let rows = || staying.deals().into_iter().filter(|&it| it != 0).map(u32::to_le_bytes);
        let has_three = |row: &[u8; 4]| {
            row.iter().any(|rank| row.iter().filter(|&other| other == rank).count() == 3)
        };
        Self {
            is_trap: is_trap(&staying, rules),
            times_seen: seen.iter().filter(|&earlier| earlier == order).count(),
            rows_staying: rows().count(),
            near_fours: Reverse(rows().filter(has_three).count()),
            deals: order.deals(),
        }
    }
}

/// The trap that a player can see is the one that the solver knows, among the rows that stay.
fn is_trap(staying: &Order, rules: Rules) -> bool {
    rules == Rules::Standard && staying.is_stranded()
}

/// Whether the pass on the table began with a trap.
pub fn is_trapped(history: &History<Solitaire>) -> bool {
    let start = history.landmarks().next_back().map(|(_, game)| game.table());
    let narcotic = Narcotic::of(history.now());
    start.is_some_and(|table| table.pass() > 1 && narcotic.trapped_rank(table).is_some())
}

/// A gathered deck's ranks from the top, as in `77K10A…`. Suits never matter, so it tells decks apart.
pub fn deck_name(gathered: &Table) -> String {
    let ranks = Order::at_start_of_pass(gathered).deals().into_iter().flat_map(u32::to_le_bytes);
    ranks.filter_map(Rank::new).map(Rank::index).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Player {
    /// Takes the most promising deck.
    Sound,
    /// Shuns traps and decks seen before, and takes the most fours, but beyond that takes any.
    Rough,
    Blind,
}

struct Trial {
    start: Order,
    rules: Rules,
    piles: Piles,
    dice: Dice,
}

impl Trial {
    fn is_won(&mut self, player: Player, most_passes: usize) -> bool {
        let (mut order, mut seen) = (self.start, Vec::<Order>::new());
        while !order.clears() {
            seen.push(order);
            match self.choose(player, &seen).filter(|_| seen.len() < most_passes) {
                Some(next) => order = next,
                None => return false,
            }
        }
        true
    }

    /// The deck to follow the last that was seen. There is none after a trap.
    fn choose(&mut self, player: Player, seen: &[Order]) -> Option<Order> {
        let mut decks: Vec<Order> = Vec::new();
        for deck in self.piles.endings(seen.last()?) {
            if !decks.contains(&deck) {
                decks.push(deck);
            }
        }
        self.dice.shuffle(&mut decks);
        let promise = |deck: &Order| Promise::judge(deck, seen, self.rules);
        let roughly = |it: Promise| (it.is_trap, it.times_seen, it.rows_staying);
        match player {
            Player::Sound => decks.into_iter().min_by_key(promise),
            Player::Rough => decks.into_iter().min_by_key(|deck| roughly(promise(deck))),
            Player::Blind => decks.pop(),
        }
    }

    fn wins(&mut self, player: Player) -> usize {
        (0..TRIES).filter(|_| self.is_won(player, MOST_PASSES)).count()
    }
}

impl Narcotic {
    /// The rank of which a gathered deck has three on top and the fourth at the bottom, if by these
    /// rules they never meet.
    #[doc(hidden)]
    pub fn trapped_rank(self, gathered: &Table) -> Option<Rank> {
        let staying = Order::at_start_of_pass(gathered).staying();
        let [top, ..] = staying.deals()[0].to_le_bytes();
        Rank::new(top).filter(|_| is_trap(&staying, self.rules))
    }

    /// Whether a deal has this grade. Only for a hard one is it left to show that it can be won.
    ///
    /// On an easy deal sound habits win in good time, rough ones mostly do, and luck seldom does.
    /// On a medium one, sound habits are not enough, but rough ones stumble on a win. On a hard one
    /// neither wins.
    #[doc(hidden)]
    pub fn has_grade(self, deal: u32, grade: Grade) -> bool {
        let start = Order::of(self.deck().shuffled(deal).cards().iter());
        let mut trial = Trial {
            start,
            rules: self.rules,
            piles: Piles::new(self.rules),
            dice: Dice::new(deal),
        };
        match grade {
            Grade::Easy => {
                trial.is_won(Player::Sound, self.size as usize * 5 / 2)
                    && trial.wins(Player::Rough) >= TRIES * 3 / 5
                    && trial.wins(Player::Blind) <= TRIES / 3
            }
            _ if trial.is_won(Player::Sound, MOST_PASSES) => false,
            Grade::Medium => (2..TRIES * 3 / 5).contains(&trial.wins(Player::Rough)),
            Grade::Hard => trial.wins(Player::Rough) == 0,
        }
    }
}
