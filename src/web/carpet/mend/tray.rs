//! The swatches, which can be tapped or dragged.

use leptos::{ev, html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::{Held, Mender, board};
use crate::{
    games::carpet::mend::Swatch,
    midend::words::{fill, t},
    present::mend as words,
    web::{carpet::picture, widgets::prevent_fling},
};

pub fn view(game: Mender, board: NodeRef<html::Div>) -> AnyView {
    let (puzzle, left) =
        (game.mending.read().puzzle.clone(), Memo::new(move |_| game.mending.read().left()));
    let swatch = |(kind, swatch): (usize, &Swatch)| {
        let left = Memo::new(move |_| left.read().get(kind).copied().unwrap_or(0));
        let is_held = move || game.hand.get().is_some_and(|held| held.kind == kind);
        let at_rest = swatch.lie(0);
        let lie = Memo::new(move |_| game.held_lie().filter(|_| is_held()).unwrap_or(at_rest));
        let is_lit = Memo::new(move |_| game.is_lit(kind));
        let label = move || {
            let name = words::swatch(lie.get(), left.get());
            if is_lit.get() { fill("Lit: {0}", &[&name]) } else { name }
        };
        let class = move || match (is_lit.get(), left.get()) {
            (true, _) => "lit",
            (_, 0) => "used",
            _ => "",
        };
        let drawn = move || {
            let count = match left.get() {
                0 => "✓".into(),
                1 => String::new(),
                count => format!("×{count}"),
            };
            format!(
                "<svg viewBox='0 0 24 24' aria-hidden='true'>{}</svg><b>{count}</b>",
                picture::pattern(lie.get())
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
            let aimed =
                board.get().and_then(|it| board::aim(&it, &game.mending.read().puzzle, &event));
            let corner = aimed.map(|(_, corner)| corner);
            if event.buttons() == 1 && corner != game.hover.get() {
                was_dragged.set_value(true);
                if !is_held() {
                    game.hold(Some(Held { kind, turns: 0 }));
                }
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
                aria-pressed=move || if is_held() { "true" } else { "false" }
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
