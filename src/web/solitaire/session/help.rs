//! Waiting for the worker, and the help that it gives.

use leptos::prelude::*;

use super::Session;
use crate::{
    midend::words::t,
    saves::solitaire::SolitaireSave,
    searches::Outlook,
    web::{
        midend::Lasting,
        platform::sleep,
        solitaire::{Later, outlook_words},
        widgets::{Button, Group, prose},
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

    /// Waits for the answer that `ask` gives, which counts as help.
    pub fn take_help<G: Lasting, T: 'static>(
        self,
        given: G,
        ask: fn(G, Self) -> Later<T>,
        use_answer: fn(G, Self, T),
    ) {
        self.wait_for(ask(given.clone(), self), move |answer| {
            self.note_help();
            use_answer(given, self, answer);
        });
    }

    /// Goes ahead with something that counts as help, once the player knows that it does.
    pub fn with_consent(self, go_ahead: fn(Self)) {
        if self.save.peek().game.play.helped || self.screen.settings.peek().knows_help {
            go_ahead(self);
        } else {
            self.screen.open(t("This counts as help"), (self, go_ahead), consent_form);
        }
    }

    pub fn ask_hint(self) {
        if self.game.read_untracked().is_won() {
            return;
        }
        self.with_consent(|session| {
            session.wait_for(session.host().hint(session), move |(mv, words)| {
                session.note_help();
                session.hint.set(mv);
                session.screen.say(words);
            });
        });
    }

    pub fn watch_win(self) {
        self.with_consent(|session| {
            session.wait_for(session.host().outlook(session), move |outlook| {
                session.note_help();
                match outlook {
                    Outlook::Won(..) => session.play_all(outlook.moves()),
                    _ => session.screen.say(outlook_words(&outlook)),
                }
            });
        });
    }
}

fn consent_form((session, go_ahead): (Session, fn(Session))) -> AnyView {
    let screen = session.screen;
    let agree = move || {
        screen.close();
        go_ahead(session);
    };
    view! {
        {prose(t("If you go ahead, a win of this deal is counted apart in your record."))}
        {screen.settings.toggle(t("Do not ask again"), |it| &mut it.knows_help)}
        <Group kind="grid">
            <Button label=t("Go ahead") kind="primary" on_press=agree />
            <Button label=t("Not now") on_press=move || screen.close() />
        </Group>
    }
    .into_any()
}
