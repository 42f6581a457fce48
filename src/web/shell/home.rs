use leptos::prelude::*;

use crate::web::{GAMES, platform::Store};

/// index.html shows the same tiles while the wasm loads. A comment in each marks where we add to it.
const TILES: &str = include_str!("home.html");

pub fn view(store: Store) -> AnyView {
    document().set_title("Parlour");
    let mut tiles = TILES.to_owned();
    for game in GAMES.iter().filter(|game| (game.is_under_way)(store)) {
        tiles = tiles.replace(&format!("<!--{}-->", game.path), "<em>Continue</em>");
    }
    view! { <main class="home" tabindex="-1" inner_html=tiles /> }.into_any()
}
