use leptos::{html, prelude::*};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::ResizeObserver;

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
