//! The controller: it turns what the player does into moves.

mod automatic;
mod clock;
mod daily;
mod dealing;
mod help;

use std::sync::Arc;

use leptos::prelude::*;

use super::{Action, Host, per_position::PerPosition};
use crate::{
    games::{
        history::Entry,
        solitaire::{DECK, Game, Grip, Move, Refusal, Solitaire},
    },
    midend::words::fill,
    present::{
        cues::Cue,
        solitaire::{Presentation, aim, speech},
    },
    saves::solitaire::{Deal, SolitaireSave},
    web::{
        midend::{Direction, Lasting, Screen, Slot, Stopwatch},
        platform::{Job, fresh_seed},
    },
};

#[derive(Clone, Copy)]
pub struct Session {
    pub screen: Screen,
    pub save: Slot<SolitaireSave>,
    /// The position on the table.
    pub game: Memo<Solitaire>,
    /// The deal and its way of playing, as in a link.
    pub deal: Memo<String>,
    /// The cards of the latest move that was refused.
    pub refused: RwSignal<Option<Grip>>,
    pub has_just_won: PerPosition<()>,
    /// Whether a finger is on a card. Nothing moves by itself meanwhile.
    pub is_touched: RwSignal<bool>,
    pub hint: PerPosition<Move>,
    /// The pile whose card waits for a second tap, on its partner.
    pub chosen: PerPosition<usize>,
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
}

impl Lasting for Session {}

impl Session {
    pub fn new(screen: Screen, host: Box<dyn Host>) -> Self {
        let (family, (way, deal)) = (host.family(), host.first_game(fresh_seed()));
        let first = move || Deal::new(family, Game::new(way, deal));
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
            chosen: PerPosition::new(game),
            blamed: PerPosition::new(game),
            clock: Stopwatch::default(),
            host: StoredValue::new(host.into()),
            work: Job::new(),
            grace: Job::new(),
            is_searching: RwSignal::new(false),
            first_deal: Job::new(),
        };
        if !save.exists() {
            session.first_deal.start(session.check_first_deal());
        }
        session.keep_following_up();
        session.keep_time();
        session
    }

    pub fn presentation(self) -> Box<dyn Presentation> {
        self.host().presentation(&self.game.read())
    }

    /// Taps on the deck may come at any speed, but for the one that would give up a choice.
    pub fn deck_meaning(self) -> &'static str {
        if self.presentation().is_at_choice(self.game.read().table()) { "choice" } else { "deck" }
    }

    pub fn host(self) -> Arc<dyn Host> {
        self.host.get_value()
    }

    pub fn is_busy(self) -> bool {
        self.work.is_running() && !self.grace.is_running()
    }

    pub fn stop(self) {
        self.work.cancel();
        self.grace.cancel();
        self.is_searching.set(false);
        self.first_deal.cancel();
        self.screen.hush();
    }

    /// What the main button does, if not to play the deck or to deal again.
    pub fn main_errand(self) -> Option<Action> {
        let onward = self.game.read().is_won().then(|| self.screen.onward()).flatten();
        onward.or_else(|| self.host().main_action(self))
    }

    pub fn main_action(self) {
        if self.is_busy() {
            self.stop();
        } else if self.save.peek().game.is_anothers_win() {
            self.restart();
        } else if let Some((_, take)) = self.main_errand() {
            take();
        } else if self.game.read().is_won() {
            self.deal_again();
        } else {
            self.tap(Grip::top(DECK));
        }
    }

    pub fn tap(self, grip: Grip) {
        let means_hurry = grip.pile == DECK || self.host().finishes_itself(&self.game.read());
        if means_hurry && !self.work.is_running() && self.catch_up() {
            return;
        }
        let is_hinted =
            matches!(self.hint.get(), Some(Move::Shift { grip: it, .. }) if it.pile == grip.pile);
        if grip.pile != DECK && !is_hinted && self.choose(grip.pile) {
            return;
        }
        let tapped = aim::tapped(&self.game.read(), grip, self.hint.get());
        match tapped {
            Ok(mv) => self.play(mv),
            Err(refusal) => self.refuse(refusal, grip, None),
        }
    }

    /// Where cards leave in pairs, one tap chooses a card and the next its partner. Says whether this
    /// tap was either.
    fn choose(self, pile: usize) -> bool {
        let (game, chosen) = (self.game.get_untracked(), self.chosen.get());
        let pair = chosen.map(|from| Move::Shift { grip: Grip::top(from), to: pile });
        if let Some(pair) = pair.filter(|&pair| game.check(pair).is_ok()) {
            self.chosen.set(None);
            self.play(pair);
        } else if chosen == Some(pile) {
            self.chosen.set(None);
            self.screen.hush();
        } else if let Some(need) = self.presentation().need(game.table(), pile) {
            self.chosen.set(Some(pile));
            self.screen.say(need);
        } else {
            return false;
        }
        true
    }

    fn refuse(self, refusal: Refusal, grip: Grip, to: Option<usize>) {
        let words =
            self.presentation().explain(self.game.read_untracked().table(), refusal, grip, to);
        self.screen.refuse(words);
        self.refused.set(Some(grip));
    }

    /// The player's own move.
    pub fn play(self, mv: Move) {
        self.stop();
        self.make(mv, false);
    }

    /// Several moves of the player's own, which one undo takes back.
    pub fn play_at_once(self, moves: &[Move]) {
        self.stop();
        let made = moves.iter().zip(0..).take_while(|&(&mv, n)| self.make_quietly(mv, n > 0));
        if let Some((&mv, _)) = made.last() {
            self.report(mv, false);
        }
    }

    /// Says whether the move was allowed.
    fn make(self, mv: Move, joined: bool) -> bool {
        let is_made = self.make_quietly(mv, joined);
        if is_made {
            self.report(mv, joined);
        }
        is_made
    }

    fn make_quietly(self, mv: Move, joined: bool) -> bool {
        self.screen.hush();
        let played = self.save.play(|save| {
            save.game.note_elapsed(self.clock.reading().unwrap_or(0));
            save.play(Entry { mv, joined })
        });
        let (grip, to) = match mv {
            Move::Shift { grip, to } => (grip, Some(to)),
            _ => (Grip::top(DECK), None),
        };
        played.map_err(|refusal| self.refuse(refusal, grip, to)).is_ok()
    }

    fn report(self, mv: Move, joined: bool) {
        let (game, presentation) = (self.game.get_untracked(), self.presentation());
        if game.is_won() {
            self.has_just_won.set(Some(()));
            self.screen.cue(Cue::Win);
        } else {
            self.screen.cue(presentation.cue(self.save.peek().game.moves()));
        }
        // A screen reader could not keep up with every automatic move.
        if !self.work.is_running() && (!joined || self.next_follow_up().is_none()) {
            self.screen.announce(speech::report(&*presentation, game.table(), mv));
        }
    }

    /// Moves about in the game without making a move.
    fn travel(self, go: impl FnOnce(&mut SolitaireSave)) {
        self.stop();
        self.save.play(go);
        self.has_just_won.set(None);
        self.screen.cue(Cue::Move);
        let moves = self.save.peek().game.play.history.cursor();
        self.screen.announce(fill("Now at move {0}.", &[&moves]));
    }

    pub fn step(self, step: Direction) {
        self.travel(|save| step.take(&mut save.game.play.history));
    }

    /// Returns from a choice that lost, at a price.
    pub fn take_back(self, choice: usize) {
        self.travel(|save| save.game.take_back(choice));
    }

    pub fn jump_back(self, moves: usize) {
        self.travel(|save| save.jump_back(moves));
    }
}
