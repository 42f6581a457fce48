//! Which steps are worth trying, and in what order.
//!
//! A *goal* is a card whose move cannot be taken back: one that is still where it was dealt. With
//! one drawn, the deck's cards are no goals, as they can as well wait there. Any win can be put in an
//! order in which each other step comes just before the first goal that needs it. So only steps that
//! can lead to a goal are tried, and cards do not wander to and from the foundations.

use super::{
    bits::{ACES, Cards, KINGS, children, each, either, lowest, parents},
    hope::{might_be_free, might_be_seated},
    position::{Position, Setup, Step},
};

/// A step, after how promising it looks.
pub type Ranked = (i32, Step);

/// Adds them to `steps`, the most promising last.
pub fn worth_trying(setup: &Setup, at: &Position, steps: &mut Vec<Ranked>) {
    let (drawable, safe) = (at.drawable(setup), at.safe());
    let (home, seat) = at.playable(drawable);
    // With three drawn, taking a card from the deck changes which others show.
    let spare = if setup.drawn == 1 { at.in_deck } else { 0 };
    let forced = home & safe & (at.face_up() | spare);
    if forced != 0 {
        return steps.push((0, Step::Home(lowest(forced))));
    }
    let (to_home, to_seat) = leading_to(at.bases | (drawable & !spare), at, spare, safe);
    let (home, seat) = (home & to_home, seat & to_seat & !(at.home & safe));
    let first = steps.len();
    for step in each(home).map(Step::Home).chain(each(seat).map(Step::Seat)) {
        let promise = promise(setup, at, drawable, step);
        let place = steps[first..].partition_point(|other| other.0 < promise);
        steps.insert(first + place, (promise, step));
    }
}

/// The weights were tuned on deals 1 to 1,000. They change how soon a win is found, and no verdict.
fn promise(setup: &Setup, at: &Position, drawable: Cards, step: Step) -> i32 {
    let (card, is_home) = (step.card(), matches!(step, Step::Home(_)));
    if card & at.bases != 0 {
        let depth = i32::from(at.depths[setup.place_of(card)]);
        let is_gap_wanted = !at.has_gap() && KINGS & (at.bases | drawable) != 0;
        return match is_home {
            true => 60 + 6 * depth,
            false if depth == 1 && !is_gap_wanted => 0,
            false => 100 + 6 * depth,
        };
    }
    let is_awaited = card & parents(either(at.bases)) & !at.free() != 0;
    match (card & at.in_deck != 0, is_home, is_awaited) {
        (true, true, _) => 80,
        (true, false, true) => 70,
        (false, false, true) => 50,
        (false, true, _) => 30,
        (true, false, false) => 20,
        (false, false, false) => 10,
    }
}

/// The cards whose going home, and those whose being seated, might lead to the move of a goal.
fn leading_to(goals: Cards, at: &Position, spare: Cards, safe: Cards) -> (Cards, Cards) {
    // Forward: what might be face up, home, or taken back, while no goal is moved.
    let (mut up, mut home, mut back): (Cards, Cards, Cards) = (at.face_up(), at.home, 0);
    let (can_home, can_seat) = loop {
        let before = (up, home, back);
        let can_seat = might_be_seated(at, up, home, at.has_gap());
        let can_home = (home << 4 | ACES) & (might_be_free(at, up, home) | at.in_deck | at.home);
        home |= can_home & (at.seated | spare);
        back |= can_seat & at.home & !((at.home & !back) >> 4) & !safe;
        up |= back | (can_seat & spare);
        if (up, home, back) == before {
            break (can_home, can_seat);
        }
    };
    // Backward: which of those moves a goal might need, for a place or for its foundation's sake.
    let may_home = (home & !at.home) | back;
    let may_seat = back | (can_seat & (spare | (home & at.seated)));
    let (mut to_home, mut to_seat) = (goals & can_home, goals & can_seat);
    loop {
        let before = (to_home, to_seat);
        let places = parents(either(to_seat)) | either(to_home & up);
        let gaps = if to_seat & KINGS != 0 { KINGS } else { 0 };
        to_home |= may_home & (to_home >> 4 | ((children(places) | gaps) & up));
        to_seat |= may_seat & (places | ((to_seat & home) << 4 & home));
        if (to_home, to_seat) == before {
            return before;
        }
    }
}
