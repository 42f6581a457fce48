//! The first game, on the real table.

use leptos::prelude::*;

use super::{choice, coach::Coach, review};
use crate::{
    games::solitaire::Game,
    midend::words::{fill, t},
    present::solitaire::lesson::{DEAL, IDEAS, Idea, Stage, WAY, is_lesson, stage},
    saves::settings::NarcoticSettings,
    web::{
        midend::Slot,
        platform::effect,
        solitaire::{Action, Session, open_ways},
        widgets::{Banner, Button},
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
    if !settings.exists() {
        settings.update(|settings| settings.is_quick = true);
    }
    open_ways(session);
}

pub fn action(session: Session, settings: Slot<NarcoticSettings>, stage: Stage) -> Option<Action> {
    let game = session.game.read();
    if game.is_won() {
        return Some((t("Choose a game"), Box::new(move || move_on(session, settings))));
    }
    let is_choosing =
        matches!(stage, Stage::Learning(Idea::Choice, _)) && WAY.quick_move(game.table()).is_none();
    is_choosing.then(|| choice::quick_action(session))
}

pub fn note(session: Session, coach: Coach, stage: Stage, is_choice: bool) -> AnyView {
    let (title, text) = match stage {
        Stage::Learning(Idea::Choice, _) if is_choice => {
            return choice::panel(session, coach, Idea::Choice.words().1);
        }
        Stage::Learning(idea, _) => idea.words(),
        Stage::Clearing => {
            (t("Well chosen"), t("Now every deal is four of a kind. Clear the table!"))
        }
        Stage::Astray(moves) => return astray(session, moves),
    };
    view! { <Banner title text kind="lesson" /> }.into_any()
}

fn astray(session: Session, choice: usize) -> AnyView {
    let text = t("Its rows are not all fours. Making every move often goes round for ever.");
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
    view! {
        <div class="top with-button">
            {progress}
            <Button label=t("Skip") kind="quiet" on_press=move || move_on(session, settings) />
        </div>
    }
    .into_any()
}
