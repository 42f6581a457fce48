use leptos::{html, prelude::*};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, MouseEvent, ResizeObserver, TouchEvent};

use super::Point;

/// Keeps `size` at the element's width and height.
pub fn use_size(element: NodeRef<html::Div>, size: RwSignal<Point>) {
    let measure = Closure::<dyn Fn()>::new(move || {
        if let Some(element) = element.try_get_untracked().flatten() {
            size.set(Point::new(element.client_width().into(), element.client_height().into()));
        }
    });
    let Ok(observer) = ResizeObserver::new(measure.as_ref().unchecked_ref()) else { return };
    let observing = StoredValue::new_local((observer, measure));
    element.on_load(move |element| observing.read_value().0.observe(&element));
    on_cleanup(move || observing.read_value().0.disconnect());
}

/// Where a pointer is, in pixels from the corner of the element that listens.
pub fn pointer_position(event: &MouseEvent) -> Point {
    let client = Point::new(event.client_x().into(), event.client_y().into());
    let Some(target) = event.current_target() else { return client };
    let frame = target.unchecked_into::<Element>().get_bounding_client_rect();
    client - Point::new(frame.left(), frame.top())
}

/// Even with `touch-action: none`, Chromium takes a quick drag for a fling, and swallows the next
/// tap to stop it.
pub fn prevent_fling(event: TouchEvent) {
    if event.cancelable() {
        event.prevent_default();
    }
}
