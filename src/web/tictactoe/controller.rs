use leptos::prelude::*;

use super::words;
use crate::{
    games::tictactoe::{
        Analysis, Board, Inquest, LESSONS, Reason, Series, Symbol, Thinking, Value,
    },
    saves::tictactoe::KEY,
    web::{
        platform::{Job, Slot, in_slices, now, random, sleep},
        widgets::Screen,
    },
};

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Play,
    /// The position after `at` moves of a game that was lost by the move after `lost_at`.
    Review {
        at: usize,
        lost_at: usize,
    },
    Lesson {
        index: usize,
        tried: Option<usize>,
    },
}

/// The least time before the computer moves, so that its move is seen as one: against a person,
/// and against another computer.
const PAUSES_MS: [f64; 2] = [120.0, 500.0];

#[derive(Clone, Copy)]
pub struct Controller {
    pub screen: Screen,
    pub series: Slot<Series>,
    pub mode: RwSignal<Mode>,
    /// The position in view.
    pub board: Memo<Board>,
    pub coach: RwSignal<bool>,
    /// The coach's value of each free square.
    pub values: RwSignal<Vec<(usize, Value)>>,
    hinted: RwSignal<Option<(Board, usize)>>,
    search: Job,
}

impl Controller {
    pub fn new(screen: Screen) -> Self {
        let (series, mode) = (screen.store.slot(KEY, Series::default), RwSignal::new(Mode::Play));
        let board = Memo::new(move |_| match mode.get() {
            Mode::Play => series.read().board(),
            Mode::Review { at, .. } => series.read().game.state_at(at),
            Mode::Lesson { index, tried } => {
                let board = LESSONS[index].board();
                tried.and_then(|square| board.marked(square).ok()).unwrap_or(board)
            }
        });
        let (coach, values, hinted) = Default::default();
        let game = Self { screen, series, mode, board, coach, values, hinted, search: Job::new() };
        game.let_the_computer_move();
        game.keep_the_coach_current();
        game
    }

    fn let_the_computer_move(self) {
        let thinking = Job::new();
        Effect::new(move || {
            thinking.cancel();
            let series = self.series.read();
            let Some(level) = series.computer_to_move().filter(|_| self.mode.get() == Mode::Play)
            else {
                return;
            };
            let is_watched = series.seats.iter().all(|seat| seat.computer.is_some());
            let (board, due) = (series.board(), now() + PAUSES_MS[usize::from(is_watched)]);
            thinking.start(async move {
                let mut thinking = Thinking::new(level, board);
                let square =
                    in_slices(|| thinking.step().then(|| thinking.square(Some(random())))).await;
                sleep((due - now()) as u32).await;
                // Another tab may have answered first.
                if let Some(square) = square.filter(|_| !self.series.follow()) {
                    self.mark(square);
                }
            });
        });
    }

    fn keep_the_coach_current(self) {
        let analysing = Job::new();
        Effect::new(move || {
            analysing.cancel();
            self.values.set(Vec::new());
            let is_wanted = match self.mode.get() {
                Mode::Play => self.coach.get() && self.series.read().computer_to_move().is_none(),
                Mode::Review { .. } => true,
                Mode::Lesson { .. } => false,
            };
            let board = self.board.get();
            if is_wanted {
                analysing
                    .start(async move { self.values.set(analyse(board).await.values().collect()) });
            }
        });
    }

    /// The square to point at: a hint, or in a review the move that was made.
    pub fn marked_square(self) -> Option<usize> {
        match self.mode.get() {
            Mode::Review { at, .. } => {
                self.series.read().game.entries().get(at).map(|entry| entry.mv)
            }
            _ => self.hinted.get().filter(|(board, _)| *board == self.board.get()).map(|(_, s)| s),
        }
    }

    pub fn enter(self, mode: Mode) {
        self.search.cancel();
        self.screen.hush();
        self.mode.set(mode);
    }

    pub fn change(self, change: impl FnOnce(&mut Series)) {
        self.enter(Mode::Play);
        self.series.update(change);
    }

    pub fn press(self, square: usize) {
        match self.mode.get_untracked() {
            Mode::Play if self.series.peek().computer_to_move().is_some() => {
                self.screen.refuse("It is the computer’s turn.");
            }
            Mode::Play => self.mark(square),
            Mode::Review { .. } => match self.board.get_untracked().marked(square) {
                Ok(_) => {
                    self.play_on();
                    self.press(square);
                }
                Err(refusal) => self.screen.refuse(refusal),
            },
            Mode::Lesson { index, .. } => match LESSONS[index].board().marked(square) {
                Ok(_) => self.enter(Mode::Lesson { index, tried: Some(square) }),
                Err(refusal) => self.screen.refuse(refusal),
            },
        }
    }

    fn mark(self, square: usize) {
        self.enter(Mode::Play);
        let board = self.board.get_untracked();
        match self.series.update(|series| series.mark(square)) {
            Ok(()) => {
                let symbol = Symbol::letter(Some(board.turn()));
                self.screen.announce(format!("{symbol} at {}.", words::square(board, square)));
            }
            Err(refusal) => self.screen.refuse(refusal),
        }
    }

    pub fn hint(self) {
        if let Mode::Lesson { index, .. } = self.mode.get_untracked() {
            self.lesson(index);
        }
        let board = self.board.get_untracked();
        self.search.start(async move {
            if let Some(&square) = analyse(board).await.best().first() {
                self.hinted.set(Some((board, square)));
                self.screen.say(words::hint(board, square, Reason::of(board, square)));
            }
        });
    }

    pub fn lesson(self, index: usize) {
        self.enter(Mode::Lesson { index, tried: None });
    }

    pub fn review(self) {
        let Some(mut inquest) = Inquest::new(&self.series.peek().game) else { return };
        self.search.start(async move {
            let lost_at = in_slices(|| inquest.step()).await;
            self.enter(Mode::Review { at: lost_at, lost_at });
        });
    }

    pub fn step(self, moves: isize) {
        if let Mode::Review { at, lost_at } = self.mode.get_untracked() {
            let at = at.saturating_add_signed(moves).min(self.series.peek().game.cursor());
            self.enter(Mode::Review { at, lost_at });
        }
    }

    pub fn play_on(self) {
        if let Mode::Review { at, .. } = self.mode.get_untracked() {
            self.change(|series| series.game.go_to(at));
        }
    }
}

async fn analyse(board: Board) -> Analysis {
    let mut analysis = Analysis::new(board);
    in_slices(|| analysis.step().then_some(())).await;
    analysis
}
