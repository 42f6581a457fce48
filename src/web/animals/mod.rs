//! Animals on the page. Every word here comes from the messages.

mod album;
mod branch;
mod controller;
mod corrections;
mod drawing;
mod explorer;
mod facts;
mod import;
mod library;
mod menu;
mod outline;
mod owl;
mod play;
mod replies;
mod riddle;
mod setting;
mod tree_tab;
mod wording;
mod zoo;

use controller::Controller;
use leptos::prelude::*;

use super::{
    midend::{Frame, Screen, Tabs, lazily},
    platform::{Job, effect, next_paint},
    widgets::{Group, Label, live},
};
use crate::midend::words::{put_in_front, t};

struct Tab {
    rest: &'static str,
    label: &'static str,
    view: fn(Controller) -> AnyView,
}

const TABS: [Tab; 5] = [
    Tab { rest: "", label: "tab.play", view: play::view },
    Tab {
        rest: "riddle",
        label: "tab.riddle",
        view: |game| lazily!(more, riddle::view(game: Controller)),
    },
    Tab {
        rest: "album",
        label: "tab.album",
        view: |game| lazily!(more, album::view(game: Controller)),
    },
    Tab {
        rest: "tree",
        label: "tab.tree",
        view: |game| lazily!(more, tree_tab::view(game: Controller)),
    },
    Tab {
        rest: "library",
        label: "tab.library",
        view: |game| lazily!(more, library::view(game: Controller)),
    },
];

/// The places in [`TABS`] of a child's top row, and of a parent's or a teacher's.
const CHILDS_TABS: [usize; 3] = [0, 1, 2];
const ADULTS_TABS: [usize; 3] = [0, 3, 4];

/// An animal's picture and name, for the wall and the album.
fn portrait(game: Controller, animal: &str) -> AnyView {
    let messages = game.messages.read();
    let (class, picture) = match messages.emoji(animal) {
        "" => ("paws", "🐾"),
        emoji => ("", emoji),
    };
    view! {
        <span class=class aria-hidden="true">{picture.to_owned()}</span>
        <small dir="auto">{messages.without_article(animal).to_owned()}</small>
    }
    .into_any()
}

pub fn view(screen: Screen) -> AnyView {
    let game = Controller::new(screen);
    wording::adopt(&game.words.peek());
    on_cleanup(|| put_in_front(None));
    import::follow_links(game);
    zoo::keep_translated(game);
    let words = Memo::new(move |_| game.words.read().clone());
    live(move || {
        wording::adopt(&words.read());
        untrack(|| frame(game))
    })
}

/// What to do with the wall, for as long as the player may not know.
fn riddle_help(game: Controller) -> &'static str {
    let save = zoo::riddles(game).read();
    match save.game.riddle.as_ref().filter(|it| !it.wall.is_empty() && it.verdict().is_none()) {
        Some(riddle) if save.extras.by_hand && !riddle.tries.is_empty() => t("riddle.help.hand"),
        Some(riddle) if riddle.tries_spent() < 3 => t("riddle.help"),
        Some(_) => t("riddle.help.guess"),
        None => "",
    }
}

fn frame(game: Controller) -> AnyView {
    let screen = game.screen;
    let tab = Memo::new(move |_| {
        TABS.iter().position(|t| screen.route.rest().split('/').next() == Some(t.rest)).unwrap_or(0)
    });
    let rest = move || TABS[tab.get()].rest;
    let is_childs = Memo::new(move |_| CHILDS_TABS.contains(&tab.get()));
    let tabs = move || {
        let row = if is_childs.get() { CHILDS_TABS } else { ADULTS_TABS };
        let tabs = row.map(|it| (TABS[it].rest, t(TABS[it].label).into())).into();
        view! { <Tabs screen tabs /> }.into_any()
    };
    // A day's game has no tabs, so the title names it.
    let title = move || t(if screen.is_daily() { "tab.riddle" } else { "title" });
    let open_menu =
        move || screen.open(t("menu"), game, |game| lazily!(more, menu::view(game: Controller)));
    let content = move || {
        // A change of tree builds the tab anew.
        let (tab, _) = (tab.get(), game.open.get());
        untrack(|| (TABS[tab].view)(game))
    };
    let prompt = move || match game.is_unsaved() {
        true => t("error.storage"),
        false if rest() == "tree" => t("tree.help"),
        false if rest() == "riddle" => riddle_help(game),
        false => "",
    };
    let summary = move || {
        if matches!(rest(), "riddle" | "album") || (rest().is_empty() && game.is_new()) {
            return ().into_any();
        }
        let (name, count) = game.name_and_count();
        let score = rest()
            .is_empty()
            .then(|| view! { <span class="score">{Label::from(move || game.score())}</span> });
        view! { <p class="summary"><bdi>{name}</bdi> <b>{count}</b> {score}</p> }.into_any()
    };
    // The browser's own Print gives no warning that all browsers heed, so the key is always ready.
    let (key, keying) = (RwSignal::new(String::new()), Job::new());
    effect(move || {
        game.with_named(|_| game.messages.with(|_| ()));
        keying.start(async move {
            next_paint().await;
            let messages = game.messages.read();
            key.set(
                game.with_named(|it| format!("{}\n\n{}", it.name, it.knowledge.key(&messages))),
            );
        });
    });
    view! {
        <Frame screen title figures=owl::voice_button(game) rules=t("rules.text") language=t("language") prompt on_menu=open_menu kind=move || if matches!(rest(), "library" | "album") { "text" } else { "" }>
            <Group kind="top">
                {live(tabs)}
                {live(summary)}
            </Group>
            {live(content)}
            <pre class="printed">{Label::from(move || key.get())}</pre>
        </Frame>
    }
    .into_any()
}
