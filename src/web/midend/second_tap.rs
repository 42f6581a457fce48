//! Sees that every tap on the page counts, but for those that the [`SecondTapGuard`] turns down.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, MouseEventInit};

use crate::{
    midend::{SecondTapGuard, TAP_SLACK, Target, Touch},
    web::platform::{listen, listen_first},
};

/// A tap means the control that it falls on, and what that says. `data-tap` can say otherwise.
const CONTROLS: &str = "[data-tap], button, a, label, dialog, [role=button], [role=application]";
/// What may come up under a thumb, and lead away from the game that it was playing.
const OFFERS: &str = "[data-deliberate], .banner, .sheet, dialog";
/// A browser may make no click of a touch that slides so many pixels.
const BROWSERS_SLACK: f64 = 6.0;

type Meaning = Option<(Element, String)>;

fn closest(element: Option<&Element>, selector: &str) -> Option<Element> {
    element?.closest(selector).ok()?
}

fn target_of(element: Option<&Element>) -> Target<Meaning> {
    let meaning = closest(element, CONTROLS).map(|control| {
        let says =
            control.get_attribute("data-tap").or_else(|| control.get_attribute("aria-label"));
        let says = says.or_else(|| control.text_content()).unwrap_or_default();
        (control, says)
    });
    // A button is another offer once it says something else. A dialog or a note stays one.
    let offer = closest(element, OFFERS).map(|offer| {
        if offer.has_attribute("data-deliberate") {
            meaning.clone()
        } else {
            Some((offer, String::new()))
        }
    });
    Target { meaning, offer }
}

fn touch(event: &ev::PointerEvent) -> Touch {
    Touch { x: event.client_x().into(), y: event.client_y().into(), ms: event.time_stamp() }
}

struct Press {
    pointer: i32,
    down: Touch,
    element: Option<Element>,
    /// Another finger was down meanwhile. No browser makes a click of either.
    has_company: bool,
}

#[derive(Default)]
struct Watch {
    guard: SecondTapGuard<Meaning>,
    presses: Vec<Press>,
    /// What has been tapped, if the browser is not going to click it.
    owed_a_click: Option<Element>,
    /// The browser's next click is a stray one, or one that has been made for it.
    drops_click: bool,
}

impl Watch {
    fn press(&mut self, event: &ev::PointerEvent) {
        if event.is_primary() {
            self.presses.clear();
        }
        let has_company = !self.presses.is_empty();
        for other in &mut self.presses {
            other.has_company = true;
        }
        let element = event.target().and_then(|target| target.dyn_into().ok());
        self.presses.push(Press {
            pointer: event.pointer_id(),
            down: touch(event),
            element,
            has_company,
        });
        self.drops_click = false;
    }

    fn release(&mut self, event: &ev::PointerEvent) {
        let Some(index) = self.presses.iter().position(|it| it.pointer == event.pointer_id())
        else {
            return;
        };
        let (Press { down, element, has_company, .. }, up) =
            (self.presses.remove(index), touch(event));
        self.drops_click = !self.guard.admits(down, up, target_of(element.as_ref()));
        if self.drops_click {
            event.prevent_default();
        } else if event.pointer_type() == "touch"
            && down.is_within(TAP_SLACK, up)
            && (has_company || !down.is_within(BROWSERS_SLACK, up))
        {
            self.owed_a_click = element;
        }
    }
}

fn click(element: &Element, event: &ev::PointerEvent) {
    let init = MouseEventInit::new();
    init.set_bubbles(true);
    init.set_cancelable(true);
    init.set_detail(1);
    init.set_client_x(event.client_x());
    init.set_client_y(event.client_y());
    if let Ok(click) = MouseEvent::new_with_mouse_event_init_dict("click", &init) {
        let _ = element.dispatch_event(&click);
    }
}

/// A stray tap reaches no handler as a click, and its `pointerup` comes with the default prevented.
pub fn watch_taps() {
    let watch: StoredValue<Watch, LocalStorage> = StoredValue::new_local(Watch::default());
    listen_first(ev::pointerdown, move |event| watch.write_value().press(&event));
    listen_first(ev::pointerup, move |event| watch.write_value().release(&event));
    listen(ev::pointerup, move |event| {
        let owed = watch.write_value().owed_a_click.take();
        if let Some(element) = owed {
            click(&element, &event);
            watch.write_value().drops_click = true;
        }
    });
    listen_first(ev::click, move |event| {
        // A click from the keyboard has no count.
        if event.detail() > 0 && std::mem::take(&mut watch.write_value().drops_click) {
            event.prevent_default();
            event.stop_immediate_propagation();
        }
    });
}
