use leptos::{ev, prelude::*};

use super::listen;

/// What follows `#/` in the address, as in `narcotic/deal/7`.
#[derive(Clone, Copy)]
pub struct Route {
    address: RwSignal<String>,
    path: Signal<String>,
}

impl Route {
    pub fn new() -> Self {
        let read = || {
            let hash = window().location().hash().unwrap_or_default();
            hash.trim_start_matches('#').trim_matches('/').to_owned()
        };
        let address = RwSignal::new(read());
        listen(ev::hashchange, move |_| address.set(read()));
        Self { address, path: address.into() }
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

    /// The first part, which names the screen.
    pub fn screen(self) -> String {
        self.path.with(|path| path.split('/').next().unwrap_or_default().to_owned())
    }

    /// All after the first part.
    pub fn rest(self) -> String {
        self.path.with(|path| path.split_once('/').map_or("", |(_, rest)| rest).to_owned())
    }

    pub fn go(self, path: &str) {
        let _ = window().location().set_hash(&format!("/{path}"));
    }

    /// Drops a link that has been opened from the address, so that a reload resumes instead.
    pub fn settle(self) {
        let screen = untrack(|| self.screen());
        if let Ok(history) = window().history() {
            let _ = history.replace_state_with_url(&0.into(), "", Some(&format!("#/{screen}")));
        }
        self.address.set(screen);
    }

    /// The whole address of a place on this screen.
    pub fn link(self, rest: &str) -> String {
        let address = window().location().href().unwrap_or_default();
        let page = address.split('#').next().unwrap_or_default();
        format!("{page}#/{}/{rest}", untrack(|| self.screen()))
    }
}
