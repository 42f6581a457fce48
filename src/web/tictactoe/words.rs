use super::Mode;
use crate::games::tictactoe::{Board, LESSONS, Outcome, Reason, Series, Symbol, Value};

pub fn square(board: Board, square: usize) -> String {
    let side = board.size().side();
    format!("row {}, column {}", square / side + 1, square % side + 1)
}

/// As in "Ann (X)". A computer goes by its level.
fn player(series: &Series, symbol: Symbol) -> String {
    let seat = &series.seats[series.seat_of(symbol)];
    let name = seat.computer.map_or(&*seat.name, |level| level.name(series.board().size()));
    // The isolates keep a right-to-left name from reordering the words round it.
    format!("\u{2068}{name}\u{2069} ({})", Symbol::letter(Some(symbol)))
}

/// The first seat, the draws, and the second seat.
pub fn scores(series: &Series) -> Vec<(String, String)> {
    let first = if series.swapped { Symbol::O } else { Symbol::X };
    let [first_wins, second_wins, draws] = series.tally().map(|count| count.to_string());
    let second = player(series, first.other());
    vec![(player(series, first), first_wins), ("Draws".into(), draws), (second, second_wins)]
}

pub fn prompt(series: &Series, mode: Mode) -> String {
    let board = series.board();
    match (mode, board.outcome()) {
        (Mode::Play, Some(Outcome::Won(symbol, _))) => {
            format!("The winner is {}.", player(series, symbol))
        }
        (Mode::Play, Some(Outcome::Draw)) => "The winner is NIL (_): a draw.".into(),
        (Mode::Play, None) => {
            let goal = if board.size().goal() == 3 { "Three" } else { "Four" };
            format!("{} to move. {goal} in a row wins.", player(series, board.turn()))
        }
        (Mode::Review { at, .. }, _) if at == series.game.cursor() => "The end of the game.".into(),
        (Mode::Review { at, lost_at }, _) => {
            let mover = player(series, series.game.state_at(at).turn());
            let verdict = if at == lost_at { " That lost the game. Try another!" } else { "" };
            format!("Move {}: {mover} took the marked square.{verdict}", at + 1)
        }
        (Mode::Lesson { index, tried }, _) => {
            let lesson = LESSONS[index];
            match tried.map(|square| lesson.answers().contains(&square)) {
                None => format!("{}. {}", lesson.title, lesson.task),
                Some(true) => format!("Right! {}", lesson.moral),
                Some(false) => "Not that one. Try another square.".into(),
            }
        }
    }
}

pub fn hint(board: Board, at: usize, reason: Reason) -> String {
    let reason = match reason {
        Reason::Win => "it wins",
        Reason::Block => "it blocks a win",
        Reason::Fork => "it forks, with two threats at once",
        Reason::Force => "it forces a reply",
        Reason::Quiet => "no square has better prospects",
    };
    format!("Take {}: {reason}.", square(board, at))
}

/// Its class and its words.
pub fn value(value: Value) -> (&'static str, String) {
    match value {
        Value::Win(moves) => ("win", format!("win in {moves}")),
        Value::Loss(moves) => ("loss", format!("loss in {moves}")),
        Value::Draw => ("draw", "draw".into()),
        Value::Open => ("draw", "?".into()),
    }
}
