//! The guided way: a choice that loses is taken back at once, for a penalty pass.

use leptos::prelude::*;

use crate::{
    games::solitaire::{Solitaire, narcotic::Guided},
    midend::words::t,
    searches::narcotic::Setback,
    web::{
        platform::{Job, effect},
        solitaire::Session,
    },
};

pub fn is_guided(game: &Solitaire) -> bool {
    game.rules::<Guided>().is_some()
}

/// It goes by the pass on the table, so neither a reload nor a Redo gets past it.
pub fn watch(session: Session) {
    let question = Memo::new(move |_| {
        let deal = &session.save.read().game;
        let game = deal.play.history.now();
        (is_guided(game) && game.table().pass() > 1 && !game.is_won()).then(|| Setback::of(deal))
    });
    let judging = Job::new();
    effect(move || {
        judging.cancel();
        if question.read().is_some() {
            judging.start(judge(session));
        }
    });
}

async fn judge(session: Session) {
    let answer = session.screen.think(|| Setback::of(&session.save.peek().game)).await;
    // Another tab may have played on meanwhile.
    let Some(choice) = answer.flatten().filter(|_| !session.save.follow()) else { return };
    let before = session.save.peek().game.penalties();
    session.take_back(choice);
    session.screen.refuse(if session.save.peek().game.penalties() > before {
        t("That deck cannot be won, so it is taken back. It costs you a pass.")
    } else {
        t("You have tried this deck. It loses.")
    });
}
