//! The one table on which every solitaire is played.

mod cards;
mod drag;
mod host;
mod keys;
pub mod menu;
mod per_position;
mod piles;
mod session;
mod table;
pub mod tools;

pub use host::{Host, Later};
use leptos::prelude::*;
pub use menu::way_options;
pub use session::Session;

pub use super::midend::Action;
use super::{
    midend::{Frame, Screen},
    platform::{Job, after_paint},
    widgets::{Banner, Button, Group, Stats, live},
};
use crate::{
    midend::words::{fill, t},
    saves::solitaire::Deal,
    searches::Outlook,
};

fn key_help() -> &'static str {
    t("# Keyboard\n\
    U undoes and R redoes. Where the game has them, D plays the deck and H hints. A digit \
    taps the pile with that number.\n\
    Left and right go from pile to pile; up and down take more or fewer cards. Enter sends them \
    on. Space picks them up, and puts them down on the pile of your choice.")
}

pub fn outlook_words(outlook: &Outlook) -> &'static str {
    match outlook {
        Outlook::Won(..) => t("This can still be won."),
        Outlook::CannotBeWon => t("This cannot be won from here. Undo, or take a new deal."),
        Outlook::Undecided => t("Undecided: the search found no win, but one may exist."),
    }
}

pub fn view(screen: Screen, host: impl Host) -> AnyView {
    table_screen(Session::new(screen, Box::new(host)))
}

fn table_screen(session: Session) -> AnyView {
    let (screen, host) = (session.screen, session.host());
    let title = Memo::new(move |_| session.host().title(&session.game.read()));
    let is_described = host.family().ways[0].description().is_some();
    host.start(session);
    keys::listen_for_shortcuts(session);
    screen.route.on_link("deal/", move |link| session.open_link(link));
    session.keep_results();

    let is_won = Memo::new(move |_| session.game.read().is_won());
    let is_anothers = Memo::new(move |_| session.save.read().game.is_anothers_win());
    let prompt = move || {
        let is_won = is_won.get();
        if is_anothers.get() {
            t("This is how the link’s game ended. Undo steps through it.").into()
        } else if session.is_looking_ahead() {
            t("Looking ahead…").into()
        } else if is_won {
            t("You won!").into()
        } else {
            session.host().prompt(session)
        }
    };
    let figures = Signal::derive(move || {
        let figures = session.host().figures(&session.save.read()).into_iter();
        figures.map(|(label, value)| (label.to_owned(), value)).collect::<Vec<_>>()
    });
    let banner = move || {
        if is_anothers.get() {
            view! { <Banner title=t("Someone won this deal") text=t("Can you?") kind="middle" /> }
                .into_any()
        } else if is_won.get() {
            untrack(|| celebration(session))
        } else {
            untrack(|| session.host().banner(session))
        }
    };
    // None while the main button plays the deck.
    let action = Memo::new(move |_| {
        if session.is_busy() {
            Some(t("Stop"))
        } else if is_anothers.get() {
            Some(t("Play this deal"))
        } else if let Some((label, _)) = session.main_errand() {
            Some(label)
        } else {
            is_won.get().then(|| t("New deal"))
        }
    });
    let deck_label = move || session.presentation().deck_label(session.game.read().table());
    let main_label = move || action.get().or_else(deck_label);
    let has_main = Memo::new(move |_| main_label().is_some());
    let prompt = after_paint(prompt);
    let deliberate = Memo::new(move |_| is_won.get() || session.deck_meaning() == "choice");
    let meaning = move || action.get().unwrap_or_else(|| session.deck_meaning());
    let disabled =
        Memo::new(move |_| !session.is_busy() && session.host().is_main_waiting(session));
    let main_button = move || {
        let label = move || main_label().unwrap_or_default();
        has_main.get().then(|| view! { <Button label kind="primary" meaning deliberate disabled on_press=move || session.main_action() /> }).into_any()
    };

    view! {
        <Frame
            screen
            title=move || title.get()
            rules=move || session.host().rules(&session.game.read())
            up=is_described.then(|| (t("Solitaires"), "solitaires"))
            prompt=move || prompt.get()
            kind=format!("cards {}", if is_described { "described" } else { host.family().id })
            keys=key_help()
            figures=view! { <Stats figures /> }.into_any()
            on_menu=move || menu::open(session)
        >
            {host.top(session)}
            <Group kind="stage felt">{table::view(session, live(banner))}</Group>
            <Group kind="controls">
                <Group kind="tools">{host.tools(session)}</Group>
                {live(main_button)}
            </Group>
        </Frame>
    }
    .into_any()
}

fn with_standing(words: String, deal: &Deal) -> String {
    if deal.took_help || deal.is_borrowed {
        fill("{0} Won with help.", &[&words])
    } else if deal.play.helped {
        fill("{0} This deal was won or shown before, so your best stays as it is.", &[&words])
    } else {
        words
    }
}

fn celebration(session: Session) -> AnyView {
    let (text, appraisal) = (RwSignal::new(String::new()), session.host().appraise(session));
    Job::new().start(async move {
        let Some((words, result)) = appraisal.await else { return };
        text.set(with_standing(words, &session.save.peek().game));
        if let Some(result) = result {
            session.save.update(|save| save.note_result(result));
        }
    });
    view! {
        <Banner title=t("You won!") text=move || text.get() kind="won">
            {session.host().after_win(session)}
            {session.screen.keepsake()}
        </Banner>
    }
    .into_any()
}
