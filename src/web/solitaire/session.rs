//! The controller: it turns what the player does into moves, and runs the automatic ones.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    Host,
    drag::{Lift, Motion},
    passing::Passing,
    speech,
};
use crate::{
    games::{
        history::{Entry, History},
        solitaire::{DECK, Game, Grip, Move, Sitting, Solitaire, Variation},
    },
    saves::solitaire::{key, read_link},
    web::{
        platform::{Job, Slot, random, sleep, today},
        widgets::Screen,
    },
};

const APPLAUSE_MS: u32 = 1_500;
const GRACE_MS: u32 = 200;

type NextMove = Box<dyn FnMut(&Game) -> Option<Move>>;

#[derive(Clone, Copy)]
pub struct Session {
    pub screen: Screen,
    pub sitting: Slot<Sitting>,
    /// The position on the table.
    pub game: Memo<Solitaire>,
    pub(super) lift: Passing<Lift>,
    pub(super) hint: Passing<Move>,
    host: StoredValue<Arc<dyn Host>>,
    /// A search or a run of moves that the player asked for, and can stop.
    work: Job,
    /// Runs while a search is too young to be mentioned. Most end by then, with no flicker.
    grace: Job,
    /// The moves that follow the player's by themselves.
    following: Job,
    /// Runs just after a win, so that one tap too many does not deal it away.
    pub(super) applause: Job,
}

impl Session {
    pub(super) fn new(screen: Screen, host: Box<dyn Host>) -> Self {
        let ways = host.ways();
        let sitting =
            screen.store.slot(&key(ways), || Sitting::new(Game::new(ways[0], fresh_deal())));
        let game = Memo::new(move |_| sitting.read().game.history.now().clone());
        let session = Self {
            screen,
            sitting,
            game,
            lift: Passing::new(game),
            hint: Passing::new(game),
            host: StoredValue::new(host.into()),
            work: Job::new(),
            grace: Job::new(),
            following: Job::new(),
            applause: Job::new(),
        };
        // The very first deal is shown at once, and changed only if the host turns it down.
        if !sitting.exists() {
            let deal = sitting.update(|sitting| sitting.game.deal);
            session.following.start(session.deal_from(ways[0], deal, false));
        }
        session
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

    fn stop(self) {
        self.work.cancel();
        self.grace.cancel();
        self.following.cancel();
        self.screen.hush();
    }

    pub(super) fn main_action(self) {
        if self.is_busy() {
            self.stop();
        } else if self.game.read().is_won() {
            let variation = self.game.read().variation();
            self.new_deal(variation);
        } else {
            self.tap(Grip::top(DECK));
        }
    }

    pub(super) fn tap(self, grip: Grip) {
        // A quick tap on the deck does not have to wait for the moves that follow by themselves.
        if grip.pile == DECK && self.following.is_running() {
            while let Some(mv) = self.next_follow_up() {
                if !self.make(mv, true) || self.game.read().is_won() {
                    return;
                }
            }
        }
        let tapped = self.game.read().tap(grip);
        match tapped {
            Ok(mv) => _ = self.play(mv),
            Err(refusal) => self.screen.refuse(refusal),
        }
    }

    /// The player's own move. Says whether it was allowed.
    pub(super) fn play(self, mv: Move) -> bool {
        self.stop();
        let made = self.make(mv, false);
        if made && self.next_follow_up().is_some() {
            self.following.start(self.run(true, Box::new(move |_| self.next_follow_up())));
        }
        made
    }

    /// Makes the moves that `next` gives, at the player's pace. One undo takes them all back.
    pub fn run_moves(self, next: impl FnMut(&Game) -> Option<Move> + 'static) {
        self.stop();
        self.work.start(self.run(false, Box::new(next)));
    }

    async fn run(self, mut joined: bool, mut next: NextMove) {
        loop {
            let before = self.game.get_untracked();
            let Some(mv) = next(&self.sitting.peek().game) else { return };
            if joined {
                sleep(self.host().pause_ms()).await;
            }
            // Another tab may have moved in the pause.
            if before != *self.game.read_untracked() || !self.make(mv, joined) {
                return;
            }
            joined = true;
        }
    }

    fn next_follow_up(self) -> Option<Move> {
        self.host().follow_up(&self.game.read_untracked())
    }

    fn make(self, mv: Move, joined: bool) -> bool {
        if let Err(refusal) = self.sitting.update(|sitting| sitting.play(Entry { mv, joined })) {
            self.screen.refuse(refusal);
            return false;
        }
        if let Move::Shift { grip, to } = mv {
            let motion = Motion::Sent { from: grip.pile };
            self.lift.set(Some(Lift { grip: Grip { pile: to, ..grip }, motion }));
        }
        if self.game.read_untracked().is_won() {
            self.applause.start(sleep(APPLAUSE_MS));
        }
        if !self.work.is_running() {
            self.screen.announce(speech::report(&self.game.read_untracked(), mv));
        }
        true
    }

    /// Moves about in the game without making a move.
    pub fn travel(self, words: &str, go: impl FnOnce(&mut History<Solitaire>)) {
        self.stop();
        self.sitting.update(|sitting| go(&mut sitting.game.history));
        self.lift.set(None);
        self.screen
            .announce(format!("{words} Move {}.", self.sitting.peek().game.history.cursor()));
    }

    pub(super) fn undo(self) {
        self.travel("Undone.", History::undo);
    }

    pub(super) fn redo(self) {
        self.travel("Redone.", History::redo);
    }

    /// A win from here on is counted apart.
    pub fn note_help(self) {
        self.sitting.update(|sitting| sitting.game.helped = true);
    }

    fn think(self, work: impl Future<Output = ()> + 'static) {
        self.stop();
        self.work.start(work);
        self.grace.start(async move {
            sleep(GRACE_MS).await;
            self.screen.say("Looking ahead…");
        });
    }

    /// Works on the position, and uses the answer unless the position has changed meanwhile.
    pub fn search<T, F: Future<Output = T> + 'static>(
        self,
        ask: impl FnOnce(Solitaire) -> F,
        use_answer: impl FnOnce(T) + 'static,
    ) {
        let asked = self.game.get_untracked();
        let answer = ask(asked.clone());
        self.think(async move {
            let answer = answer.await;
            self.stop();
            if asked == *self.game.read_untracked() {
                self.note_help();
                use_answer(answer);
            }
        });
    }

    pub fn ask_hint(self) {
        if !self.game.read_untracked().is_won() {
            let show = move |(mv, words): (Option<Move>, String)| {
                self.hint.set(mv);
                self.screen.say(words);
            };
            self.search(|game| self.host().hint(&game), show);
        }
    }

    pub fn new_deal(self, variation: &'static dyn Variation) {
        self.think(self.deal_from(variation, fresh_deal(), false));
    }

    pub(super) fn deal_of_the_day(self, variation: &'static dyn Variation) {
        self.think(self.deal_from(variation, today().wrapping_mul(100), true));
    }

    /// Starts the first deal from this number on that the host accepts.
    async fn deal_from(self, variation: &'static dyn Variation, mut deal: u32, is_daily: bool) {
        while !self.host().accepts(&Solitaire::deal(variation, deal), is_daily).await {
            deal = deal.wrapping_add(1);
        }
        self.start(Game::new(variation, deal));
    }

    pub(super) fn start(self, game: Game) {
        self.stop();
        let (before, was_under_way) =
            (self.game.get_untracked(), self.sitting.peek().game.is_under_way());
        self.sitting.update(|sitting| sitting.open(game));
        if was_under_way && before != *self.game.read_untracked() {
            self.screen.say("Your unfinished game is kept in the menu.");
        }
    }

    pub(super) fn resume_previous(self) {
        self.stop();
        self.sitting.update(Sitting::resume_previous);
    }

    pub(super) fn open_link(self, link: &str) {
        self.screen.close();
        self.screen.route.settle();
        match read_link(self.host().ways(), link) {
            Ok(game) => self.start(game),
            Err(cause) => self.screen.refuse(format!("This link cannot be opened: {cause}.")),
        }
    }
}

/// Short enough to read out to a friend.
fn fresh_deal() -> u32 {
    1 + random() % 999_999
}
