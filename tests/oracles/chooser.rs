//! Plays Narcotic by the decks that the page offers, in the order in which it offers them.

use parlour::{
    games::{
        history::History,
        solitaire::{Game, Solitaire, narcotic::quick_follow_up, solver::Grade},
    },
    midend::thinking::Search,
    present::solitaire::endings::{Ending, endings},
    saves::solitaire::{Deal, NARCOTIC},
    searches::narcotic::WinnableDeal,
};

/// A game that lasts longer is given up.
const MOST_CHOICES: usize = 150;

/// The deal that New gives, from this number on.
pub fn graded(way: &str, from: u32, grade: Option<Grade>) -> Deal {
    let number = WinnableDeal { way: way.into(), from, grade }.finish().expect("a known way");
    Deal::new(&NARCOTIC, Game::new(NARCOTIC.way(way).expect("a known way"), number))
}

/// Makes the forced moves, and gives the decks that there are then to choose from.
pub fn next_choice(history: &mut History<Solitaire>) -> Vec<Ending> {
    while let Some(mv) = quick_follow_up(history) {
        history.play(mv).expect("a forced move");
    }
    endings(history)
}

pub fn take(history: &mut History<Solitaire>, ending: &Ending) {
    ending.moves.iter().for_each(|&mv| history.play(mv).expect("a move on offer"));
}

/// `choose` is given how many decks there are, and gives the place of one.
pub fn wins(deal: &Deal, mut choose: impl FnMut(usize) -> usize) -> bool {
    let mut history = deal.play.history.clone();
    for _ in 0..MOST_CHOICES {
        let decks = next_choice(&mut history);
        if decks.is_empty() {
            break;
        }
        take(&mut history, &decks[choose(decks.len())]);
    }
    history.now().is_won()
}
