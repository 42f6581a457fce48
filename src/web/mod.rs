//! The page: Leptos components that draw the games' states and send them moves.

mod animals;
mod carpet;
mod klondike;
mod midend;
mod narcotic;
mod platform;
mod settings;
mod shell;
mod solitaire;
mod tictactoe;
mod widgets;

use leptos::prelude::*;
use midend::fetch_part;
pub use shell::App;
use shell::GameEntry;

use crate::midend::words;

static GAMES: [GameEntry; 6] = [
    narcotic::ENTRY,
    narcotic::puzzles::ENTRY,
    klondike::ENTRY,
    tictactoe::ENTRY,
    animals::ENTRY,
    carpet::ENTRY,
];

/// Fetches each game's part ahead of need. Says whether all have come.
async fn fetch_games() -> bool {
    let parts = [
        fetch_part!(narcotic, narcotic_part: () = ()).await,
        fetch_part!(klondike, klondike_part: () = ()).await,
        fetch_part!(tictactoe, tictactoe_part: () = ()).await,
        fetch_part!(animals, animals_part: () = ()).await,
        fetch_part!(carpet, carpet_part: () = ()).await,
    ];
    !parts.contains(&None)
}

pub fn start() {
    std::panic::set_hook(Box::new(|panic| {
        leptos::logging::error!("{panic}");
        // public/boot.js turns this into a plain message.
        platform::dispatch("parlour-panic");
    }));
    if let Some(Err(error)) = platform::catalogue().map(|catalogue| words::install(&catalogue)) {
        leptos::logging::error!("{error}");
    }
    if let Some(preview) = document().get_element_by_id("preview") {
        preview.remove();
    }
    mount_to_body(App);
}
