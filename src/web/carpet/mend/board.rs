//! The moth-eaten carpet, 12 units to a square.

use std::fmt::Write;

use leptos::{ev, html, prelude::*};
use web_sys::Element;

use super::Mender;
use crate::{
    games::carpet::{
        Place,
        mend::{Hint, Reason, Stitch, YARNS},
    },
    midend::words::fill,
    web::{carpet::picture, widgets::arrow},
};

/// The square under a pointer, and the corner of the 2×2 whose middle is nearest.
pub fn aim(board: &Element, side: usize, event: &ev::MouseEvent) -> Option<(usize, usize)> {
    let area = board.get_bounding_client_rect();
    let along = |at: i32, from: f64| (f64::from(at) - from) / area.width() * side as f64;
    let [x, y] = [along(event.client_x(), area.left()), along(event.client_y(), area.top())];
    let corner = |at: f64| ((at - 0.5) as usize).min(side - 2);
    let is_inside = [x, y].iter().all(|at| (0.0..side as f64).contains(at));
    is_inside.then(|| (y as usize * side + x as usize, corner(y) * side + corner(x)))
}

pub fn view(game: Mender, element: NodeRef<html::Div>) -> AnyView {
    let side = game.mending.read().puzzle.side;
    game.cursor.set(0);
    let square = |square: usize| {
        let drawn = Memo::new(move |_| {
            let mending = game.mending.read();
            let Some(colour) = mending.squares().get(square).copied().flatten() else {
                return String::new();
            };
            let yarn = format!("<use href='#{}'/>", colour.letter());
            match mending.puzzle.given[square] {
                Some(_) => yarn,
                None => format!("<g class='darned'>{yarn}<path d='M1 1h10v10H1z'/></g>"),
            }
        });
        view! { <g transform=shift(game.place(square)) inner_html=move || drawn.get() /> }
            .into_any()
    };
    let tap = move |event: ev::MouseEvent| {
        if let Some((square, corner)) = element.get().and_then(|it| aim(&it, side, &event)) {
            game.cursor.set(square);
            game.tap(square, corner);
        }
    };
    let label =
        fill("Carpet, {0} by {1}. Arrow keys move, and Enter taps a square.", &[&side, &side]);
    let class = move || if game.mending.read().is_mended() { "rug whole" } else { "rug" };
    view! {
        <div class=class role="application" tabindex="0" aria-label=label node_ref=element on:click=tap on:keydown=move |event| press_key(game, side, &event)>
            <svg viewBox=format!("0 0 {0} {0}", side * 12) aria-hidden="true">
                <g inner_html=picture::definitions() + &warp(side) />
                {(0..side * side).map(square).collect_view()}
                <g inner_html=move || marks(game) />
            </svg>
        </div>
    }
    .into_any()
}

fn press_key(game: Mender, side: usize, event: &ev::KeyboardEvent) {
    let (square, key) = (game.cursor.get(), event.key());
    let Place { x, y } = game.place(square);
    if let Some((dx, dy)) = arrow(event) {
        let along = |at: usize, step: isize| at.saturating_add_signed(step).min(side - 1);
        game.cursor.set(along(y, dy) * side + along(x, dx));
        game.screen.announce(game.describe_cursor());
    } else if matches!(key.as_str(), "Enter" | " ") {
        event.prevent_default();
        game.tap(square, y.min(side - 2) * side + x.min(side - 2));
    } else if let Some(digit) =
        ["1", "2", "3", "0", "Backspace", "Delete"].iter().position(|it| *it == key)
    {
        game.stitch(Ok(vec![Stitch { square, colour: YARNS.get(digit).copied() }]));
    }
}

fn shift(Place { x, y }: Place) -> String {
    format!("translate({} {})", x * 12, y * 12)
}

/// The bare threads that show through the holes.
fn warp(side: usize) -> String {
    let length = side * 12;
    let threads: String = (0..side * 4).map(|n| format!("M{}.5 0v{length}", n * 3 + 1)).collect();
    let edges: String =
        (1..side).map(|n| format!("M{0} 0v{length}M0 {0}h{length}", n * 12)).collect();
    format!("<path class='warp' d='{threads}'/><path class='seams' d='{edges}'/>")
}

fn marks(game: Mender) -> String {
    let (mending, mut svg) = (game.mending.read(), String::new());
    let puzzle = &mending.puzzle;
    let mut mark = |square: usize, class: &str, inside: &str| {
        let _ = write!(
            svg,
            "<g class='{class}' transform='{}'>{inside}</g>",
            shift(game.place(square))
        );
    };
    let ring = |size: usize| {
        format!("<rect x='.7' y='.7' width='{0}.6' height='{0}.6' rx='2'/>", size - 2)
    };
    let hand = game.hand.get().and_then(|kind| puzzle.swatches.get(kind));
    let gaps =
        puzzle.corners().filter(|&corner| puzzle.pattern_at(mending.squares(), corner).is_none());
    gaps.filter(|_| hand.is_some())
        .for_each(|corner| mark(corner, "peg", "<circle cx='12' cy='12' r='1.300'/>"));
    for corner in mending.strays() {
        mark(
            corner,
            "stray",
            "<circle cx='12' cy='12' r='3'/><path d='M10.700 10.700l2.600 2.600m0-2.600l-2.600 2.600'/>",
        );
    }
    match game.hint.get() {
        Some(Hint::Wrong(square)) => mark(square, "pointed", &ring(12)),
        Some(Hint::Next(step)) => {
            mark(step.corner, "pointed", &ring(24));
            if step.reason == Reason::Agreement {
                mark(step.colours[0].0, "pointed", "<circle cx='6' cy='6' r='1.500'/>");
            }
        }
        None => {}
    }
    if let Some((corner, &(pattern, _))) = game.hover.get().zip(hand) {
        mark(corner, "ghost", &(picture::pattern(pattern) + &ring(24)));
    }
    mark(game.cursor.get(), "caret", &ring(if hand.is_some() { 24 } else { 12 }));
    svg
}
