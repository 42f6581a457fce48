//! The first game, on the real table.

use leptos::prelude::*;

use super::review;
use crate::{
    games::solitaire::Game,
    midend::words::{fill, t},
    present::solitaire::lesson::{DEAL, IDEAS, Idea, Stage, WAY, is_lesson, stage},
    saves::settings::NarcoticSettings,
    web::{
        midend::Slot,
        platform::effect,
        solitaire::{Session, menu::open_ways},
        widgets::{Banner, Button, live},
    },
};

/// `None` unless the lesson is on the table.
pub fn stage_of(session: Session) -> Option<Stage> {
    let game = &session.save.read().game.play;
    is_lesson(game).then(|| stage(&game.history))
}

pub fn begin(session: Session) {
    session.open_to_play(Game::new(&WAY, DEAL));
}

/// Rings the card, or the deck, that is to be tapped next.
pub fn point_the_way(session: Session) {
    effect(move || {
        if matches!(stage_of(session), Some(Stage::Learning(..) | Stage::Clearing)) {
            session.hint.set(WAY.quick_move(session.game.get().table()));
        }
    });
}

/// Offers the real games, the quick pace first to someone who has not chosen one.
pub fn move_on(session: Session, settings: Slot<NarcoticSettings>) {
    if !settings.exists() && is_lesson(&session.save.peek().game.play) {
        settings.update(|settings| settings.is_quick = true);
    }
    open_ways(session, t("New game"));
}

/// Whether the lesson has come to its choice.
pub fn is_choosing(session: Session) -> bool {
    matches!(stage_of(session), Some(Stage::Learning(Idea::Choice, _)))
        && WAY.is_real_choice(session.game.read().table())
}

pub fn note(session: Session, stage: Stage) -> AnyView {
    let (title, text) = match stage {
        Stage::Learning(idea, _) => idea.words(),
        Stage::Clearing => {
            (t("Well chosen"), t("Now every deal is four of a kind. Clear the table!"))
        }
        Stage::Astray(moves) => return astray(session, moves),
    };
    view! { <Banner title text kind="lesson" /> }.into_any()
}

fn astray(session: Session, choice: usize) -> AnyView {
    let text = t(
        "Some of its rows are mixed, so they will not leave. Look for the deck that is all gold.",
    );
    let go_back = move || review::return_to(session, choice, t("Try another deck."));
    view! {
        <Banner title=t("Not that deck") text kind="lesson">
            <Button label=t("Back to the choice") kind="primary" on_press=go_back />
        </Banner>
    }
    .into_any()
}

/// Stands in the place of par.
pub fn strip(session: Session, settings: Slot<NarcoticSettings>) -> AnyView {
    let progress = super::progress::strip(move || {
        let met = if let Some(Stage::Learning(_, met)) = stage_of(session) { met } else { IDEAS };
        (fill("Lesson: {0} of {1}", &[&met, &IDEAS]), met as u32, IDEAS as u32)
    });
    let is_won = Memo::new(move |_| session.game.read().is_won());
    let skip = move || {
        let button = || view! { <Button label=t("Skip") kind="quiet" on_press=move || move_on(session, settings) /> };
        (!is_won.get()).then(button).into_any()
    };
    view! {
        <div class="top with-button">
            {progress}
            {live(skip)}
        </div>
    }
    .into_any()
}
