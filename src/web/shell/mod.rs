//! What stands round the games: routing, the home screen, notices and the player's data.

mod data;
mod focus;
mod home;
mod notices;
mod records;
mod today;

use leptos::prelude::*;

use super::{
    GAMES,
    midend::{Frame, FrameWords, Route, Screen, Services},
    settings,
    widgets::{Group, prose},
};
use crate::midend::words::t;

/// A line in the list of games. Its tile is in `home.html`.
pub struct GameEntry {
    /// The first part of its routes.
    pub path: &'static str,
    /// What may follow the path. One that ends in `/` takes anything after it.
    pub routes: &'static [&'static str],
    pub view: fn(Screen) -> AnyView,
}

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Home,
    Today,
    Records,
    Data,
    Settings,
    Game(usize),
    Unknown,
}

impl Page {
    fn of(route: Route) -> Self {
        let (screen, rest) = (route.screen(), route.rest());
        let accepts =
            |known: &&str| rest == *known || (known.ends_with('/') && rest.starts_with(known));
        let is_ours = |game: &GameEntry| game.path == screen && game.routes.iter().any(accepts);
        match (screen.as_str(), rest.as_str()) {
            ("", "") => Self::Home,
            ("today", _) => Self::Today,
            ("records", "") => Self::Records,
            ("data", "") => Self::Data,
            ("settings", "") => Self::Settings,
            _ => GAMES.iter().position(is_ours).map_or(Self::Unknown, Self::Game),
        }
    }
}

#[component]
pub fn App() -> impl IntoView {
    let services @ Services { store, route, .. } = Services::start();
    let page = Memo::new(move |_| Page::of(route));
    focus::keep_focus(page);
    let content = move || {
        let page = page.get();
        untrack(|| match page {
            Page::Home => home::view(store),
            Page::Today => today::view(Screen::new(services)),
            Page::Records => records::view(Screen::new(services)),
            Page::Data => data::view(Screen::new(services)),
            Page::Settings => settings::page(Screen::new(services)),
            Page::Game(index) => (GAMES[index].view)(Screen::new(services)),
            Page::Unknown => unknown(Screen::new(services)),
        })
    };
    (notices::view(store), content)
}

fn unknown(screen: Screen) -> AnyView {
    view! {
        <Frame screen words=FrameWords::titled(t("No such page"), "") kind="text">
            <Group kind="page">
                {prose(t("There is no game at this address. The link may be cut short or mistyped."))}
                <a class="button primary" href="#/">{t("See all games")}</a>
            </Group>
        </Frame>
    }
    .into_any()
}
