//! Handing a text or a link to the player.

use leptos::prelude::*;

use super::Screen;
use crate::{
    midend::words::t,
    web::{platform::files, widgets::Field},
};

impl Screen {
    /// Copies the text and says `done`, or else shows it, under `label`, to be copied by hand.
    pub fn copy(self, text: String, label: &'static str, done: &'static str) {
        self.errands.start(async move {
            if files::copy(&text).await {
                self.close();
                self.say(done);
            } else {
                self.open(label, (label, text), |(label, text)| {
                    view! { <Field label kind="lines" value=RwSignal::new(text) /> }.into_any()
                });
            }
        });
    }

    /// Copies a link to a place on this screen.
    pub fn share(self, rest: &str) {
        let (label, done) = (t("Copy this link"), t("The link is copied."));
        self.copy(self.route.link(rest), label, done);
    }
}
