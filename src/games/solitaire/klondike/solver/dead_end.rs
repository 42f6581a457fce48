use super::{
    bits::each,
    position::{Position, Setup, Step},
};
use crate::games::solitaire::{Table, klondike::Klondike};

/// With more ways than this to shuffle cards to and from the foundations, nothing is claimed.
const MOST_POSITIONS: usize = 500;

/// Whether it is proved that no moves can turn a card up, empty a column, take a card from the deck
/// or add to the cards that are home.
pub fn is_dead_end(klondike: Klondike, table: &Table) -> bool {
    let (setup, start) = Setup::of(klondike, table);
    let drawable = start.drawable(&setup);
    let mut reached: Vec<Position> = vec![start];
    for visited in 0..MOST_POSITIONS {
        let Some(&at) = reached.get(visited) else { return !start.is_won() };
        let (home, seat) = at.playable(drawable);
        if (home | seat) & (at.bases | drawable) != 0
            || at.home.count_ones() > start.home.count_ones()
        {
            return false;
        }
        for step in each(home).map(Step::Home).chain(each(seat).map(Step::Seat)) {
            let next = at.after(&setup, step);
            if reached.iter().all(|other| other.home != next.home) {
                reached.push(next);
            }
        }
    }
    false
}
