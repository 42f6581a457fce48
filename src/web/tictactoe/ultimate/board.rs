//! The nine boards as SVG, 100 units to a square.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::SvgElement;

use super::Controller;
use crate::{
    games::tictactoe::{Symbol, ultimate::Square},
    midend::words::{fill, t},
    present::ultimate as words,
    web::widgets::arrow,
};

/// From one board to the next, with the gap between them.
const PITCH: usize = 324;

fn mark(symbol: Option<Symbol>) -> &'static str {
    match symbol {
        Some(Symbol::X) => "<path class='x' pathLength='1' d='M28 28l44 44M72 28L28 72'/>",
        Some(Symbol::O) => "<circle class='o' pathLength='1' cx='50' cy='50' r='25'/>",
        None => "",
    }
}

pub fn view(it: Controller) -> AnyView {
    view! {
        <svg class="squares ultimate" viewBox="-8 -8 964 964" role="group" aria-label=t("Board")>
            {(0..9).map(|board| small_board(it, board)).collect_view()}
        </svg>
    }
    .into_any()
}

fn small_board(it: Controller, board: usize) -> AnyView {
    let winner = Memo::new(move |_| it.game.get().winner_of(board));
    view! {
        <g class=move || winner.get().map(|_| "taken") transform=format!("translate({} {})", board % 3 * PITCH, board / 3 * PITCH)>
            <rect class=move || it.game.get().is_open(board).then_some("lit") x="-5" y="-5" width="310" height="310" rx="16" />
            {(0..9).map(|place| square_view(it, Square { board, place })).collect_view()}
            <g transform="scale(3)" inner_html=move || mark(winner.get()) />
        </g>
    }
    .into_any()
}

/// The square so many columns and rows from this one, across the boards.
fn neighbour(Square { board, place }: Square, (dx, dy): (isize, isize)) -> Square {
    let x = (board % 3 * 3 + place % 3).saturating_add_signed(dx).min(8);
    let y = (board / 3 * 3 + place / 3).saturating_add_signed(dy).min(8);
    Square { board: y / 3 * 3 + x / 3, place: y % 3 * 3 + x % 3 }
}

fn square_view(it: Controller, square: Square) -> AnyView {
    let symbol = Memo::new(move |_| it.game.get().at(square));
    let class = move || match it.game.get() {
        game if it.hinted.get() == Some((game, square)) => "hinted",
        game if game.last() == Some(square) => "latest",
        _ => "",
    };
    let label = move || match symbol.get() {
        Some(symbol) => {
            fill("{0}: {1}", &[&words::square_name(square), &Symbol::letter(Some(symbol))])
        }
        None => fill("{0}: empty", &[&words::square_name(square)]),
    };
    // Tab stops once, at the first square that can be taken, and the arrows go on from there.
    let tab_index = move || if it.game.get().allowed().next() == Some(square) { "0" } else { "-1" };
    let key = move |event: ev::KeyboardEvent| {
        if let Some(step) = arrow(&event) {
            let next = document()
                .query_selector(&format!("[data-square='{}']", neighbour(square, step).number()));
            let _ = next.ok().flatten().map(|next| next.unchecked_into::<SvgElement>().focus());
        } else if matches!(event.key().as_str(), "Enter" | " ") {
            event.prevent_default();
            it.press(square);
        }
    };
    view! {
        <g
            class="square"
            role="button"
            tabindex=tab_index
            data-square=square.number().to_string()
            transform=format!("translate({} {})", square.place % 3 * 100, square.place / 3 * 100)
            aria-label=label
            on:click=move |_| it.press(square)
            on:keydown=key
        >
            <rect class=class x="3" y="3" width="94" height="94" rx="10" />
            <g inner_html=move || mark(symbol.get()) />
        </g>
    }
    .into_any()
}
