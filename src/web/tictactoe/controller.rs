use leptos::prelude::*;

use crate::{
    games::tictactoe::{Board, Contest, LESSONS, Level, Symbol},
    midend::words::{fill, t},
    present::{
        cues::Cue,
        tictactoe::{self as words, Mode},
    },
    saves::tictactoe::{ContestSave, KEY},
    searches::tictactoe::{Appraisal, LosingMove, Reply, Valued},
    web::{
        midend::{Lasting, Screen, Slot},
        platform::{Job, effect, now, random, sleep},
    },
};

/// The least time before the computer moves, so that its move is seen as one: against a person,
/// and against another computer.
const PAUSES_MS: [f64; 2] = [120.0, 500.0];

#[derive(Clone, Copy)]
pub struct Controller {
    pub screen: Screen,
    pub save: Slot<ContestSave>,
    pub mode: RwSignal<Mode>,
    /// The position in view.
    pub board: Memo<Board>,
    pub coach: Memo<bool>,
    /// Whether the first try at each lesson was right.
    pub first_tries: RwSignal<[Option<bool>; LESSONS.len()]>,
    /// The final position of a game that a person has just won.
    pub triumph: RwSignal<Option<Board>>,
    /// The coach's value of each free square.
    pub values: RwSignal<Vec<Valued>>,
    hinted: RwSignal<Option<(Board, usize)>>,
    search: Job,
    /// The position that last came or went in a link.
    exchanged: RwSignal<Option<Board>>,
}

impl Lasting for Controller {}

fn first_save() -> ContestSave {
    let mut save = ContestSave::new(Contest { number: random(), ..Contest::default() });
    for (seat, number) in save.game.series.seats.iter_mut().zip(1_u8..) {
        seat.name = fill("Player {0}", &[&number]);
    }
    save
}

impl Controller {
    pub fn new(screen: Screen) -> Self {
        let save = screen.store.slot(KEY, first_save);
        let mode = RwSignal::new(if save.exists() { Mode::Play } else { Mode::Choosing });
        let board = Memo::new(move |_| match mode.get() {
            Mode::Choosing | Mode::Play | Mode::LessonsOver => save.read().game.series.board(),
            Mode::Review { at, .. } => save.read().game.series.game.state_at(at),
            Mode::Lesson { index, tried } => {
                let board = LESSONS[index].board();
                tried.and_then(|square| board.marked(square).ok()).unwrap_or(board)
            }
        });
        let (values, hinted, first_tries, triumph) = Default::default();
        let coach = Memo::new(move |_| save.read().extras.is_on);
        let game = Self {
            screen,
            save,
            mode,
            board,
            coach,
            first_tries,
            triumph,
            values,
            hinted,
            search: Job::new(),
            exchanged: RwSignal::new(None),
        };
        game.let_the_computer_move();
        game.keep_the_coach_current();
        // Another tab may replace the game that is reviewed, or begin the first.
        let version = Memo::new(move |_| save.version());
        effect(move || {
            if version.get() > 0
                && save.exists()
                && matches!(mode.get_untracked(), Mode::Review { .. } | Mode::Choosing)
            {
                game.enter(Mode::Play);
            }
        });
        game
    }

    fn let_the_computer_move(self) {
        let thinking = Job::new();
        effect(move || {
            thinking.cancel();
            let series = &self.save.read().game.series;
            let Some(level) = series.computer_to_move().filter(|_| self.mode.get() == Mode::Play)
            else {
                return;
            };
            let is_watched = series.seats.iter().all(|seat| seat.computer.is_some());
            let (seed, due) = (random(), now() + PAUSES_MS[usize::from(is_watched)]);
            thinking.start(async move {
                let square = self.screen.think(|| Reply::new(level, self.board.get(), seed)).await;
                sleep((due - now()) as u32).await;
                // Another tab may have answered first.
                if let Some(square) = square.filter(|_| !self.save.follow()) {
                    self.mark(square);
                }
            });
        });
    }

    fn keep_the_coach_current(self) {
        let analysing = Job::new();
        effect(move || {
            analysing.cancel();
            self.values.set(Vec::new());
            let is_wanted = match self.mode.get() {
                Mode::Play => {
                    self.coach.get() && self.save.read().game.series.computer_to_move().is_none()
                }
                Mode::Review { .. } => true,
                _ => false,
            };
            let board = self.board.get();
            if is_wanted {
                analysing.start(async move {
                    let appraisal = self.screen.think(|| Appraisal::of(board)).await;
                    self.values.set(appraisal.unwrap_or_default().1);
                });
            }
        });
    }

    /// The square to point at: a hint, or in a review the move that was made.
    pub fn marked_square(self) -> Option<usize> {
        match self.mode.get() {
            Mode::Review { at, .. } => {
                self.save.read().game.series.game.entries().get(at).map(|entry| entry.mv)
            }
            _ => self.hinted.get().filter(|(board, _)| *board == self.board.get()).map(|(_, s)| s),
        }
    }

    pub fn enter(self, mode: Mode) {
        self.search.cancel();
        self.screen.hush();
        self.mode.set(mode);
    }

    pub fn change(self, change: impl FnOnce(&mut Contest)) {
        self.enter(Mode::Play);
        self.save.update(|save| change(&mut save.game));
    }

    /// The first game, against a computer or else a friend.
    pub fn begin_against(self, computer: Option<Level>) {
        self.change(|contest| contest.series.seats[1].computer = computer);
    }

    /// Puts what `next` makes of the contest in its place.
    pub fn start(self, next: impl FnOnce(&Contest) -> Contest) {
        self.enter(Mode::Play);
        self.screen.displace(self.save, |save| save.start(next(&save.game)));
    }

    pub fn open_turn(self, link: &str) {
        let contest = match ContestSave::read_turn(link) {
            Ok(contest) => contest,
            Err(cause) => {
                return self.screen.refuse(fill("This link cannot be opened: {0}.", &[&cause]));
            }
        };
        self.enter(Mode::Play);
        self.exchanged.set(Some(contest.series.board()));
        self.screen.displace(self.save, |save| {
            save.extras.by_link = Some(contest.number);
            save.take_turn(contest)
        });
    }

    pub fn has_turn_to_send(self) -> bool {
        let (save, board) = (self.save.read(), self.board.get());
        save.extras.by_link == Some(save.game.number)
            && save.game.series.can_undo()
            && self.exchanged.get() != Some(board)
    }

    pub fn send_turn(self) {
        self.save.update(|save| save.extras.by_link = Some(save.game.number));
        self.exchanged.set(Some(self.board.get_untracked()));
        let route = format!("tictactoe/turn/{}", self.save.peek().write_turn());
        self.screen.send(t("Send your move"), t("Your turn!").into(), route);
    }

    pub fn press(self, square: usize) {
        let mode = self.mode.get_untracked();
        // A lesson is tried again from its own position.
        let board = match mode {
            Mode::Lesson { index, .. } => LESSONS[index].board(),
            _ => self.board.get_untracked(),
        };
        let is_computers_turn = self.save.peek().game.series.computer_to_move().is_some();
        match (mode, board.marked(square)) {
            (Mode::Play, _) if is_computers_turn => {
                self.screen.refuse(t("It is the computer’s turn."));
            }
            (Mode::Choosing | Mode::LessonsOver, _) => {}
            (_, Err(refusal)) => self.screen.refuse(t(&refusal.to_string())),
            (Mode::Play, _) => self.mark(square),
            (Mode::Review { .. }, _) => {
                self.play_on();
                self.press(square);
            }
            (Mode::Lesson { index, .. }, _) => {
                let is_right = LESSONS[index].answers().contains(&square);
                self.first_tries.write()[index].get_or_insert(is_right);
                self.enter(Mode::Lesson { index, tried: Some(square) });
                self.screen.cue(if is_right { Cue::Gain } else { Cue::Refusal });
            }
        }
    }

    fn mark(self, square: usize) {
        self.enter(Mode::Play);
        let board = self.board.get_untracked();
        let is_person = self.save.peek().game.series.computer_to_move().is_none();
        match self.save.play(|save| save.game.series.mark(square)) {
            Ok(()) => {
                let is_won =
                    self.board.get_untracked().outcome().is_some_and(|it| it.winner().is_some());
                self.triumph.set((is_won && is_person).then(|| self.board.get_untracked()));
                self.screen.cue(if is_won && is_person { Cue::Win } else { Cue::Move });
                let symbol = Symbol::letter(Some(board.turn()));
                self.screen
                    .announce(fill("{0} at {1}.", &[&symbol, &words::square(board, square)]));
            }
            Err(refusal) => self.screen.refuse(t(&refusal.to_string())),
        }
    }

    pub fn hint(self) {
        if let Mode::Lesson { index, .. } = self.mode.get_untracked() {
            self.lesson(index);
        }
        self.search.start(async move {
            let appraisal = self.screen.think(|| Appraisal::of(self.board.get())).await;
            if let Some(&square) = appraisal.unwrap_or_default().0.first() {
                let board = self.board.get_untracked();
                self.hinted.set(Some((board, square)));
                self.screen.say(words::hint(board, square));
            }
        });
    }

    pub fn begin_lessons(self) {
        self.first_tries.set(Default::default());
        self.lesson(0);
    }

    /// After the last one comes the end.
    pub fn lesson(self, index: usize) {
        self.enter(if index < LESSONS.len() {
            Mode::Lesson { index, tried: None }
        } else {
            Mode::LessonsOver
        });
    }

    pub fn review(self) {
        self.search.start(async move {
            let question = || LosingMove::of(&self.save.peek().game.series.game);
            if let Some((lost_at, is_proved)) = self.screen.think(question).await {
                self.enter(Mode::Review { at: lost_at, lost_at, is_proved });
            }
        });
    }

    pub fn step(self, moves: isize) {
        if let Mode::Review { at, lost_at, is_proved } = self.mode.get_untracked() {
            let at =
                at.saturating_add_signed(moves).min(self.save.peek().game.series.game.cursor());
            self.enter(Mode::Review { at, lost_at, is_proved });
        }
    }

    pub fn play_on(self) {
        if let Mode::Review { at, .. } = self.mode.get_untracked() {
            self.change(|contest| contest.practise_from(at));
        }
    }
}
