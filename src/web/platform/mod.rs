//! What the browser provides: storage, time, chance, files and links.

pub mod files;
mod job;
mod route;
mod slot;
mod store;

pub use job::{Job, in_slices, sleep};
use leptos::{ev::EventDescriptor, prelude::*};
pub use route::Route;
pub use slot::Slot;
pub use store::Store;

pub fn random() -> u32 {
    getrandom::u32().unwrap_or_else(|_| js_sys::Date::now() as u64 as u32)
}

/// The player's own date, as in 20261225.
pub fn today() -> u32 {
    let now = js_sys::Date::new_0();
    now.get_full_year() * 10_000 + (now.get_month() + 1) * 100 + now.get_date()
}

/// Milliseconds on a clock that never jumps.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// Listens on the window for as long as the calling component lives.
pub fn listen<E>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor + 'static,
    E::EventType: wasm_bindgen::JsCast,
{
    let listener = window_event_listener(event, handler);
    on_cleanup(move || listener.remove());
}
