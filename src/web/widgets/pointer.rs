use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, TouchEvent};

use super::Point;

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
