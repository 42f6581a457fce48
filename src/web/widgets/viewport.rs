//! Pans and zooms a drawing by drag, pinch, wheel, keys and buttons.

use leptos::{ev, html, prelude::*};

use super::{
    Button, Camera, Group, Label, Point, icons, pointer_position, prevent_fling, use_size,
};
use crate::{
    midend::{TAP_SLACK, words::t},
    present::within,
};

const ZOOM_STEP: f64 = 1.6;

/// What one finger does in place of panning, in the drawing's own units.
#[derive(Clone, Copy)]
pub enum Brush {
    Down(Point),
    Moved(Point),
    Up,
    /// It was the start of a pinch or a stray tap, or the system took the touch away.
    Cancelled,
}

struct Finger {
    id: i32,
    start: Point,
    at: Point,
}

#[derive(Default)]
struct Gesture {
    fingers: Vec<Finger>,
    /// Until one of the fingers has left its place, each is a tap.
    has_moved: bool,
    is_brushing: bool,
    /// The tap that waits for its click.
    tap: Option<Point>,
}

/// The direction of an arrow key.
pub fn arrow(event: &ev::KeyboardEvent) -> Option<(isize, isize)> {
    if event.alt_key() || event.meta_key() {
        return None;
    }
    let direction = match event.key().as_str() {
        "ArrowLeft" => (-1, 0),
        "ArrowRight" => (1, 0),
        "ArrowUp" => (0, -1),
        "ArrowDown" => (0, 1),
        _ => return None,
    };
    event.prevent_default();
    Some(direction)
}

#[component]
pub fn Viewport(
    camera: Camera,
    #[prop(into)] label: Label,
    on_tap: Callback<Point>,
    on_key: Callback<ev::KeyboardEvent>,
    #[prop(optional, into)] brush: Option<Signal<Option<Callback<Brush>>>>,
    children: Children,
) -> AnyView {
    let element = NodeRef::<html::Div>::new();
    use_size(element, camera.size);
    let gesture: StoredValue<Gesture> = StoredValue::default();
    let in_drawing = move |pixels: Point| camera.pose.get_untracked().to_drawing(pixels);
    let paint = move |touch: Brush| brush.get_untracked().flatten().map(|b| b.run(touch)).is_some();

    let down = move |event: ev::PointerEvent| {
        if event.button() != 0 {
            return;
        }
        let _ = element.get_untracked().map(|it| it.set_pointer_capture(event.pointer_id()));
        let (mut gesture, at) = (gesture.write_value(), pointer_position(&event));
        if event.is_primary() {
            let is_brushing = paint(Brush::Down(in_drawing(at)));
            *gesture = Gesture { is_brushing, ..Gesture::default() };
        } else if std::mem::take(&mut gesture.is_brushing) {
            // A pinch that has not spread yet must leave no dots.
            gesture.has_moved = true;
            paint(Brush::Cancelled);
        }
        gesture.fingers.push(Finger { id: event.pointer_id(), start: at, at });
    };
    let moved = move |event: ev::PointerEvent| {
        let mut gesture = gesture.write_value();
        let own = gesture.fingers.iter().position(|it| it.id == event.pointer_id());
        let Some(own) = own else { return };
        let to = pointer_position(&event);
        gesture.has_moved |= (to - gesture.fingers[own].start).length() >= TAP_SLACK;
        if !gesture.has_moved && !gesture.is_brushing {
            return;
        }
        let from = std::mem::replace(&mut gesture.fingers[own].at, to);
        match gesture.fingers.iter().find(|it| it.id != event.pointer_id()) {
            Some(&Finger { at: other, .. }) => {
                let factor = (to - other).length().max(1.0) / (from - other).length().max(1.0);
                camera.drag((from + other) * 0.5, (to + other) * 0.5, factor);
            }
            None if gesture.is_brushing => _ = paint(Brush::Moved(in_drawing(to))),
            None => camera.drag(from, to, 1.0),
        }
    };
    let up = move |event: ev::PointerEvent| {
        let mut gesture = gesture.write_value();
        let own = gesture.fingers.iter().position(|it| it.id == event.pointer_id());
        let Some(finger) = own.map(|own| gesture.fingers.remove(own)) else { return };
        // The guard against a second tap has prevented the default of a stray one.
        let is_meant = event.type_() == "pointerup" && !event.default_prevented();
        if std::mem::take(&mut gesture.is_brushing) {
            paint(if is_meant { Brush::Up } else { Brush::Cancelled });
        } else {
            gesture.tap = (is_meant && !gesture.has_moved).then_some(finger.start);
        }
    };
    // A tap acts on the click: a dialog opened any sooner would be hit by that click.
    let click = move |_| {
        let tap = gesture.write_value().tap.take();
        if let Some(at) = tap {
            on_tap.run(in_drawing(at));
        }
    };
    let wheel = move |event: ev::WheelEvent| {
        event.prevent_default();
        let at = pointer_position(&event);
        camera.drag(at, at, 1.0 - within(event.delta_y(), -100.0, 100.0) / 500.0);
    };
    let key = move |event: ev::KeyboardEvent| match event.key().as_str() {
        _ if event.ctrl_key() || event.meta_key() => {}
        "+" | "=" => camera.zoom(ZOOM_STEP),
        "-" => camera.zoom(1.0 / ZOOM_STEP),
        _ => on_key.run(event),
    };

    view! {
        <div
            class="viewport"
            role="application"
            tabindex="0"
            aria-label=label
            node_ref=element
            on:pointerdown=down
            on:pointermove=moved
            on:pointerup=up
            on:pointercancel=up
            on:touchmove=prevent_fling
            on:click=click
            on:wheel=wheel
            on:keydown=key
        >
            {children()}
        </div>
    }
    .into_any()
}

#[component]
pub fn ZoomButtons(
    camera: Camera,
    reset: &'static str,
    #[prop(into)] on_reset: Callback<()>,
) -> AnyView {
    view! {
        <Group kind="zoom">
            <Button label=t("Zoom out") icon=icons::MINUS kind="icon" on_press=move || camera.zoom(1.0 / ZOOM_STEP) />
            <Button label=t("Zoom in") icon=icons::PLUS kind="icon" on_press=move || camera.zoom(ZOOM_STEP) />
            <Button label=reset icon=icons::FIT kind="icon" on_press=on_reset />
        </Group>
    }
    .into_any()
}
