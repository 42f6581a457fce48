//! A quick proof that a position is lost.
//!
//! It plays an easier game, in which a place that has once been there can be used by any number of
//! cards. If even that cannot be won, nor can the real one. It catches many a move that loses at
//! once, where a search would first try all that follows.
//!
//! Throughout, `up` is the cards that might at some time be face up in a column, and `home` those
//! that might be home. A seated card that cannot go home keeps one of its parents covered for good.

use super::{
    bits::{ALL, Cards, KINGS, both, children, either, next_up, parents, twins},
    position::{Position, Setup},
};

pub fn might_be_free(at: &Position, up: Cards, home: Cards) -> Cards {
    let stuck = at.seated & !home;
    (up & !parents(either(stuck))) | (both(up) & !parents(both(stuck)))
}

pub fn might_be_seated(at: &Position, up: Cards, home: Cards, has_gap: bool) -> Cards {
    let kings = if has_gap || at.seated & KINGS & home != 0 { KINGS } else { 0 };
    (children(either(up)) & !twins(at.seated & !home)) | children(both(up)) | kings
}

pub fn is_hopeless(setup: &Setup, at: &Position) -> bool {
    let (mut up, mut home, mut in_reach) = (at.face_up(), at.home, at.drawable(setup));
    let (mut bases, mut depths, mut has_gap) = (at.bases, at.depths, at.has_gap());
    while home != ALL {
        let before = (up, home, bases, in_reach);
        let seatable = might_be_seated(at, up, home, has_gap);
        home |= next_up(home) & (might_be_free(at, up, home) | in_reach);
        up |= seatable & (in_reach | home);
        if in_reach != at.in_deck {
            in_reach |= brought_in_reach(setup, at.in_deck, in_reach & (up | home));
        }
        let mut leaving = bases & (seatable | home);
        bases ^= leaving;
        while leaving != 0 {
            let column = setup.place_of(leaving);
            leaving &= leaving - 1;
            depths[column] -= 1;
            match usize::from(depths[column]).checked_sub(1) {
                Some(row) => bases |= setup.columns[column][row],
                None => has_gap = true,
            }
        }
        up |= bases;
        if (up, home, bases, in_reach) == before {
            return true;
        }
    }
    false
}

/// What taking these cards from the deck might show: all from the one before the first of them.
fn brought_in_reach(setup: &Setup, in_deck: Cards, taken: Cards) -> Cards {
    let (mut earlier, mut last): (Cards, Cards) = (0, 0);
    for &card in setup.deck.iter().filter(|&&card| card & in_deck != 0) {
        if card & taken != 0 {
            return in_deck & !earlier;
        }
        (earlier, last) = (earlier | last, card);
    }
    0
}
