//! All that shared code may ask of a game. `src/collection` has one listing for each.

use super::{Daily, Kind, Save, challenge::Referee};

/// What is counted, and its figures.
pub type Line = (String, String);

/// `Page` is what draws the game. Only the browser has any.
#[derive(Clone, Copy)]
pub struct Listing<Page> {
    /// The name of its part of the wasm.
    pub id: &'static str,
    /// These two are English sentences, which the page looks up.
    pub title: &'static str,
    pub gist: &'static str,
    /// The inside of an SVG, 64 units square.
    pub picture: &'static str,
    /// Its tile leads to the first. One that ends in `/` takes anything after it.
    pub routes: &'static [&'static str],
    pub page: Page,
    /// Where several have something under way, "Continue" leads to the first.
    pub saves: &'static [Kind],
    pub records: fn(Stored) -> Vec<Line>,
    pub dailies: &'static [Daily],
    /// If its games can be sent as challenges.
    pub referee: Option<Referee>,
}

impl<Page> Listing<Page> {
    pub fn has_route(&self, path: &str) -> bool {
        self.routes.iter().any(|&it| path == it || (it.ends_with('/') && path.starts_with(it)))
    }
}

/// The day's set, in order.
pub fn dailies_of<Page>(games: &[Listing<Page>]) -> Vec<&'static Daily> {
    let mut dailies: Vec<&Daily> = games.iter().flat_map(|game| game.dailies).collect();
    dailies.sort_by_key(|daily| daily.place);
    dailies
}

/// Gives the text that is stored under a key.
#[derive(Clone, Copy)]
pub struct Stored<'a>(pub &'a dyn Fn(&str) -> Option<String>);

impl Stored<'_> {
    pub fn read<S: Save>(self, key: &str) -> Option<S> {
        S::read(&self.0(key)?).ok()
    }
}
