use leptos::prelude::*;

use crate::web::{GAMES, platform::Store};

/// index.html shows the same tiles while the wasm loads. A comment in each marks where we add to it.
const TILES: &str = include_str!("home.html");

pub fn view(store: Store) -> AnyView {
    document().set_title("Parlour");
    let mut tiles = TILES.to_owned();
    for game in &GAMES {
        if let (path, Some(rest)) = (game.path, (game.resume)(store)) {
            tiles = tiles.replace(&format!("<!--{path}-->"), "<em>Continue</em>");
            tiles = tiles.replace(&format!("#/{path}"), &format!("#/{path}{rest}"));
        }
    }
    view! { <main class="home" tabindex="-1" inner_html=tiles /> }.into_any()
}
