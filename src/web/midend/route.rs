//! The address, and the [`Trail`] on the browser's own history.

use leptos::{ev, prelude::*};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Element;

use crate::{
    midend::trail::{Closes, Entries, Trail},
    web::platform::{Job, effect, listen, sleep},
};

/// How long the browser is given to go back to the home screen's entry.
const PATIENCE_MS: u32 = 600;

struct BrowserHistory;

impl Entries for BrowserHistory {
    fn push(&mut self, depth: u32, path: &str) {
        let address = format!("#/{path}");
        let _ =
            window().history().map(|it| it.push_state_with_url(&depth.into(), "", Some(&address)));
    }

    fn replace(&mut self, depth: u32, path: &str) {
        let (mark, address): (JsValue, String) = (depth.into(), format!("#/{path}"));
        let _ = window().history().map(|it| it.replace_state_with_url(&mark, "", Some(&address)));
    }

    fn go_back(&mut self, steps: u32) {
        let _ = window().history().map(|it| it.go_with_delta(-(steps as i32)));
    }
}

fn mark() -> Option<u32> {
    Some(window().history().ok()?.state().ok()?.as_f64()? as u32)
}

fn path_of(hash: &str) -> &str {
    hash.trim_start_matches('#').trim_matches('/')
}

fn address() -> String {
    path_of(&window().location().hash().unwrap_or_default()).into()
}

/// What follows `#/` in the address, as in `narcotic/deal/7`.
#[derive(Clone, Copy)]
pub struct Route {
    trail: StoredValue<Trail<BrowserHistory>>,
    address: RwSignal<String>,
    path: Signal<String>,
    /// What closes each thing that lies over the screen, the topmost last.
    layers: StoredValue<Vec<(u32, Callback<()>)>>,
    waiting: Job,
}

impl Route {
    pub(super) fn new() -> Self {
        let shown = RwSignal::new(address());
        let route = Self {
            trail: StoredValue::new(Trail::new(BrowserHistory, mark(), address())),
            address: shown,
            path: shown.into(),
            layers: StoredValue::default(),
            waiting: Job::new(),
        };
        route.steer(|_| Closes::Nothing);
        listen(ev::popstate, move |_| route.steer(|trail| trail.arrive(mark(), &address())));
        listen(ev::click, move |event| route.follow_link(&event));
        route
    }

    /// Our own links are followed here, so that the browser adds no entry for them.
    fn follow_link(self, event: &ev::MouseEvent) {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let hash = target.and_then(|it| it.closest("a[href^='#']").ok()??.get_attribute("href"));
        let is_plain = !(event.ctrl_key() || event.meta_key() || event.shift_key());
        if let Some(hash) = hash.filter(|_| is_plain) {
            event.prevent_default();
            self.go(path_of(&hash));
        }
    }

    fn steer(self, change: impl FnOnce(&mut Trail<BrowserHistory>) -> Closes) {
        let closes = change(&mut self.trail.write_value());
        self.show(closes);
    }

    fn show(self, closes: Closes) {
        let count = match closes {
            Closes::Nothing => 0,
            Closes::TopLayer => 1,
            Closes::AllLayers => usize::MAX,
        };
        let layers = self.layers.get_value();
        layers.into_iter().rev().take(count).for_each(|(_, close)| close.run(()));

        let trail = self.trail.read_value();
        if *self.address.read_untracked() != trail.path() {
            self.address.set(trail.path().into());
        }
        // The masthead belongs to the home screen. public/boot.js sets this until we start.
        let root = document().document_element();
        let _ =
            root.map(|it| it.toggle_attribute_with_force("data-away", !trail.path().is_empty()));
        if trail.is_heading_home() {
            self.waiting.start(async move {
                sleep(PATIENCE_MS).await;
                self.steer(Trail::give_up_waiting);
            });
        }
    }

    /// For as long as the calling component lives, Back calls `close` and stays on the screen.
    pub fn on_back(self, close: impl Fn() + Send + Sync + 'static) {
        let count =
            move || self.trail.write_value().set_layers(self.layers.read_value().len() as u32);
        let id = self.layers.read_value().last().map_or(0, |(id, _)| id + 1);
        self.layers.write_value().push((id, Callback::new(move |()| close())));
        count();
        on_cleanup(move || {
            if self.layers.try_update_value(|layers| layers.retain(|it| it.0 != id)).is_some() {
                count();
            }
        });
    }

    /// The route as one screen sees it: it stands still once the address names another screen,
    /// so that a screen on its way out never opens a link that is meant for the next.
    pub fn pinned(self) -> Self {
        let own = untrack(|| self.screen());
        let path = Memo::new(move |before: Option<&String>| match before {
            Some(before) if self.screen() != own => before.clone(),
            _ => self.path.get(),
        });
        Self { path: path.into(), ..self }
    }

    pub fn path(self) -> String {
        self.path.get()
    }

    /// The first part, which names the screen.
    pub fn screen(self) -> String {
        self.path.with(|path| path.split('/').next().unwrap_or_default().to_owned())
    }

    /// All after the first part.
    pub fn rest(self) -> String {
        self.path.with(|path| path.split_once('/').map_or("", |(_, rest)| rest).to_owned())
    }

    pub fn go(self, path: &str) {
        self.trail.write_value().go(path);
        self.show(Closes::Nothing);
    }

    /// Calls `open` with what follows `prefix`, whenever a link to this screen starts with it. The
    /// link leaves the address, so that a reload resumes instead. Of `mend/day/`, `mend` stays.
    pub fn on_link(self, prefix: &'static str, open: impl Fn(&str) + 'static) {
        effect(move || {
            if let Some(link) = self.rest().strip_prefix(prefix) {
                untrack(|| {
                    let part = prefix.trim_end_matches('/').rsplit_once('/');
                    self.go(&part
                        .map_or(self.screen(), |(part, _)| format!("{}/{part}", self.screen())));
                    open(link);
                });
            }
        });
    }

    /// The whole address of a place on this screen.
    pub fn link(self, rest: &str) -> String {
        self.address_of(&format!("{}/{rest}", untrack(|| self.screen())))
    }

    /// The same for any route.
    pub fn address_of(self, route: &str) -> String {
        let address = window().location().href().unwrap_or_default();
        let page = address.split('#').next().unwrap_or_default();
        format!("{page}#/{route}")
    }
}
