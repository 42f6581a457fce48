//! The line that says what has happened, or what to do next.

use leptos::prelude::*;

use crate::web::widgets::Label;

#[derive(Clone, Default, PartialEq)]
pub(super) struct Status {
    pub(super) text: String,
    pub(super) is_refusal: bool,
}

pub(super) fn status_line(status: Signal<Status>) -> AnyView {
    let class = move || if status.read().is_refusal { "status refusal" } else { "status" };
    view! { <p class=class role="status">{Label::from(move || status.get().text)}</p> }.into_any()
}
