//! Waiting for the worker, and the help that it gives.

use leptos::prelude::*;

use super::Session;
use crate::{
    midend::words::t,
    saves::solitaire::SolitaireSave,
    searches::Outlook,
    web::{
        midend::{Lasting, Screen},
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

    /// To be told that a game can be won, or cannot, is help. "Undecided" is none.
    pub fn note_outlook(self, outlook: &Outlook) {
        if *outlook != Outlook::Undecided {
            self.note_help();
        }
    }

    /// Waits for an answer that the player asked for, and can stop.
    pub fn wait_for<T: 'static>(self, answer: Later<T>, use_answer: impl FnOnce(T) + 'static) {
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

    /// Asks for something that would count as help, once the player knows that it would.
    pub fn ask_for_help<G: Lasting + Copy + Send + Sync, T: 'static>(
        self,
        given: G,
        ask: fn(G, Self) -> Later<T>,
        use_answer: fn(G, Self, T),
    ) {
        self.with_consent((given, ask, use_answer), |(given, ask, use_answer), session| {
            session.wait_for(ask(given, session), move |answer| use_answer(given, session, answer));
        });
    }

    pub fn with_consent<G: Lasting + Copy + Send + Sync>(self, given: G, go_ahead: fn(G, Self)) {
        if self.save.peek().minds_help() && !self.screen.settings.peek().knows_help {
            self.screen.open(t("This counts as help"), (self, given, go_ahead), consent_form);
        } else {
            go_ahead(given, self);
        }
    }

    pub fn ask_hint(self) {
        if self.game.read_untracked().is_won() {
            return;
        }
        self.ask_for_help(
            (),
            |(), session| session.host().hint(session),
            |(), session, (mv, words)| {
                session.hint.set(mv);
                session.screen.say(words);
            },
        );
    }

    pub fn watch_win(self) {
        self.ask_for_help(
            (),
            |(), session| session.host().outlook(session),
            |(), session, outlook| {
                session.note_outlook(&outlook);
                match outlook {
                    Outlook::Won(..) => session.play_all(outlook.moves()),
                    _ => session.screen.say(outlook_words(&outlook)),
                }
            },
        );
    }
}

fn consent_form<G: Lasting + Copy + Send + Sync>(
    (session, given, go_ahead): (Session, G, fn(G, Session)),
) -> AnyView {
    let agree = Callback::new(move |()| {
        session.screen.close();
        go_ahead(given, session);
    });
    question(session.screen, agree)
}

fn question(screen: Screen, agree: Callback<()>) -> AnyView {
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
