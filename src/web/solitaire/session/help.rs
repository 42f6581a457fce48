//! Waiting for the worker, and the help that it gives.

use leptos::prelude::*;

use super::Session;
use crate::{
    saves::solitaire::SolitaireSave,
    searches::Outlook,
    web::{
        platform::sleep,
        solitaire::{Later, outlook_words},
    },
};

const GRACE_MS: u32 = 200;

impl Session {
    /// A win from here on is counted apart.
    pub fn note_help(self) {
        self.save.play(SolitaireSave::note_help);
    }

    /// Waits for an answer that the player asked for, and can stop.
    pub(super) fn wait_for<T: 'static>(
        self,
        answer: Later<T>,
        use_answer: impl FnOnce(T) + 'static,
    ) {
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
    pub fn is_looking_ahead(self) -> bool {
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

    pub fn watch_win(self) {
        self.take_help(self.host().outlook(self), move |outlook| match outlook {
            Outlook::Won(..) => self.play_all(outlook.moves()),
            _ => self.screen.say(outlook_words(&outlook)),
        });
    }
}
