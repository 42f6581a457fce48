//! The moth-eaten carpet, 12 units to a square.

use std::fmt::Write;

use leptos::{ev, html, prelude::*};
use web_sys::Element;

use super::Mender;
use crate::{
    games::carpet::{
        Place,
        mend::{Hint, Puzzle},
    },
    midend::words::fill,
    present::mend::Stage,
    web::{carpet::picture, widgets::arrow},
};

/// The square under a pointer, and the corner of the 2×2 whose middle is nearest.
pub fn aim(board: &Element, puzzle: &Puzzle, event: &ev::MouseEvent) -> Option<(usize, usize)> {
    let (area, width, height) = (board.get_bounding_client_rect(), puzzle.width, puzzle.height);
    let along = |at: i32, from: f64| (f64::from(at) - from) / area.width() * width as f64;
    let [x, y] = [along(event.client_x(), area.left()), along(event.client_y(), area.top())];
    // A screen reader taps a square's very middle, and means the 2×2 that starts there.
    let corner = |at: f64, side: usize| ((at - 0.45) as usize).min(side - 2);
    let is_inside = (0.0..width as f64).contains(&x) && (0.0..height as f64).contains(&y);
    is_inside
        .then(|| (y as usize * width + x as usize, corner(y, height) * width + corner(x, width)))
}

pub fn view(game: Mender, element: NodeRef<html::Div>) -> AnyView {
    let Puzzle { width, height, .. } = *game.mending.read().puzzle;
    game.cursor.set(0);
    game.hold(None);
    let square = |square: usize| {
        let drawn = Memo::new(move |_| draw(game, square));
        view! { <g transform=shift(game.place(square)) inner_html=move || drawn.get() /> }
            .into_any()
    };
    let cell = |square: usize| {
        view! { <div role="gridcell" id=format!("square-{square}") aria-label=move || game.describe(square) /> }.into_any()
    };
    let row = |y: usize| {
        view! { <div role="row">{(y * width..(y + 1) * width).map(cell).collect_view()}</div> }
            .into_any()
    };
    let tap = move |event: ev::MouseEvent| {
        let aimed = element.get().and_then(|it| aim(&it, &game.mending.read().puzzle, &event));
        if let Some((square, corner)) = aimed {
            game.cursor.set(square);
            game.tap(square, corner);
        }
    };
    let label =
        fill("Carpet, {0} by {1}. Arrow keys move, and Enter taps a square.", &[&width, &height]);
    let class = move || if game.mending.read().is_mended() { "rug whole" } else { "rug" };
    view! {
        <div
            class=class
            style=format!("--shape:{width}/{height}")
            role="grid"
            tabindex="0"
            aria-label=label
            aria-activedescendant=move || format!("square-{}", game.cursor.get())
            node_ref=element
            on:click=tap
            on:keydown=move |event| press_key(game, &event)
        >
            <svg viewBox=format!("0 0 {} {}", width * 12, height * 12) aria-hidden="true">
                <g inner_html=warp(width, height) />
                {(0..width * height).map(square).collect_view()}
                <g inner_html=move || marks(game) />
            </svg>
            {(0..height).map(row).collect_view()}
        </div>
    }
    .into_any()
}

/// A square's yarn, or else its pencil marks, each in a corner of its own or the middle.
fn draw(game: Mender, square: usize) -> String {
    let mending = game.mending.read();
    let Some(colour) = mending.squares().get(square).copied().flatten() else {
        let marks = game.marks_at(square);
        let spots =
            mending.puzzle.yarns.iter().zip([".8 .8", "7.2 .8", ".8 7.2", "7.2 7.2", "4 4"]);
        let spots = spots.filter(|(yarn, _)| marks.contains(yarn));
        return spots
            .map(|(yarn, at)| {
                format!(
                    "<use class='pencilled' href='#{}' transform='translate({at})scale(.333)'/>",
                    yarn.letter()
                )
            })
            .collect();
    };
    let yarn = format!("<use href='#{}'/>", colour.letter());
    match mending.puzzle.given[square] {
        Some(_) => yarn,
        None => format!("<g class='darned'>{yarn}<path d='M1 1h10v10H1z'/></g>"),
    }
}

fn press_key(game: Mender, event: &ev::KeyboardEvent) {
    let (square, key, puzzle) = (game.cursor.get(), event.key(), game.mending.get().puzzle);
    let Place { x, y } = game.place(square);
    let yarn = key.parse::<usize>().ok().and_then(|digit| puzzle.yarns.get(digit.checked_sub(1)?));
    if let Some((dx, dy)) = arrow(event) {
        let along =
            |at: usize, step: isize, side: usize| at.saturating_add_signed(step).min(side - 1);
        game.cursor.set(along(y, dy, puzzle.height) * puzzle.width + along(x, dx, puzzle.width));
    } else if matches!(key.as_str(), "Enter" | " ") {
        event.prevent_default();
        game.tap(square, puzzle.corner_near(square));
    } else if yarn.is_some() || matches!(key.as_str(), "0" | "Backspace" | "Delete") {
        game.colour(square, yarn.copied());
    }
}

fn shift(Place { x, y }: Place) -> String {
    format!("translate({} {})", x * 12, y * 12)
}

/// The bare threads that show through the holes.
fn warp(width: usize, height: usize) -> String {
    let (across, down) = (width * 12, height * 12);
    let threads: String = (0..width * 4).map(|n| format!("M{}.5 0v{down}", n * 3 + 1)).collect();
    let columns = (1..width).map(|n| format!("M{} 0v{down}", n * 12));
    let edges: String =
        columns.chain((1..height).map(|n| format!("M0 {}h{across}", n * 12))).collect();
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
    if let Some(held) = game.hand.get() {
        let shows_fits = game.settings.read().shows_fits;
        for corner in
            puzzle.corners().filter(|&it| puzzle.whole_at(mending.squares(), it).is_none())
        {
            if !shows_fits {
                mark(corner, "peg", "<circle cx='12' cy='12' r='1.300'/>");
            } else if mending.may_lie(held.kind, corner) {
                mark(corner, "peg fit", "<circle cx='12' cy='12' r='2.400'/>");
            }
        }
    }
    for corner in mending.strays() {
        mark(
            corner,
            "stray",
            "<circle cx='12' cy='12' r='3'/><path d='M10.700 10.700l2.600 2.600m0-2.600l-2.600 2.600'/>",
        );
    }
    if let Some((_, corner)) = game.examined.get() {
        mark(corner, "ghost", &ring(24));
    }
    match game.hint.get() {
        Some((Hint::Wrong(square), Stage::What)) => mark(square, "pointed", &ring(12)),
        Some((Hint::Next(step), Stage::What)) if step.turns.is_none() => {
            mark(step.corner, "pointed", &ring(24));
            mark(step.colours[0].0, "pointed", "<circle cx='6' cy='6' r='1.500'/>");
        }
        Some((hint, _)) => mark(mending.corner_of(&hint), "pointed", &ring(24)),
        None => {}
    }
    let held = game.held_lie();
    if let Some((corner, lie)) = game.hover.get().zip(held) {
        mark(corner, "ghost", &(picture::pattern(lie) + &ring(24)));
    }
    match held {
        Some(_) => mark(puzzle.corner_near(game.cursor.get()), "caret", &ring(24)),
        None => mark(game.cursor.get(), "caret", &ring(12)),
    }
    svg
}
