//! Animals on the page. Every word here comes from the messages.

mod controller;
mod drawing;
mod explorer;
mod import;
mod library;
mod mend;
mod outline;
mod play;
mod teach;
mod tree_tab;

use controller::Controller;
use leptos::prelude::*;

use super::{
    midend::{Frame, FrameWords, Screen, Tabs},
    shell::GameEntry,
    widgets::Group,
};

pub const ENTRY: GameEntry =
    GameEntry { path: "animals", routes: &["", "tree", "library", "share/"], view };

struct Tab {
    rest: &'static str,
    label: &'static str,
    view: fn(Controller) -> AnyView,
}

const TABS: [Tab; 3] = [
    Tab { rest: "", label: "tab.play", view: play::view },
    Tab { rest: "tree", label: "tab.tree", view: tree_tab::view },
    Tab { rest: "library", label: "tab.library", view: library::view },
];

fn view(screen: Screen) -> AnyView {
    let game = Controller::new(screen);
    let words = FrameWords {
        language: game.label("language"),
        title: game.label("title"),
        home: game.label("home"),
        rules: game.label("rules"),
        close: game.label("close"),
        rules_text: game.label("rules.text"),
    };
    let tabs = TABS.iter().map(|tab| (tab.rest, game.label(tab.label))).collect();
    let tab =
        Memo::new(move |_| TABS.iter().position(|t| t.rest == screen.route.rest()).unwrap_or(0));
    screen.route.on_link("share/", move |link| import::open_link(game, link));
    let content = move || {
        // A change of language or of tree builds the tab anew.
        let (tab, ..) = (tab.get(), game.messages.with(|_| ()), game.open.get());
        untrack(|| (TABS[tab].view)(game))
    };
    let prompt = move || match game.is_unsaved() {
        true => game.text("error.storage"),
        false if TABS[tab.get()].rest == "tree" => game.text("tree.help"),
        false => String::new(),
    };
    let summary = move || {
        let (name, count) = game.name_and_count();
        view! { <bdi>{name}</bdi> <b>{count}</b> }.into_any()
    };
    view! {
        <Frame screen words prompt kind=move || if TABS[tab.get()].rest == "library" { "text" } else { "" }>
            <Group kind="top">
                <Tabs screen tabs />
                <p class="summary">{summary}</p>
            </Group>
            {content}
        </Frame>
    }
    .into_any()
}
