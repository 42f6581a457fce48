//! What the dialogs about a branch and about an animal both lead to.

use leptos::prelude::*;

use super::{Controller, owl, replies::Replies};
use crate::{
    games::animals::{
        Branch, Text,
        owl::{Correction, End, Input, Talk},
    },
    midend::words::{fill, t},
    present::animals::speech,
    saves::animals::Change,
    web::platform::effect,
};

pub fn confirm_deleting(game: Controller, name: &Text, mend: Correction) {
    confirm(game, "mend.delete", fill("mend.delete.sure", &[name]), mend);
}

pub fn confirm(game: Controller, action: &str, warning: String, mend: Correction) {
    game.confirm(action, warning, (game, version(game), mend), |(game, asked_of, mend)| {
        if version(game) != asked_of {
            game.screen.refuse(t("error.gone"));
        } else if game.correct(mend) {
            game.report(t("mend.done"));
        }
    });
}

/// A lesson at a branch, about this animal or one that is yet to be named.
pub fn open_teaching(game: Controller, branch: Branch, animal: Option<Text>) {
    game.screen.open(t("teach.here"), (game, branch, animal), |(game, branch, animal)| {
        close_when_the_tree_changes(game);
        let talk = RwSignal::new(Talk::default());
        talk.write().animal = animal;
        let step = Memo::new(move |_| game.with_owl(Some(branch), |owl| owl.step(&talk.read())));
        let speech = Memo::new(move |_| speech(&step.read(), &[], true, &game.messages.read()));
        let send = Callback::new(move |input: Input| {
            let mut next = talk.get();
            let corrections = game.with_owl(Some(branch), |owl| owl.take(&mut next, input));
            let Some(End::Taught(animal)) = &next.end else {
                game.screen.hush();
                talk.set(next);
                return true;
            };
            let is_taught = game.change(corrections.into_iter().map(Change::Correction).collect());
            if is_taught {
                game.screen.close();
                game.report(&fill("teach.done", &[&game.messages.read().with_article(animal)]));
            }
            is_taught
        });
        let can_step_back = Signal::derive(move || talk.read().can_step_back());
        (
            owl::bubble(game, speech),
            Replies { game, step, can_step_back, drafts: "branch", send }.view(),
        )
            .into_any()
    });
}

/// A node is known by number, which means nothing in another tab's version of the tree.
fn version(game: Controller) -> (u32, u32) {
    (game.open.get().0, game.slot().version())
}

pub fn close_when_the_tree_changes(game: Controller) {
    let opened_on = version(game);
    effect(move || {
        if version(game) != opened_on && game.screen.has_dialog() {
            game.screen.close();
            game.screen.refuse(t("error.gone"));
        }
    });
}
