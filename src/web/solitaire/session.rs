//! The controller: it turns what the player does into moves, and runs the automatic ones.

use std::sync::Arc;

use leptos::prelude::*;

use super::{Host, Later, per_position::PerPosition};
use crate::{
    games::{
        history::{Entry, History},
        solitaire::{DECK, Game, Grip, Move, Refusal, Solitaire, Variation},
    },
    midend::words::{fill, t},
    present::{
        cues::Cue,
        solitaire::{Presentation, aim, speech},
    },
    saves::solitaire::{Deal, SolitaireSave},
    searches::Outlook,
    web::{
        midend::{Screen, Slot, Step, Stopwatch},
        platform::{Job, random, sleep, today},
    },
};

const APPLAUSE_MS: u32 = 1_500;
const GRACE_MS: u32 = 200;

type NextMove = Box<dyn FnMut(&Game) -> Option<Move>>;

#[derive(Clone, Copy)]
pub struct Session {
    pub screen: Screen,
    pub save: Slot<SolitaireSave>,
    /// The position on the table.
    pub game: Memo<Solitaire>,
    /// The deal and its way of playing, as in a link.
    pub(super) deal: Memo<String>,
    /// The cards of the latest move that was refused.
    pub(super) refused: RwSignal<Option<Grip>>,
    pub(super) has_just_won: PerPosition<()>,
    /// Whether a finger is on a card. Nothing moves by itself meanwhile.
    pub(super) is_touched: RwSignal<bool>,
    pub hint: PerPosition<Move>,
    /// The move that lost the game from this position.
    pub blamed: PerPosition<Move>,
    clock: Stopwatch,
    host: StoredValue<Arc<dyn Host>>,
    /// A search or a run of moves that the player asked for, and can stop.
    work: Job,
    /// Runs while a search is too young to be mentioned. Most end by then, with no flicker.
    grace: Job,
    is_searching: RwSignal<bool>,
    /// Runs until the very first deal is known to be one that may be offered.
    first_deal: Job,
    /// Runs just after a win, so that one tap too many does not deal it away.
    pub(super) applause: Job,
}

impl Session {
    pub(super) fn new(screen: Screen, host: Box<dyn Host>) -> Self {
        let (family, first_deal) = (host.family(), host.first_deal());
        let first = move || Deal::new(family, Game::new(family.ways[0], first_deal(fresh_deal())));
        let save = screen.store.slot(family.key, move || SolitaireSave::new(first()));
        let game = Memo::new(move |_| save.read().game.play.history.now().clone());
        let session = Self {
            screen,
            save,
            game,
            deal: Memo::new(move |_| family.write_link(&save.read().game.play, &[])),
            refused: RwSignal::new(None),
            has_just_won: PerPosition::new(game),
            is_touched: RwSignal::new(false),
            hint: PerPosition::new(game),
            blamed: PerPosition::new(game),
            clock: Stopwatch::default(),
            host: StoredValue::new(host.into()),
            work: Job::new(),
            grace: Job::new(),
            is_searching: RwSignal::new(false),
            first_deal: Job::new(),
            applause: Job::new(),
        };
        if !save.exists() {
            session.first_deal.start(session.check_first_deal());
        }
        session.keep_following_up();
        session.keep_time();
        session
    }

    /// The very first deal is shown at once, and changed only if the host turns it down.
    async fn check_first_deal(self) {
        let (way, shown) =
            self.save.update(|save| (save.game.play.variation(), save.game.play.deal));
        let offered = self.host().offered_deal(self, way, shown, false).await;
        if let Some(deal) = offered.filter(|&deal| deal != shown) {
            self.save.update(|save| save.open(Game::new(way, deal)));
        }
    }

    /// The clock runs from the first move to the win.
    fn keep_time(self) {
        let is_running = Memo::new(move |_| {
            let deal = &self.save.read().game;
            deal.elapsed_ms.is_some() && deal.play.is_under_way()
        });
        let save = self.save;
        Effect::new(move || {
            let (timed, is_running) = (self.deal.get(), is_running.get());
            let keep = Callback::new(move |reading: u32| {
                save.update(|SolitaireSave { game, .. }| {
                    if game.family.write_link(&game.play, &[]) == timed
                        && !game.play.history.now().is_won()
                    {
                        game.note_elapsed(reading);
                    }
                });
            });
            if is_running {
                let stored = Signal::derive(move || save.peek().game.elapsed_ms.unwrap_or(0));
                self.clock.run(stored, keep, self.host().shows_clock());
            }
        });
    }

    pub(super) fn presentation(self) -> Box<dyn Presentation> {
        self.host().presentation(&self.game.read())
    }

    /// Taps on the deck may come at any speed, but for the one that would give up a choice.
    pub(super) fn deck_meaning(self) -> &'static str {
        if self.host().is_choice(&self.game.read()) { "choice" } else { "deck" }
    }

    pub(super) fn host(self) -> Arc<dyn Host> {
        self.host.get_value()
    }

    pub fn is_busy(self) -> bool {
        self.work.is_running() && !self.grace.is_running()
    }

    pub(super) fn deck_move(self) -> Move {
        let game = self.game.read();
        game.variation().deck_move(game.table())
    }

    pub(super) fn stop(self) {
        self.work.cancel();
        self.grace.cancel();
        self.is_searching.set(false);
        self.first_deal.cancel();
        self.screen.hush();
    }

    pub(super) fn main_action(self) {
        if self.is_busy() {
            self.stop();
        } else if self.save.peek().game.is_anothers_win() {
            self.restart();
        } else if self.game.read().is_won() {
            let variation = self.game.read().variation();
            self.new_deal(variation);
        } else if let Some((_, take)) = self.host().way_out(self) {
            take();
        } else {
            self.tap(Grip::top(DECK));
        }
    }

    pub(super) fn tap(self, grip: Grip) {
        // A quick tap on the deck does not have to wait for the moves that follow by themselves.
        if grip.pile == DECK && !self.work.is_running() {
            while let Some(mv) = self.next_follow_up() {
                if !self.make(mv, true) || self.game.read().is_won() {
                    return;
                }
            }
        }
        let tapped = aim::tapped(&self.game.read(), grip, self.hint.get());
        match tapped {
            Ok(mv) => self.play(mv),
            Err(refusal) => self.refuse(refusal, grip),
        }
    }

    fn refuse(self, refusal: Refusal, grip: Grip) {
        self.screen.refuse(t(refusal.0));
        self.refused.set(Some(grip));
    }

    /// The player's own move.
    pub(super) fn play(self, mv: Move) {
        self.stop();
        self.make(mv, false);
    }

    /// Makes the moves that `next` gives, at the player's pace. One undo takes them all back.
    pub fn run_moves(self, next: impl FnMut(&Game) -> Option<Move> + 'static) {
        self.stop();
        self.work.start(self.run(Box::new(next)));
    }

    async fn run(self, mut next: NextMove) {
        let mut joined = false;
        loop {
            let Some(mv) = next(&self.save.peek().game.play) else { return };
            if (joined && !self.pause().await) || !self.make(mv, joined) {
                return;
            }
            joined = true;
        }
    }

    /// Waits before an automatic move. Says whether the table is as it was: another tab may move.
    async fn pause(self) -> bool {
        let before = self.game.get_untracked();
        sleep(self.host().pause_ms()).await;
        self.save.follow();
        before == *self.game.read_untracked()
    }

    /// Moves follow from the position, however it was reached, unless they would undo an undo.
    fn next_follow_up(self) -> Option<Move> {
        let history = &self.save.read().game.play.history;
        (history.can_undo() && !history.can_redo()).then(|| self.host().follow_up(history.now()))?
    }

    fn keep_following_up(self) {
        let following = Job::new();
        Effect::new(move || {
            following.cancel();
            let is_free = !self.work.is_running() && !self.is_touched.get();
            if let Some(mv) = is_free.then(|| self.next_follow_up()).flatten() {
                following.start(async move {
                    if self.pause().await {
                        self.make(mv, true);
                    }
                });
            }
        });
    }

    /// Says whether the move was allowed.
    fn make(self, mv: Move, joined: bool) -> bool {
        self.screen.hush();
        let played = self.save.play(|save| {
            save.game.note_elapsed(self.clock.reading().unwrap_or(0));
            save.play(Entry { mv, joined })
        });
        if let Err(refusal) = played {
            self.refuse(
                refusal,
                if let Move::Shift { grip, .. } = mv { grip } else { Grip::top(DECK) },
            );
            return false;
        }
        let game = self.game.read_untracked();
        if game.is_won() {
            self.applause.start(sleep(APPLAUSE_MS));
            self.has_just_won.set(Some(()));
            self.screen.cue(Cue::Win);
        } else {
            self.screen.cue(if self.host().is_gain(mv) { Cue::Gain } else { Cue::Move });
        }
        if !self.work.is_running() {
            self.screen.announce(speech::report(&*self.presentation(), game.table(), mv));
        }
        true
    }

    /// Moves about in the game without making a move.
    pub fn travel(self, go: impl FnOnce(&mut History<Solitaire>)) {
        self.stop();
        self.save.play(|save| go(&mut save.game.play.history));
        self.has_just_won.set(None);
        self.screen.cue(Cue::Move);
        let moves = self.save.peek().game.play.history.cursor();
        self.screen.announce(fill("Now at move {0}.", &[&moves]));
    }

    pub(super) fn step(self, step: Step) {
        self.travel(|history| step.take(history));
    }

    /// A win from here on is counted apart.
    pub fn note_help(self) {
        self.save.play(SolitaireSave::note_help);
    }

    /// Waits for an answer that the player asked for, and can stop.
    fn wait_for<T: 'static>(self, answer: Later<T>, use_answer: impl FnOnce(T) + 'static) {
        self.stop();
        self.grace.start(sleep(GRACE_MS));
        self.is_searching.set(true);
        self.work.start(async move {
            let answer = answer.await;
            self.is_searching.set(false);
            if let Some(answer) = answer {
                use_answer(answer);
            }
        });
    }

    /// Whether the player has waited long enough to be told why.
    pub(super) fn is_looking_ahead(self) -> bool {
        self.is_busy() && self.is_searching.get()
    }

    /// Like [`wait_for`](Self::wait_for), for an answer that counts as help.
    pub fn take_help<T: 'static>(self, answer: Later<T>, use_answer: impl FnOnce(T) + 'static) {
        self.wait_for(answer, move |answer| {
            self.note_help();
            use_answer(answer);
        });
    }

    pub fn ask_hint(self) {
        if !self.game.read_untracked().is_won() {
            self.take_help(self.host().hint(self), move |(mv, words)| {
                self.hint.set(mv);
                self.screen.say(words);
            });
        }
    }

    pub fn play_all(self, moves: Vec<Move>) {
        let mut moves = moves.into_iter();
        self.run_moves(move |_| moves.next());
    }

    pub(super) fn watch_win(self) {
        self.take_help(self.host().outlook(self), move |outlook| match outlook {
            Outlook::Won(..) => self.play_all(outlook.moves()),
            _ => self.screen.say(super::outlook_words(&outlook)),
        });
    }

    pub fn new_deal(self, way: &'static dyn Variation) {
        self.deal_from(way, fresh_deal(), false);
    }

    pub(super) fn deal_of_the_day(self, way: &'static dyn Variation) {
        self.deal_from(way, today().wrapping_mul(100), true);
    }

    fn deal_from(self, way: &'static dyn Variation, from: u32, is_daily: bool) {
        let deal = self.host().offered_deal(self, way, from, is_daily);
        self.wait_for(deal, move |deal| self.open(Game::new(way, deal)));
    }

    pub(super) fn open(self, game: Game) {
        self.stop();
        self.screen.displace(self.save, |save| save.open(game));
    }

    pub(super) fn restart(self) {
        self.stop();
        self.screen.displace(self.save, SolitaireSave::restart);
    }

    pub(super) fn open_link(self, link: &str) {
        match self.host().family().read_link(link) {
            Ok(game) => self.open(game),
            Err(cause) => self.screen.refuse(fill("This link cannot be opened: {0}.", &[&cause])),
        }
    }
}

/// Short enough to read out to a friend.
fn fresh_deal() -> u32 {
    1 + random() % 999_999
}
