//! Puts every tap on the page through the [`SecondTapGuard`].

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::{
    midend::{SecondTapGuard, Touch},
    web::platform::listen_first,
};

/// A tap means the control that it falls on, and what that says. `data-tap` can say otherwise.
const CONTROLS: &str = "[data-tap], button, a, label, dialog, [role=button], [role=application]";

type Meaning = Option<(Element, String)>;

fn meaning(target: Option<Element>) -> Meaning {
    let control = target?.closest(CONTROLS).ok()??;
    let says = control.get_attribute("data-tap").or_else(|| control.get_attribute("aria-label"));
    let says = says.or_else(|| control.text_content()).unwrap_or_default();
    Some((control, says))
}

fn touch(event: &ev::PointerEvent) -> Touch {
    Touch { x: event.client_x().into(), y: event.client_y().into(), ms: event.time_stamp() }
}

#[derive(Default)]
struct Watch {
    guard: SecondTapGuard<Meaning>,
    down: Touch,
    target: Option<Element>,
    is_stray: bool,
}

/// A stray tap reaches no handler as a click, and its `pointerup` comes with the default prevented.
pub fn guard_against_second_taps() {
    let watch: StoredValue<Watch, LocalStorage> = StoredValue::new_local(Watch::default());
    listen_first(ev::pointerdown, move |event| {
        let mut watch = watch.write_value();
        watch.is_stray = false;
        (watch.down, watch.target) =
            (touch(&event), event.target().and_then(|t| t.dyn_into().ok()));
    });
    listen_first(ev::pointerup, move |event| {
        let watch = &mut *watch.write_value();
        watch.is_stray =
            !watch.guard.admits(watch.down, touch(&event), meaning(watch.target.take()));
        if watch.is_stray {
            event.prevent_default();
        }
    });
    listen_first(ev::click, move |event| {
        // A click from the keyboard has no count.
        if event.detail() > 0 && std::mem::take(&mut watch.write_value().is_stray) {
            event.prevent_default();
            event.stop_immediate_propagation();
        }
    });
}
