//! How hard a deal is: how often a simple player, who sees no hidden card, wins it.

use serde::{Deserialize, Serialize};

use super::{
    Seen,
    board::{Board, Step, board_for},
    plan::Plan,
};
use crate::games::{
    dice::Dice,
    solitaire::{Table, described::Description, klondike},
};

/// One time in so many, the player takes any step that needs no draw.
const WHIM: u32 = 12;
const MOST_STEPS: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Easy,
    Medium,
    /// It may not be winnable at all: only the solver can tell.
    Hard,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
    const GAMES: u32 = 24;

    pub fn of(game: &Description, table: &Table) -> Self {
        let easy = if game.klondike().is_some() { Self::GAMES * 2 / 3 } else { Self::GAMES / 3 };
        match simple_wins(game, table, Self::GAMES, 0) {
            0 => Self::Hard,
            wins if wins < easy => Self::Medium,
            _ => Self::Easy,
        }
    }
}

/// How many of so many games the simple player wins.
pub fn simple_wins(game: &Description, table: &Table, games: u32, seed: u32) -> u32 {
    if let Some(klondike) = game.klondike() {
        return klondike::solver::simple_wins(klondike, table, games, seed);
    }
    let (mut board, mut dice) = (board_for(game, table, Plan::plain_style(game)), Dice::new(seed));
    board.settle();
    board.keep();
    (0..games).map(|_| u32::from(plays_to_a_win(&mut *board, &mut dice))).sum()
}

/// It looks one step ahead, and never comes back to a position.
fn plays_to_a_win(board: &mut dyn Board, dice: &mut Dice) -> bool {
    let (mut seen, mut steps) = (Seen::new(), Vec::<Step>::new());
    board.start_over();
    for _ in 0..MOST_STEPS {
        if board.is_won() || !seen.insert(board.key(), 0) {
            break;
        }
        let (here, cost, has_whim) = (board.keep(), board.cost(), dice.below(WHIM) == 0);
        steps.clear();
        board.list_steps(&mut steps);
        dice.shuffle(&mut steps);
        let appeal = |&step: &Step| {
            let draws = board.draws(step);
            board.take(step);
            let (change, is_new) = (board.cost() - cost, !seen.contains(board.key()));
            board.recall(here);
            // What helps now comes first, then drawing until a card can be played, then the rest.
            is_new.then_some(match draws {
                0 if has_whim => ((0, 0, 0), step),
                0 if change < 0 => ((0, 0, change), step),
                0 => ((2, 0, change), step),
                _ => ((1, draws, change), step),
            })
        };
        let Some((_, step)) = steps.iter().filter_map(appeal).min_by_key(|it| it.0) else { break };
        board.play(step);
    }
    board.is_won()
}
