//! Pans and zooms a drawing by drag, pinch, wheel, keys and buttons.

use leptos::{ev, html, prelude::*};

use super::{
    Button, Camera, Group, Label, Point, icons, pointer_position, prevent_fling, use_size,
};
use crate::{midend::TAP_SLACK, present::within};

const ZOOM_STEP: f64 = 1.6;

/// What one finger does in place of panning, in the drawing's own units.
#[derive(Clone, Copy)]
pub enum Brush {
    Down(Point),
    Moved(Point),
    Up,
    /// It was the start of a pinch, or a stray tap.
    Cancelled,
}

#[derive(Default)]
struct Gesture {
    pointers: Vec<(i32, Point)>,
    start: Point,
    is_tap: bool,
    is_brushing: bool,
}

/// The direction of an arrow key.
pub fn arrow(event: &ev::KeyboardEvent) -> Option<(isize, isize)> {
    let direction = match event.key().as_str() {
        _ if event.alt_key() || event.meta_key() => return None,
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
            *gesture =
                Gesture { pointers: Vec::new(), start: at, is_tap: !is_brushing, is_brushing };
        } else if gesture.is_brushing {
            paint(Brush::Cancelled);
        }
        gesture.pointers.push((event.pointer_id(), at));
        if gesture.pointers.len() > 1 {
            (gesture.is_tap, gesture.is_brushing) = (false, false);
        }
    };
    let moved = move |event: ev::PointerEvent| {
        let mut gesture = gesture.write_value();
        let own = gesture.pointers.iter().position(|(id, _)| *id == event.pointer_id());
        let Some(own) = own else { return };
        let to = pointer_position(&event);
        gesture.is_tap &= (to - gesture.start).length() < TAP_SLACK;
        if gesture.is_tap {
            return;
        }
        let from = std::mem::replace(&mut gesture.pointers[own].1, to);
        match gesture.pointers.get(usize::from(own == 0)).filter(|_| gesture.pointers.len() > 1) {
            Some(&(_, other)) => {
                let factor = (to - other).length().max(1.0) / (from - other).length().max(1.0);
                camera.drag((from + other) * 0.5, (to + other) * 0.5, factor);
            }
            None if gesture.is_brushing => _ = paint(Brush::Moved(in_drawing(to))),
            None => camera.drag(from, to, 1.0),
        }
    };
    let up = move |event: ev::PointerEvent| {
        let mut gesture = gesture.write_value();
        gesture.pointers.retain(|(id, _)| *id != event.pointer_id());
        if std::mem::take(&mut gesture.is_brushing) {
            // The guard against a second tap has prevented the default of a stray one.
            paint(if event.default_prevented() { Brush::Cancelled } else { Brush::Up });
        }
        gesture.is_tap &= event.type_() == "pointerup";
    };
    // A tap acts on the click: a dialog opened any sooner would be hit by that click.
    let click = move |_| {
        let (is_tap, at) = {
            let mut gesture = gesture.write_value();
            (std::mem::take(&mut gesture.is_tap), gesture.start)
        };
        if is_tap {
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

/// `labels` are for zooming out, zooming in, and `on_reset`.
#[component]
pub fn ZoomButtons(
    camera: Camera,
    labels: [Label; 3],
    #[prop(into)] on_reset: Callback<()>,
) -> AnyView {
    let [out, closer, reset] = labels;
    view! {
        <Group kind="zoom">
            <Button label=out icon=icons::MINUS kind="icon" on_press=move || camera.zoom(1.0 / ZOOM_STEP) />
            <Button label=closer icon=icons::PLUS kind="icon" on_press=move || camera.zoom(ZOOM_STEP) />
            <Button label=reset icon=icons::FIT kind="icon" on_press=on_reset />
        </Group>
    }
    .into_any()
}
