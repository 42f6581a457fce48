use leptos::{ev::KeyboardEvent, prelude::*};

use crate::{
    games::history::{History, State},
    midend::words::t,
    web::widgets::{Button, icons},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Undo,
    Redo,
}

impl Direction {
    /// U and R, and the keys that undo and redo everywhere else.
    pub fn of_key(event: &KeyboardEvent) -> Option<Self> {
        match (&*event.key().to_ascii_lowercase(), event.ctrl_key() || event.meta_key()) {
            ("z", true) if event.shift_key() => Some(Self::Redo),
            ("u", false) | ("z", true) => Some(Self::Undo),
            ("r", false) | ("y", true) => Some(Self::Redo),
            _ => None,
        }
    }

    pub fn is_possible<S: State>(self, history: &History<S>) -> bool {
        if self == Self::Undo { history.can_undo() } else { history.can_redo() }
    }

    pub fn take<S: State>(self, history: &mut History<S>) {
        if self == Self::Undo { history.undo() } else { history.redo() }
    }
}

#[component]
pub fn UndoRedo(
    #[prop(into)] is_possible: Callback<(Direction,), bool>,
    #[prop(into)] take: Callback<(Direction,)>,
) -> AnyView {
    let button = |step: Direction, label: &str, icon: &'static str| {
        let disabled = move || !is_possible.run((step,));
        view! { <Button label icon kind="tool" disabled on_press=move || take.run((step,)) /> }
    };
    (
        button(Direction::Undo, t("Undo"), icons::UNDO),
        button(Direction::Redo, t("Redo"), icons::REDO),
    )
        .into_any()
}
