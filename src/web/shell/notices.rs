use leptos::prelude::*;

use crate::web::{
    platform::Store,
    widgets::{Button, icons},
};

pub fn view(store: Store) -> AnyView {
    let unsaved = Memo::new(move |_| match store.has_unsaved("") {
        _ if store.is_blocked() => Some("Not saved: storage is blocked. "),
        true => Some("Not saved: storage is full. "),
        false => None,
    });
    let warning = move || {
        unsaved.get().map(|text| {
            view! { <p class="notice"><span>{text}<a href="#/data">"Back up"</a>" before you leave."</span></p> }
                .into_any()
        })
    };
    let report = move || {
        let dismiss = move || drop(store.reports.write().pop());
        store.reports.read().last().cloned().map(|text| {
            view! {
                <p class="notice">
                    <span>{text}</span>
                    <Button label="Dismiss" icon=icons::CLOSE kind="icon" on_press=dismiss />
                </p>
            }
            .into_any()
        })
    };
    view! { <div class="notices" role="alert">{warning}{report}</div> }.into_any()
}
