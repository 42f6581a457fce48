use crate::{
    games::tictactoe::{Board, Contest, LESSONS, Outcome, Reason, Series, Symbol, Value},
    midend::words::{fill, t},
};

/// What the board is being used for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    /// A newcomer is asked whom to play.
    Choosing,
    Play,
    /// The position after `at` moves of a game that was lost from the move after `lost_at`.
    Review {
        at: usize,
        lost_at: usize,
        /// Whether another move there is proved to hold.
        is_proved: bool,
    },
    Lesson {
        index: usize,
        tried: Option<usize>,
    },
    LessonsOver,
}

pub fn square(board: Board, square: usize) -> String {
    let side = board.size().side();
    fill("row {0}, column {1}", &[&(square / side + 1), &(square % side + 1)])
}

/// A computer goes by its level.
pub fn seat_name(series: &Series, seat: usize) -> String {
    let seat = &series.seats[seat];
    let name = seat.computer.map_or(&*seat.name, |level| t(level.name(series.board().size())));
    // The isolates keep a right-to-left name from reordering the words round it.
    format!("\u{2068}{name}\u{2069}")
}

/// As in "Ann (X)".
fn player(series: &Series, symbol: Symbol) -> String {
    format!("{} ({})", seat_name(series, series.seat_of(symbol)), Symbol::letter(Some(symbol)))
}

/// The first seat, the draws, and the second seat.
pub fn scores(contest: &Contest) -> Vec<(String, String)> {
    let series = &contest.series;
    let first = if series.swapped { Symbol::O } else { Symbol::X };
    let [first_wins, second_wins, draws] = contest.tally().map(|count| count.to_string());
    let second = player(series, first.other());
    vec![(player(series, first), first_wins), (t("Draws").into(), draws), (second, second_wins)]
}

pub fn prompt(Contest { series, is_practice, .. }: &Contest, mode: Mode) -> String {
    let board = series.board();
    match (mode, board.outcome()) {
        (Mode::Choosing | Mode::LessonsOver, _) => String::new(),
        (Mode::Play, Some(Outcome::Won(symbol, _))) => {
            fill("The winner is {0}.", &[&player(series, symbol)])
        }
        (Mode::Play, Some(Outcome::Draw)) => t("A draw.").into(),
        (Mode::Play, None) => {
            let mover = player(series, board.turn());
            match board.size().goal() {
                _ if *is_practice => {
                    fill("{0} to move. This is practice: the tally stands.", &[&mover])
                }
                3 => fill("{0} to move. Three in a row wins.", &[&mover]),
                _ => fill("{0} to move. Four in a row wins.", &[&mover]),
            }
        }
        (Mode::Review { at, .. }, _) if at >= series.game.cursor() => {
            t("The end of the game.").into()
        }
        (Mode::Review { at, lost_at, is_proved }, _) => {
            let mover = player(series, series.game.state_at(at).turn());
            match at == lost_at {
                true if !is_proved => fill(
                    "Move {0}: after {1} took the marked square, the game was lost. It may have been lost already.",
                    &[&(at + 1), &mover],
                ),
                true => fill(
                    "Move {0}: {1} took the marked square. That lost the game. Try another!",
                    &[&(at + 1), &mover],
                ),
                false => fill("Move {0}: {1} took the marked square.", &[&(at + 1), &mover]),
            }
        }
        (Mode::Lesson { index, tried }, _) => {
            let lesson = LESSONS[index];
            match tried.map(|square| lesson.answers().contains(&square)) {
                None => format!("{}. {}", t(lesson.title), t(lesson.task)),
                Some(true) => fill("Right! {0}", &[&t(lesson.moral)]),
                Some(false) => t("Not that one. Try another square.").into(),
            }
        }
    }
}

/// Which lesson this is, and how the first tries have gone.
pub fn progress(index: usize, first_tries: &[Option<bool>]) -> Vec<(String, String)> {
    let count =
        |is_right: bool| first_tries.iter().filter(|&&it| it == Some(is_right)).count().to_string();
    vec![
        (t("Lesson").into(), fill("{0} of {1}", &[&(index + 1), &LESSONS.len()])),
        (t("Right").into(), count(true)),
        (t("Wrong").into(), count(false)),
    ]
}

pub fn hint(board: Board, at: usize) -> String {
    let square = square(board, at);
    match Reason::of(board, at) {
        Reason::Win => fill("Take {0}: it wins.", &[&square]),
        Reason::Block => fill("Take {0}: it blocks a win.", &[&square]),
        Reason::Fork => fill("Take {0}: it forks, with two threats at once.", &[&square]),
        Reason::Force => fill("Take {0}: it forces a reply.", &[&square]),
        Reason::Quiet => fill("Take {0}: no square has better prospects.", &[&square]),
    }
}

/// Its class and its words.
pub fn value(value: Value, is_quickest: bool) -> (&'static str, String) {
    match value {
        Value::Win(moves) if !is_quickest => ("win", fill("win in ≤{0}", &[&moves])),
        Value::Loss(moves) if !is_quickest => ("loss", fill("loss in ≤{0}", &[&moves])),
        Value::Win(moves) => ("win", fill("win in {0}", &[&moves])),
        Value::Loss(moves) => ("loss", fill("loss in {0}", &[&moves])),
        Value::Draw => ("draw", t("draw").into()),
        Value::Open => ("draw", "?".into()),
    }
}
