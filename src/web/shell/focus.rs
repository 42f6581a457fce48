use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::web::{
    midend::ARRIVED,
    platform::{Job, effect, listen},
};

/// Where the focus goes when the element that had it is gone, best first. After a tap it must
/// raise neither a ring nor the phone's keyboard. `data-focus` marks what a screen waits for.
const AFTER_A_KEY: &[&str] = &[
    "dialog[open] [data-focus] input",
    "dialog[open] .sheet",
    "[data-focus] input",
    "[data-focus]",
    "main .primary",
    "main",
];
const AFTER_A_TAP: &[&str] = &["dialog[open] .sheet", "main"];

/// Moves the focus to each new page, and rescues it when a press removes what was pressed.
pub fn keep_focus(follow_page: impl Fn() + 'static) {
    let (arriving, rescuing) = (Job::new(), Job::new());
    effect(move || {
        follow_page();
        arriving.before_next_paint(|| rescue(AFTER_A_TAP));
    });
    let refuges = StoredValue::new(AFTER_A_TAP);
    let rescue_soon = move || {
        let refuges = refuges.get_value();
        rescuing.before_next_paint(move || rescue(refuges));
    };
    listen(ev::keydown, move |event| {
        refuges.set_value(AFTER_A_KEY);
        // A key outside a field shows that there is a keyboard, though the screen is a phone's.
        if event_target::<HtmlElement>(&event).matches(".field > *") == Ok(false) {
            let _ = document().document_element().map(|it| it.set_attribute("data-keyboard", ""));
        }
    });
    listen(ev::pointerdown, move |_| refuges.set_value(AFTER_A_TAP));
    listen(ev::click, move |_| rescue_soon());
    listen(ev::Custom::<ev::Event>::new(ARRIVED), move |_| rescue_soon());
    listen(ev::keyup, move |_| rescue_soon());
    listen(ev::focusout, move |event| {
        if event.related_target().is_none() {
            rescue_soon();
        }
    });
}

fn rescue(refuges: &[&str]) {
    let is_lost = document().active_element().is_none_or(|active| active.tag_name() == "BODY");
    let find = |selector: &&str| document().query_selector(selector).ok()?;
    if let Some(refuge) = refuges.iter().filter(|_| is_lost).find_map(find) {
        let options = web_sys::FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = refuge.unchecked_into::<HtmlElement>().focus_with_options(&options);
    }
}
