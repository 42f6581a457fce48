//! A simple player, who sees no hidden card.

use super::{
    bits::{Cards, each, lowest},
    position::{Position, Setup, Step},
};
use crate::games::{
    dice::Dice,
    solitaire::{Table, klondike::Klondike},
};

/// One time in so many, the player makes any move there is, or none.
const WHIM: u32 = 6;

/// How many of so many games the simple player wins.
pub fn simple_wins(klondike: Klondike, table: &Table, games: u32, seed: u32) -> u32 {
    let ((setup, start), mut dice) = (Setup::of(klondike, table), Dice::new(seed));
    (0..games).map(|_| u32::from(plays_to_a_win(&setup, start, &mut dice))).sum()
}

fn plays_to_a_win(setup: &Setup, mut at: Position, dice: &mut Dice) -> bool {
    let mut idle_draws: u32 = 0;
    // It gives up after three passes with no move.
    while !at.is_won() && idle_draws <= 3 * (at.in_deck.count_ones() / u32::from(setup.drawn) + 2) {
        match choose(setup, &at, dice) {
            Some(step) => (at, idle_draws) = (at.after(setup, step), 0),
            None => {
                at.draw(setup);
                idle_draws += 1;
            }
        }
    }
    at.is_won()
}

/// It takes no card back from a foundation.
fn choose(setup: &Setup, at: &Position, dice: &mut Dice) -> Option<Step> {
    let (home, seat) = at.playable(at.shown(setup));
    let seat = seat & !at.home;
    let steps =
        |cards: Cards| each(home & cards).map(Step::Home).chain(each(seat & cards).map(Step::Seat));
    if home & at.safe() != 0 {
        return Some(Step::Home(lowest(home & at.safe())));
    }
    if home | seat != 0 && dice.below(WHIM) == 0 {
        return steps(!0).nth(dice.below(home.count_ones() + seat.count_ones() + 1) as usize);
    }
    let uncovering = steps(at.bases).max_by_key(|step| at.depths[setup.place_of(step.card())]);
    uncovering.or_else(|| steps(at.in_deck).chain(steps(at.seated)).next())
}
