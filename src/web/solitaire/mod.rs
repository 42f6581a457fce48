//! The one table on which every solitaire is played.

mod card_art;
mod drag;
mod geometry;
mod host;
mod keys;
mod menu;
mod passing;
mod session;
mod speech;
mod table;

pub use host::{Host, Later};
use leptos::prelude::*;
pub use session::Session;

use super::{
    platform::{Job, Store},
    widgets::{Banner, Button, Frame, FrameWords, Group, Screen, Stats, icons},
};
use crate::{
    games::solitaire::{Sitting, Ways},
    saves::{Save, solitaire::key},
};

/// What may follow a solitaire's path.
pub const ROUTES: &[&str] = &["", "deal/"];

const KEYS: &str = "# Keyboard\n\
    D plays the deck, H hints, U undoes and R redoes. A digit taps the pile with that number.\n\
    Left and right go from pile to pile; up and down take more or fewer cards. Enter sends them \
    on. Space picks them up, and puts them down on the pile of your choice.";

pub fn resume(store: Store, ways: Ways) -> Option<&'static str> {
    let sitting = store.read(&key(ways)).and_then(|text| Sitting::read(&text).ok());
    sitting?.game.is_under_way().then_some("")
}

pub fn view(screen: Screen, host: impl Host) -> AnyView {
    table_screen(Session::new(screen, Box::new(host)))
}

fn table_screen(session: Session) -> AnyView {
    let (screen, host) = (session.screen, session.host());
    let words = FrameWords::english(host.ways()[0].name(), format!("{}\n{KEYS}", host.rules()));
    keys::listen_for_shortcuts(session);
    Effect::new(move || {
        if let Some(link) = screen.route.rest().strip_prefix("deal/") {
            untrack(|| session.open_link(link));
        }
    });

    let is_won = Memo::new(move |_| session.game.read().is_won());
    let prompt = move || match is_won.get() {
        true => "You won!".into(),
        false => session.host().prompt(session),
    };
    let figures = move || {
        let mut figures = session.host().figures(&session.sitting.read().game);
        figures.push(("Deal", session.sitting.read().game.deal));
        figures
            .into_iter()
            .map(|(label, value)| (label.to_owned(), value.to_string()))
            .collect::<Vec<_>>()
    };
    let banner = move || match is_won.get() {
        true => untrack(|| celebration(session)),
        false => untrack(|| session.host().banner(session)),
    };
    let main_label = move || match is_won.get() {
        _ if session.is_busy() => "Stop",
        true => "New deal",
        false => session.host().deck_label(session.deck_move()),
    };
    let has_just_won = move || is_won.get() && session.applause.is_running();
    let cannot_undo = move || !session.sitting.read().game.history.can_undo();
    let cannot_redo = move || !session.sitting.read().game.history.can_redo();

    view! {
        <Frame screen words prompt on_menu=move || menu::open(session)>
            <Stats figures=Signal::derive(figures) />
            <Group kind="stage felt">{table::view(session)} {banner}</Group>
            <Group kind="controls">
                <Group kind="tools">
                    <Button label="Undo" icon=icons::UNDO kind="tool" disabled=cannot_undo on_press=move || session.undo() />
                    <Button label="Redo" icon=icons::REDO kind="tool" disabled=cannot_redo on_press=move || session.redo() />
                    <Button label="Hint" icon=icons::HINT kind="tool" disabled=is_won on_press=move || session.ask_hint() />
                    {host.tools(session)}
                </Group>
                <Button label=main_label kind="primary" disabled=has_just_won on_press=move || session.main_action() />
            </Group>
        </Frame>
    }
    .into_any()
}

fn celebration(session: Session) -> AnyView {
    let game = session.sitting.peek().game.clone();
    let help = if game.helped { " Won with help." } else { "" };
    let text = RwSignal::new(String::new());
    let appraisal = session.host().appraise(&game);
    Job::new().start(async move {
        let (words, result) = appraisal.await;
        text.set(words + help);
        if let Some(result) = result {
            session.sitting.update(|sitting| sitting.note_result(result));
        }
    });
    view! {
        <Banner title="You won!" text=move || text.get() kind="won">
            <Button label="Record" on_press=move || menu::open_record(session) />
            <Button label="Share" on_press=move || menu::share(session, false) />
        </Banner>
    }
    .into_any()
}
