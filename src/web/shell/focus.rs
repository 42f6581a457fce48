use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::Page;
use crate::web::platform::listen;

/// Where the focus goes when the element that had it is gone, best first.
const REFUGES: [&str; 3] = ["dialog[open] .sheet", "main .primary", "main"];

/// Moves the focus to each new page, and rescues it when a press removes what was pressed.
pub fn keep_focus(page: Signal<Page>) {
    Effect::new(move || {
        let is_home = page.get() == Page::Home;
        if let Some(root) = document().document_element() {
            let _ = root.toggle_attribute_with_force("data-away", !is_home);
        }
        request_animation_frame(|| rescue(&["main"]));
    });
    listen(ev::click, |_| request_animation_frame(|| rescue(&REFUGES)));
    listen(ev::keyup, |_| rescue(&REFUGES));
    listen(ev::focusout, |event| {
        if event.related_target().is_none() {
            request_animation_frame(|| rescue(&REFUGES));
        }
    });
}

fn rescue(refuges: &[&str]) {
    let is_lost = document().active_element().is_none_or(|active| active.tag_name() == "BODY");
    let mut found =
        refuges.iter().filter_map(|selector| document().query_selector(selector).ok()?);
    if let Some(refuge) = found.next().filter(|_| is_lost) {
        let options = web_sys::FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = refuge.unchecked_into::<HtmlElement>().focus_with_options(&options);
    }
}
