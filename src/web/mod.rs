//! The page: Leptos components that draw the games' states and send them moves.

pub mod animals;
pub mod carpet;
pub mod described;
pub mod midend;
pub mod narcotic;
mod platform;
mod settings;
mod shell;
mod solitaire;
pub mod tictactoe;
pub mod widgets;

use leptos::prelude::*;
pub use shell::{Collection, Listed, Page, View, app};

use crate::midend::words;

pub fn start(collection: Collection) {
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
    mount_to_body(move || app(collection));
}
