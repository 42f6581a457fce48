use std::sync::Arc;

use leptos::prelude::*;

use super::{Field, Label};
use crate::web::platform::{Job, Route, Store, files};

#[derive(Clone)]
pub(super) struct Dialog {
    pub(super) title: Label,
    pub(super) content: Arc<dyn Fn() -> AnyView + Send + Sync>,
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Status {
    pub(super) text: String,
    pub(super) is_refusal: bool,
}

/// What a game is given: storage, the route, a status line and a dialog.
#[derive(Clone, Copy)]
pub struct Screen {
    pub store: Store,
    pub route: Route,
    /// For reading a file or reaching the clipboard.
    pub errand: Job,
    pub(super) status: RwSignal<Status>,
    pub(super) announcement: RwSignal<String>,
    pub(super) dialog: RwSignal<Option<Dialog>>,
}

impl Screen {
    pub fn new(store: Store, route: Route) -> Self {
        let (status, announcement, dialog) = Default::default();
        Self { store, route: route.pinned(), errand: Job::new(), status, announcement, dialog }
    }

    pub fn say(self, text: impl Into<String>) {
        self.status.set(Status { text: text.into(), is_refusal: false });
    }

    pub fn refuse(self, reason: impl ToString) {
        self.status.set(Status { text: reason.to_string(), is_refusal: true });
    }

    /// Gives the status line back to the screen's own prompt.
    pub fn hush(self) {
        self.say("");
    }

    /// For screen readers only: what others can see happen.
    pub fn announce(self, text: String) {
        self.announcement.set(text);
    }

    pub fn open(
        self,
        title: impl Into<Label>,
        content: impl Fn() -> AnyView + Send + Sync + 'static,
    ) {
        self.hush();
        self.dialog.set(Some(Dialog { title: title.into(), content: Arc::new(content) }));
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

    /// Copies the text and says `done`, or else shows it, under `label`, to be copied by hand.
    pub fn copy(self, text: String, label: String, done: String) {
        self.errand.start(async move {
            if files::copy(&text).await {
                self.close();
                self.say(done);
            } else {
                self.open(label.clone(), move || {
                    let value = RwSignal::new(text.clone());
                    view! { <Field label=label.clone() kind="lines" value /> }.into_any()
                });
            }
        });
    }

    /// Copies a link to a place on this screen.
    pub fn share(self, rest: &str) {
        self.copy(self.route.link(rest), "Copy this link".into(), "The link is copied.".into());
    }
}
