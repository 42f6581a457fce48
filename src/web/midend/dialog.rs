//! The one dialog of a screen.

use std::sync::Arc;

use leptos::{ev, html, prelude::*};
use web_sys::Element;

use super::{Lasting, Screen, screen::Dialog, status::status_line};
use crate::{
    midend::words::t,
    web::{
        platform::effect,
        widgets::{Button, Label, icons, live, prose},
    },
};

/// The words that ask before something that cannot be undone.
pub struct Confirmation {
    pub title: String,
    pub warning: String,
    pub proceed: String,
}

impl Confirmation {
    pub fn new(title: &str, warning: &str, proceed: &str) -> Self {
        Self { title: title.into(), warning: warning.into(), proceed: proceed.into() }
    }
}

impl Screen {
    /// Shows what `content` draws from `given`, in place of any dialog that is open.
    pub fn open<G: Lasting + Send + Sync>(
        self,
        title: impl Into<String>,
        given: G,
        content: fn(G) -> AnyView,
    ) {
        self.show(title.into().into(), Arc::new(move || content(given.clone())));
    }

    /// Like [`open`](Self::open), under a title that may change while it is open.
    pub fn open_titled<G: Lasting + Copy + Send + Sync>(
        self,
        title: fn(G) -> String,
        given: G,
        content: fn(G) -> AnyView,
    ) {
        self.show(Label::from(move || title(given)), Arc::new(move || content(given)));
    }

    fn show(self, title: Label, content: Arc<dyn Fn() -> AnyView + Send + Sync>) {
        self.hush();
        self.dialog.set(Some(Dialog { title, content }));
    }

    pub fn close(self) {
        if self.has_dialog() {
            self.hush();
            self.dialog.set(None);
        }
    }

    pub fn has_dialog(self) -> bool {
        self.dialog.read_untracked().is_some()
    }

    /// Like [`has_dialog`](Self::has_dialog), for an effect that follows it.
    pub fn is_covered(self) -> bool {
        self.dialog.read().is_some()
    }

    /// Calls `action` with `given`, if the player agrees.
    pub fn confirm<G: Lasting + Send + Sync>(self, words: Confirmation, given: G, action: fn(G)) {
        self.confirm_with(words, Arc::new(move || action(given.clone())));
    }

    fn confirm_with(self, words: Confirmation, action: Arc<dyn Fn() + Send + Sync>) {
        let Confirmation { title, warning, proceed } = words;
        let content = move || {
            let action = action.clone();
            let go_ahead = move || {
                self.close();
                action();
            };
            view! {
                {prose(&warning)}
                <Button label=proceed.clone() kind="danger" on_press=go_ahead />
                <Button label=t("Cancel") on_press=move || self.close() />
            }
            .into_any()
        };
        self.show(title.into(), Arc::new(content));
    }
}

/// One element serves every dialog, so the browser traps the focus and gives it back.
pub(super) fn view(screen: Screen) -> AnyView {
    let element = NodeRef::<html::Dialog>::new();
    effect(move || match (element.get(), screen.dialog.read().is_some()) {
        (Some(element), true) if !element.open() => drop(element.show_modal()),
        (Some(element), false) => element.close(),
        _ => {}
    });
    let (has_typing, began_beside) = (StoredValue::new(false), StoredValue::new(false));
    let content = move || {
        has_typing.set_value(false);
        screen.dialog.get().map(|dialog| {
            screen.route.on_back(move || screen.close());
            view! {
                <header>
                    <h2 id="dialog-title">{dialog.title}</h2>
                    <Button label=t("Close") icon=icons::CLOSE kind="icon" on_press=move || screen.close() />
                </header>
                <div class="sheet" tabindex="0">{untrack(|| (dialog.content)())}</div>
                {status_line(screen.status.into())}
            }
            .into_any()
        }).into_any()
    };
    // The event comes late: by then another dialog may have been opened.
    let closed = move |_| {
        if element.get_untracked().is_some_and(|element| !element.open()) {
            screen.close();
        }
    };
    let typed = move |event: ev::Event| {
        if event_target::<Element>(&event).matches(".field > *") == Ok(true) {
            has_typing.set_value(true);
        }
    };
    // A tap beside the dialog closes it, unless it is likelier meant to put the keyboard away.
    let is_beside = |event: &ev::MouseEvent| event.target() == event.current_target();
    let clicked = move |event: ev::MouseEvent| {
        if is_beside(&event) && began_beside.get_value() && !has_typing.get_value() {
            screen.close();
        }
    };
    view! {
        <dialog
            node_ref=element
            aria-labelledby="dialog-title"
            on:close=closed
            on:input=typed
            on:pointerdown=move |event| began_beside.set_value(is_beside(&event))
            on:click=clicked
        >
            {live(content)}
        </dialog>
    }
    .into_any()
}
