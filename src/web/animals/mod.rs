//! Animals on the page. Every word here comes from the messages.

mod drawing;
mod explorer;
mod import;
mod keeper;
mod library;
mod mend;
mod outline;
mod play;
mod teach;

use keeper::Keeper;
use leptos::prelude::*;

use super::{
    shell::GameEntry,
    widgets::{Frame, FrameWords, Group, Screen, Tabs},
};
use crate::saves::animals::{Desk, NamedTree};

pub const ENTRY: GameEntry = GameEntry {
    path: "animals",
    routes: &["", "tree", "library", "share/"],
    resume: |store| {
        let open = store.slot(Desk::KEY, Desk::default).read().tree;
        store.keys().contains(&NamedTree::key(open)).then_some("")
    },
    view,
};

struct Tab {
    rest: &'static str,
    label: &'static str,
    view: fn(Keeper) -> AnyView,
}

const TABS: [Tab; 3] = [
    Tab { rest: "", label: "tab.play", view: play::view },
    Tab { rest: "tree", label: "tab.tree", view: explorer::view },
    Tab { rest: "library", label: "tab.library", view: library::view },
];

fn view(screen: Screen) -> AnyView {
    let keeper = Keeper::new(screen);
    let words = FrameWords {
        language: keeper.label("language"),
        title: keeper.label("title"),
        home: keeper.label("home"),
        rules: keeper.label("rules"),
        close: keeper.label("close"),
        rules_text: keeper.label("rules.text"),
    };
    let tabs = TABS.iter().map(|tab| (tab.rest, keeper.label(tab.label))).collect();
    let tab =
        Memo::new(move |_| TABS.iter().position(|t| t.rest == screen.route.rest()).unwrap_or(0));
    Effect::new(move || {
        if let Some(link) = screen.route.rest().strip_prefix("share/") {
            untrack(|| import::open_link(keeper, link));
        }
    });
    let content = move || {
        let tab = tab.get();
        // A change of language or of tree builds the tab anew.
        keeper.messages.track();
        keeper.named.track();
        untrack(|| (TABS[tab].view)(keeper))
    };
    let prompt = move || match keeper.is_unsaved() {
        true => keeper.text("error.storage"),
        false if TABS[tab.get()].rest == "tree" => keeper.text("tree.help"),
        false => String::new(),
    };
    let summary = move || {
        let named = keeper.named.get().read();
        let count = keeper.messages.read().count(named.tree().animal_count());
        view! { <bdi>{named.name.clone()}</bdi> <b>{count}</b> }.into_any()
    };
    view! {
        <Frame screen words prompt>
            <Group kind="top">
                <Tabs screen tabs />
                <p class="summary">{summary}</p>
            </Group>
            {content}
        </Frame>
    }
    .into_any()
}
