//! What stands round the games: routing, the home screen, notices and the player's data.

mod challenge;
mod data;
mod focus;
mod home;
mod notices;
mod records;
mod today;

use leptos::{ev, prelude::*};

use super::{
    midend::{ARRIVED, Fetched, Frame, Screen, Services, Store, lazily, when_fetched},
    platform::{Job, dispatch, effect, listen, sleep},
    settings,
    widgets::{Group, live, prose},
};
use crate::{
    midend::{Kinds, Listing, words::t},
    saves::kinds_of,
};

const FIRST_MOVES_MS: u32 = 1_500;

pub type View = fn(Screen) -> AnyView;
/// Fetches a game's part of the wasm, and gives its view.
pub type Page = fn() -> Fetched<View>;
pub type Listed = Listing<Page>;
type Games = &'static [Listed];

#[derive(Clone, Copy)]
pub struct Collection {
    /// Enough for the home screen and the routes.
    pub at_first: Games,
    /// The same with their saves and records.
    pub whole: fn() -> Fetched<Games>,
}

#[derive(Clone, PartialEq)]
enum Place {
    Home,
    Today,
    Challenge,
    Records,
    Data,
    Settings,
    /// With the first part of its route: a game may have several screens.
    Game(usize, String),
    Unknown,
}

impl Place {
    fn of(path: &str, games: Games) -> Self {
        let screen = path.split('/').next().unwrap_or_default();
        match (screen, path) {
            ("today", _) => Self::Today,
            ("challenge", _) => Self::Challenge,
            (_, "") => Self::Home,
            (_, "records") => Self::Records,
            (_, "data") => Self::Data,
            (_, "settings") => Self::Settings,
            _ => match games.iter().position(|game| game.has_route(path)) {
                Some(index) => Self::Game(index, screen.into()),
                None => Self::Unknown,
            },
        }
    }
}

pub fn app(Collection { at_first: games, whole }: Collection) -> impl IntoView {
    let services @ Services { store, route, .. } = Services::start();
    let place = Memo::new(move |_| Place::of(&route.path(), games));
    let known = RwSignal::new(games);
    let fetch_whole = move || -> Fetched<Games> {
        Box::pin(async move {
            let games = whole().await?;
            store.change(|vault| vault.admit_all(Kinds(&kinds_of(games))));
            known.set(games);
            Some(games)
        })
    };
    focus::keep_focus(move || place.with(|_| ()));
    fetch_the_rest(place, store, fetch_whole);
    let draw = move |place: Place| {
        let screen = Screen::new(services);
        match place {
            Place::Home => home::view(store, known),
            Place::Today => lazily!(more, today::view(screen: Screen, games: Games)),
            Place::Records => when_fetched(
                fetch_whole,
                move |games| lazily!(more, records::view(screen: Screen, games: Games)),
            ),
            Place::Challenge => when_fetched(
                fetch_whole,
                move |games| lazily!(more, challenge::view(screen: Screen, games: Games)),
            ),
            Place::Data => {
                when_fetched(fetch_whole, move |_| lazily!(more, data::view(screen: Screen)))
            }
            Place::Settings => lazily!(more, settings::page(screen: Screen)),
            Place::Game(index, _) => when_fetched(games[index].page, move |view| view(screen)),
            Place::Unknown => lazily!(more, self::unknown(screen: Screen)),
        }
    };
    let content = move || {
        let place = place.get();
        untrack(|| draw(place))
    };
    (notices::view(store), live(content))
}

/// Fetches every other part once a game has arrived, or sooner if the home screen has saves to mark.
/// The page then needs the host no more, which may go, or move on to another build.
fn fetch_the_rest(
    place: Memo<Place>,
    store: Store,
    whole: impl Fn() -> Fetched<Games> + Copy + 'static,
) {
    let (fetching, has_all) = (Job::new(), StoredValue::new(false));
    let fetch = move || {
        if has_all.get_value() {
            return;
        }
        fetching.start(async move {
            // A game's first moves, and the worker that they may need, have the line to themselves.
            if place.get_untracked() != Place::Home {
                sleep(FIRST_MOVES_MS).await;
            }
            dispatch("parlour-settled");
            let Some(games) = whole().await else { return };
            let mut have_come = true;
            for game in games {
                have_come &= (game.page)().await.is_some();
            }
            has_all.set_value(have_come);
        });
    };
    listen(ev::Custom::<ev::Event>::new(ARRIVED), move |_| fetch());
    listen(ev::online, move |_| fetch());
    let has_marks =
        Memo::new(move |_| place.get() == Place::Home && store.read(|it| !it.keys().is_empty()));
    effect(move || {
        if has_marks.get() {
            fetch();
        }
    });
}

fn unknown(screen: Screen) -> AnyView {
    view! {
        <Frame screen title=t("No such page") kind="text">
            <Group kind="page">
                {prose(t("There is no game at this address. The link may be cut short or mistyped."))}
                <a class="button primary" href="#/">{t("See all games")}</a>
            </Group>
        </Frame>
    }
    .into_any()
}
