//! Animals on the page. Every word here comes from the messages.

mod branch;
mod controller;
mod corrections;
mod drawing;
mod explorer;
mod facts;
mod import;
mod library;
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
use crate::{midend::words::put_in_front, midend::words::t};

struct Tab {
    rest: &'static str,
    label: &'static str,
    view: fn(Controller) -> AnyView,
}

const TABS: [Tab; 4] = [
    Tab { rest: "", label: "tab.play", view: play::view },
    Tab {
        rest: "riddle",
        label: "tab.riddle",
        view: |game| lazily!(more, riddle::view(game: Controller)),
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

fn frame(game: Controller) -> AnyView {
    let screen = game.screen;
    let tabs = TABS.iter().map(|tab| (tab.rest, t(tab.label).into())).collect();
    let tab = Memo::new(move |_| {
        TABS.iter().position(|t| screen.route.rest().split('/').next() == Some(t.rest)).unwrap_or(0)
    });
    let rest = move || TABS[tab.get()].rest;
    let content = move || {
        // A change of tree builds the tab anew.
        let (tab, _) = (tab.get(), game.open.get());
        untrack(|| (TABS[tab].view)(game))
    };
    let prompt = move || match game.is_unsaved() {
        true => t("error.storage"),
        false if rest() == "tree" => t("tree.help"),
        false => "",
    };
    let summary = move || {
        if rest() == "riddle" || (rest().is_empty() && game.is_new()) {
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
        <Frame screen title=t("title") rules=t("rules.text") language=t("language") prompt on_menu=move || play::open_menu(game) kind=move || if rest() == "library" { "text" } else { "" }>
            <Group kind="top">
                <Tabs screen tabs />
                {live(summary)}
            </Group>
            {live(content)}
            <pre class="printed">{Label::from(move || key.get())}</pre>
        </Frame>
    }
    .into_any()
}
