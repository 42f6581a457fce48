//! A game's choices, and what each of them cost.

use leptos::prelude::*;

use crate::{
    games::solitaire::{Move, narcotic::Narcotic},
    midend::words::{fill, plural, t},
    searches::narcotic::{Judged, Review},
    web::{
        midend::lazily,
        platform::Job,
        solitaire::Session,
        widgets::{Button, live, prose},
    },
};

pub fn button(session: Session) -> AnyView {
    let ask = move || session.with_consent((), |(), session| open(session));
    view! { <Button label=t("Review") on_press=ask /> }.into_any()
}

pub fn return_to(session: Session, moves: usize, words: &str) {
    session.screen.close();
    session.jump_back(moves);
    session.screen.say(words);
}

fn open(session: Session) {
    session.screen.open(
        t("Review"),
        session,
        |session| lazily!(more, self::review(session: Session)),
    );
}

fn review(session: Session) -> AnyView {
    let choices: RwSignal<Option<Vec<Judged>>> = RwSignal::new(None);
    Job::new().start(async move {
        let judged = session.screen.think(|| Review::of(&session.save.peek().game)).await;
        if judged.as_ref().is_some_and(|judged| !judged.is_empty()) {
            session.note_help();
        }
        choices.set(judged);
    });
    let list = move || match choices.get() {
        None => prose(t("Looking back…")),
        Some(choices) => {
            let rows = choices.iter().map(|choice| row(session, choice)).collect_view();
            (prose(&summary(&choices)), rows).into_any()
        }
    };
    live(list)
}

fn summary(choices: &[Judged]) -> String {
    let best = choices.iter().filter(|choice| choice.cost == Some(0)).count();
    match choices.len() {
        0 => t("There is no choice to look back on.").into(),
        all => fill("Best choices: {0} of {1}. Tap one to play on from there.", &[&best, &all]),
    }
}

fn row(session: Session, &Judged { moves, ref best, cost }: &Judged) -> AnyView {
    let history = &session.save.peek().game.play.history;
    let game = history.state_at(moves);
    let describe =
        |moves: &[Move]| Narcotic::of(&game).describe_choice_with(fill, game.table(), moves);
    let played: Vec<Move> = history.entries()[moves..].iter().map(|entry| entry.mv).collect();
    let words = fill("Pass {0}: {1}", &[&game.table().pass(), &describe(&played)]);
    let better =
        (cost != Some(0)).then(|| fill("Better: {0}", &[&describe(&best.outlook.moves())]));
    let (class, verdict) = match cost {
        Some(0) if best.is_shortest => ("listed", t("best").into()),
        Some(0) => ("listed", t("good").into()),
        Some(passes) => ("listed costly", plural(passes, "cost 1 pass", "cost {0} passes")),
        None => ("listed losing", t("lost it").into()),
    };
    let play_on = move |_| return_to(session, moves, t("Play on from here, or redo what you did."));
    view! {
        <button class=class on:click=play_on>
            <span>{words}<small>{better.unwrap_or_default()}</small></span>
            <b>{verdict}</b>
        </button>
    }
    .into_any()
}
