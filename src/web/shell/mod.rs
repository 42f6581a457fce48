//! What stands round the games: routing, the home screen, notices and the player's data.

mod data;
mod focus;
mod home;
mod notices;
mod records;
mod today;

use leptos::{ev, prelude::*};

use super::{
    GAMES, fetch_games,
    midend::{ARRIVED, Frame, FrameWords, Route, Screen, Services, Store, fetch_part, lazily},
    platform::{Job, dispatch, effect, listen, sleep},
    settings,
    widgets::{Group, live, prose},
};
use crate::{
    midend::{Kinds, words::t},
    saves::KINDS,
};

const FIRST_MOVES_MS: u32 = 1_500;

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
    fetch_the_rest(page, store);
    let content = move || {
        let page = page.get();
        untrack(|| {
            let screen = Screen::new(services);
            match page {
                Page::Home => home::view(store),
                Page::Today => lazily!(more, today::view(screen: Screen)),
                Page::Records => lazily!(more, records::view(screen: Screen)),
                Page::Data => lazily!(more, data::view(screen: Screen)),
                Page::Settings => lazily!(more, settings::page(screen: Screen)),
                Page::Game(index) => (GAMES[index].view)(screen),
                Page::Unknown => lazily!(more, self::unknown(screen: Screen)),
            }
        })
    };
    (notices::view(store), live(content))
}

/// Fetches every other part once a game has arrived, or sooner if the home screen has saves to mark.
/// The page then needs the host no more, which may go, or move on to another build.
fn fetch_the_rest(page: Memo<Page>, store: Store) {
    let (fetching, has_all) = (Job::new(), StoredValue::new(false));
    let fetch = move || {
        if has_all.get_value() {
            return;
        }
        fetching.start(async move {
            // A game's first moves, and the worker that they may need, have the line to themselves.
            if page.get_untracked() != Page::Home {
                sleep(FIRST_MOVES_MS).await;
            }
            dispatch("parlour-settled");
            let kinds = fetch_part!(more, all_kinds: Kinds<'static> = KINDS).await;
            kinds.inspect(|&kinds| store.admit_all(kinds));
            has_all.set_value(fetch_games().await && kinds.is_some());
        });
    };
    listen(ev::Custom::<ev::Event>::new(ARRIVED), move |_| fetch());
    listen(ev::online, move |_| fetch());
    let has_marks =
        Memo::new(move |_| page.get() == Page::Home && store.read(|it| !it.keys().is_empty()));
    effect(move || {
        if has_marks.get() {
            fetch();
        }
    });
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
