//! The board as SVG, 100 units to a square.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, SvgElement};

use super::Controller;
use crate::{
    games::tictactoe::{LESSONS, Outcome, Symbol},
    midend::words::{fill, t},
    present::tictactoe::{self as words, Mode},
    web::widgets::{arrow, escape, live},
};

pub fn view(game: Controller) -> AnyView {
    let side = Memo::new(move |_| game.board.get().size().side());
    let board = move || {
        let side = side.get();
        let centre = move |square: usize| {
            format!("{} {}", square % side * 100 + 50, square / side * 100 + 50)
        };
        let line = move || match game.board.get().outcome() {
            Some(Outcome::Won(_, [from, to])) => {
                format!(
                    "<path class='winning' pathLength='1' d='M{}L{}'/>",
                    centre(from),
                    centre(to)
                )
            }
            _ => String::new(),
        };
        view! {
            <svg class="squares" viewBox=format!("0 0 {0} {0}", side * 100) role="group" aria-label=t("Board")>
                {(0..side * side).map(|square| square_view(game, side, square)).collect_view()}
                <g inner_html=line />
            </svg>
        }
        .into_any()
    };
    live(board)
}

fn square_view(game: Controller, side: usize, square: usize) -> AnyView {
    let value = move || {
        game.values
            .read()
            .iter()
            .find(|(at, ..)| *at == square)
            .map(|&(_, value, is_quickest)| words::value(value, is_quickest))
    };
    let drawing = Memo::new(move |_| {
        let class = match game.mode.get() {
            Mode::Lesson { index, tried } if tried == Some(square) => {
                if LESSONS[index].answers().contains(&square) { "right" } else { "wrong" }
            }
            _ if game.marked_square() == Some(square) => "hinted",
            _ => "",
        };
        let verdict = match class {
            "right" => "<path class='verdict' d='M72 17l6 6 10-12'/>",
            "wrong" => "<path class='verdict' d='M75 11l12 12m0-12L75 23'/>",
            _ => "",
        };
        let face = match (game.board.get().at(square), value()) {
            (Some(Symbol::X), _) => {
                "<path class='x' pathLength='1' d='M28 28l44 44M72 28L28 72'/>".into()
            }
            (Some(Symbol::O), _) => {
                "<circle class='o' pathLength='1' cx='50' cy='50' r='25'/>".into()
            }
            (None, Some((class, words))) => {
                format!("<text class='{class}' x='50' y='56'>{}</text>", escape(&words))
            }
            (None, None) => String::new(),
        };
        format!("<rect class='{class}' x='4' y='4' width='92' height='92' rx='10'/>{face}{verdict}")
    });
    let label = move || {
        let board = game.board.get();
        let content = board.at(square).map(|symbol| Symbol::letter(Some(symbol)).to_string());
        let content = content.or_else(|| value().map(|(_, words)| words));
        let square = words::square(board, square);
        content
            .map_or_else(|| fill("{0}: empty", &[&square]), |it| fill("{0}: {1}", &[&square, &it]))
    };
    let key = move |event: ev::KeyboardEvent| {
        if let Some((dx, dy)) = arrow(&event) {
            let along = |at: usize, step: isize| at.saturating_add_signed(step).min(side - 1);
            let next = along(square / side, dy) * side + along(square % side, dx);
            let board = event_target::<Element>(&event).parent_element();
            let next = board
                .and_then(|board| board.query_selector(&format!("[data-square='{next}']")).ok()?);
            let _ = next.map(|next| next.unchecked_into::<SvgElement>().focus());
        } else if matches!(event.key().as_str(), "Enter" | " ") {
            event.prevent_default();
            game.press(square);
        }
    };
    view! {
        <g
            class="square"
            role="button"
            tabindex="0"
            data-square=square.to_string()
            transform=format!("translate({} {})", square % side * 100, square / side * 100)
            aria-label=label
            inner_html=move || drawing.get()
            on:click=move |_| game.press(square)
            on:keydown=key
        />
    }
    .into_any()
}
