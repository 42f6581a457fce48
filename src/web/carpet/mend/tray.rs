//! The swatches, which can be tapped or dragged.

use leptos::{ev, html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::{Mender, board};
use crate::{
    games::carpet::{Pattern, mend::Hint},
    midend::words::{fill, t},
    web::{carpet::picture, widgets::prevent_fling},
};

pub fn view(game: Mender, board: NodeRef<html::Div>) -> AnyView {
    let (puzzle, left) =
        (game.mending.read().puzzle.clone(), Memo::new(move |_| game.mending.read().left()));
    let side = puzzle.side;
    let swatch = |(kind, &(pattern, _)): (usize, &(Pattern, usize))| {
        let left = Memo::new(move |_| left.read().get(kind).copied().unwrap_or(0));
        let names = pattern.0.map(|colour| t(colour.name()));
        let label = move || {
            fill(
                "{0}, {1} over {2}, {3}: {4} left",
                &[&names[0], &names[1], &names[2], &names[3], &left.get()],
            )
        };
        let class = move || match &*game.hint.read() {
            Some(Hint::Next(step)) if step.swatches.contains(&kind) => "lit",
            _ if left.get() == 0 => "used",
            _ => "",
        };
        let drawn = move || {
            let badge = match left.get() {
                0 => "<b>✓</b>".into(),
                1 => String::new(),
                count => format!("<b>{count}</b>"),
            };
            format!(
                "<svg viewBox='0 0 24 24' aria-hidden='true'>{}</svg>{badge}",
                picture::pattern(pattern)
            )
        };
        let was_dragged = StoredValue::new(false);
        let grab = move |event: ev::PointerEvent| {
            was_dragged.set_value(false);
            let _ = event
                .current_target()
                .map(|it| it.unchecked_into::<Element>().set_pointer_capture(event.pointer_id()));
        };
        let drag = move |event: ev::PointerEvent| {
            let corner =
                board.get().and_then(|it| board::aim(&it, side, &event)).map(|(_, corner)| corner);
            if event.buttons() == 1 && corner != game.hover.get() {
                was_dragged.set_value(true);
                game.hand.set(Some(kind));
                game.hover.set(corner);
            }
        };
        let release = move |event: ev::PointerEvent| {
            let corner = game.hover.write().take();
            if let Some(corner) = corner.filter(|_| event.type_() == "pointerup") {
                game.tap(corner, corner);
            }
        };
        let tap = move |event: ev::MouseEvent| {
            if event.detail() == 0 || !was_dragged.get_value() {
                game.take(kind);
            }
        };
        view! {
            <button
                class=class
                aria-label=label
                aria-pressed=move || if game.hand.get() == Some(kind) { "true" } else { "false" }
                inner_html=drawn
                on:pointerdown=grab
                on:pointermove=drag
                on:pointerup=release
                on:pointercancel=release
                on:touchmove=prevent_fling
                on:click=tap
            />
        }
        .into_any()
    };
    let class = if puzzle.swatches.len() <= 10 { "swatches few" } else { "swatches" };
    view! { <div class=class role="group" aria-label=t("Swatches")>{puzzle.swatches.iter().enumerate().map(swatch).collect_view()}</div> }
        .into_any()
}
