//! The guided way: a choice that loses is taken back at once, for a penalty pass.

use leptos::prelude::*;

use super::coach::Coach;
use crate::{
    games::solitaire::{Solitaire, narcotic::Guided},
    midend::words::t,
    searches::narcotic::{Ruling, Setback},
    web::{
        platform::{Job, effect},
        solitaire::Session,
    },
};

pub fn is_guided(game: &Solitaire) -> bool {
    game.rules::<Guided>().is_some()
}

/// It goes by the pass on the table, so neither a reload nor a Redo gets past it.
pub fn watch(session: Session, coach: Coach) {
    let question = Memo::new(move |_| {
        let deal = &session.save.read().game;
        let game = deal.play.history.now();
        (is_guided(game) && game.table().pass() > 1 && !game.is_won()).then(|| Setback::of(deal))
    });
    let judging = Job::new();
    effect(move || {
        judging.cancel();
        if question.read().is_some() {
            judging.start(judge(session, coach));
        }
    });
}

async fn judge(session: Session, coach: Coach) {
    let ask = || session.screen.think(|| Setback::of(&session.save.peek().game));
    let mut ruling = ask().await;
    // Another tab may have played on meanwhile.
    while session.save.follow() {
        ruling = ask().await;
    }
    match ruling {
        Some(Ruling::BackTo(choice)) => take_back(session, choice),
        Some(Ruling::Hopeless) => coach.give_up_on(&session.save.peek().game.play),
        Some(Ruling::PlayOn) | None => {}
    }
}

fn take_back(session: Session, choice: usize) {
    let before = session.save.peek().game.penalties();
    session.take_back(choice);
    session.screen.refuse(if session.save.peek().game.penalties() > before {
        t("That deck leads only to traps or loops, so it is taken back. It costs you a pass.")
    } else {
        t("You have tried this deck. It loses.")
    });
}
