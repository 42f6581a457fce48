use super::{COLUMNS, FOUNDATIONS, Klondike, WASTE};
use crate::games::{
    history::History,
    solitaire::{Move, Solitaire, Table},
};

const HOME: i64 = 10;
const TURNED_UP: i64 = 5;
const FROM_THE_WASTE: i64 = 5;
const TAKEN_BACK: i64 = -15;

/// The usual score, which never falls below 0. Moving cards to and fro can only lower it.
pub fn score(history: &History<Solitaire>) -> u32 {
    let klondike: Klondike = history.now().rules().unwrap_or_default();
    let face_down = |table: &Table| -> i64 {
        COLUMNS.map(|pile| (table.pile(pile).len() - table.pile(pile).face_up_count()) as i64).sum()
    };
    let passes = history.landmarks().chain([(history.cursor(), history.now())]);
    let pass_by_pass = passes.scan(None, |before: &mut Option<(usize, i64)>, (moves, game)| {
        let hidden = face_down(game.table());
        let (first, was_hidden) = before.replace((moves, hidden)).unwrap_or((moves, hidden));
        let made = history.entries()[first..moves].iter();
        let points: i64 = made.map(|entry| points(klondike, entry.mv, game.table().pass())).sum();
        Some(points + TURNED_UP * (was_hidden - hidden))
    });
    pass_by_pass.fold(0, |score, points| (score + points).max(0)) as u32
}

/// `pass` is the one that a turning over would begin.
fn points(klondike: Klondike, mv: Move, pass: u32) -> i64 {
    match (mv, klondike) {
        (Move::Shift { grip, to }, _) => {
            match (FOUNDATIONS.contains(&grip.pile), FOUNDATIONS.contains(&to)) {
                (false, true) => HOME,
                (true, false) => TAKEN_BACK,
                (false, false) if grip.pile == WASTE => FROM_THE_WASTE,
                _ => 0,
            }
        }
        (Move::Gather, Klondike::DrawOne) => -100,
        (Move::Gather, Klondike::DrawThree) if pass > 4 => -20,
        _ => 0,
    }
}
