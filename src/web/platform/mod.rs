//! What the browser provides: storage, time, chance, files and events.

pub mod files;
mod job;
mod local_storage;
pub mod motion;
pub mod sound;
pub mod voice;

pub use job::{Job, after_paint, effect, next_paint, sleep};
use leptos::{
    ev::{self, EventDescriptor},
    prelude::*,
};
pub use local_storage::LocalStorage;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::Event;

pub fn random() -> u32 {
    getrandom::u32().unwrap_or_else(|_| js_sys::Date::now() as u64 as u32)
}

/// The number of a new deal or puzzle: short enough to read out to a friend.
pub fn fresh_seed() -> u32 {
    1 + random() % 999_999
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

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// The sentences of the player's language, if public/boot.js has fetched any.
pub fn catalogue() -> Option<String> {
    document().get_element_by_id("words")?.text_content()
}

/// Whether the page can be seen, and is the tab that the player last turned to, as public/boot.js
/// has it from the other tabs.
pub fn use_attention() -> Signal<bool> {
    let has_it = || {
        let root = document().document_element();
        !document().hidden() && root.is_none_or(|root| !root.has_attribute("data-behind"))
    };
    let attention = RwSignal::new(has_it());
    listen(ev::visibilitychange, move |_| attention.set(has_it()));
    listen(ev::Custom::<Event>::new("parlour-attention"), move |_| attention.set(has_it()));
    attention.into()
}

/// Tells public/boot.js of something.
pub fn dispatch(name: &str) {
    let _ = Event::new(name).map(|event| window().dispatch_event(&event));
}

/// Listens on the window for as long as the calling component lives.
pub fn listen<E: EventDescriptor<EventType: JsCast>>(
    event: E,
    handler: impl Fn(E::EventType) + 'static,
) {
    listen_to(&event.name(), false, Box::new(move |event| handler(event.unchecked_into())));
}

/// Like [`listen`], but before any element hears of it.
pub fn listen_first<E: EventDescriptor<EventType: JsCast>>(
    event: E,
    handler: impl Fn(E::EventType) + 'static,
) {
    listen_to(&event.name(), true, Box::new(move |event| handler(event.unchecked_into())));
}

fn listen_to(name: &str, is_first: bool, handler: Box<dyn Fn(Event)>) {
    let listener = Closure::wrap(handler).into_js_value();
    let _ = window().add_event_listener_with_callback_and_bool(
        name,
        listener.unchecked_ref(),
        is_first,
    );
    let (name, listener) = (name.to_owned(), StoredValue::new_local(listener));
    on_cleanup(move || {
        let listener = listener.read_value();
        let _ = window().remove_event_listener_with_callback_and_bool(
            &name,
            listener.unchecked_ref(),
            is_first,
        );
    });
}
