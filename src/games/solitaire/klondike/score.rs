use super::{COLUMNS, FOUNDATIONS, WASTE};
use crate::games::{
    history::History,
    solitaire::{Move, Solitaire, Table},
};

const HOME: i64 = 10;
const TURNED_UP: i64 = 5;
const FROM_THE_WASTE: i64 = 5;
const TAKEN_BACK: i64 = 15;

/// The usual score, which never falls below 0. Moving cards to and fro can only lower it.
pub fn score(history: &History<Solitaire>) -> u32 {
    let drawn = history.now().variation().description().map_or(1, |it| it.drawn());
    // What cards that were taken back cost is kept apart, where the floor cannot forgive it.
    let (mut score, mut owed, mut cards_away): (i64, i64, u32) = (0, 0, 0);
    let (mut counted, mut hidden) = (0, face_down(history.state_at(0).table()));
    for (moves, game) in history.landmarks().chain([(history.cursor(), history.now())]) {
        for entry in &history.entries()[counted..moves] {
            let Move::Shift { grip, to } = entry.mv else {
                // Turning the waste over costs nothing where the game does it to finish.
                if entry.mv == Move::Gather && !entry.joined {
                    score -= turning_over(drawn, game.table().pass());
                }
                continue;
            };
            match (FOUNDATIONS.contains(&grip.pile), FOUNDATIONS.contains(&to)) {
                (true, false) => (owed, cards_away) = (owed + TAKEN_BACK, cards_away + 1),
                (false, true) if cards_away > 0 => {
                    (owed, cards_away) = (owed - HOME, cards_away - 1)
                }
                (false, true) => score += HOME,
                (false, false) if grip.pile == WASTE => score += FROM_THE_WASTE,
                _ => {}
            }
        }
        score = (score + TURNED_UP * (hidden - face_down(game.table()))).max(0);
        (counted, hidden) = (moves, face_down(game.table()));
    }
    (score - owed).max(0) as u32
}

fn face_down(table: &Table) -> i64 {
    COLUMNS.map(|pile| (table.pile(pile).len() - table.pile(pile).face_up_count()) as i64).sum()
}

/// What it costs to begin this pass.
fn turning_over(drawn: usize, pass: u32) -> i64 {
    match (drawn, pass) {
        (1, _) => 100,
        (_, 5..) => 20,
        _ => 0,
    }
}
