//! The buttons that may stand beside the main one.

use leptos::prelude::*;

use super::Session;
use crate::{
    midend::words::t,
    web::{
        midend::{Direction, UndoRedo},
        widgets::{Button, icons},
    },
};

impl Session {
    pub fn can_step(self, step: Direction) -> bool {
        step.is_possible(&self.save.read().game.play.history)
    }

    pub fn is_won(self) -> Signal<bool> {
        Signal::derive(move || self.game.read().is_won())
    }
}

pub fn hint(session: Session) -> AnyView {
    view! { <Button label=t("Hint") icon=icons::HINT kind="tool" disabled=session.is_won() on_press=move || session.ask_hint() /> }
        .into_any()
}

pub fn usual(session: Session) -> AnyView {
    view! {
        <UndoRedo
            is_possible=move |step: Direction| session.can_step(step)
            take=move |step: Direction| session.step(step)
        />
        {hint(session)}
        <Button label=t("Watch win") icon=icons::PLAY kind="tool" disabled=session.is_won() on_press=move || session.watch_win() />
    }
    .into_any()
}
