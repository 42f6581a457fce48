//! The moment of choice: the decks that can be made, on the felt or larger in a dialog.

use leptos::prelude::*;

use super::coach::{self, Coach};
use crate::{
    games::solitaire::narcotic::Narcotic,
    midend::words::t,
    present::solitaire::endings::{Ending, endings},
    searches::narcotic::Prospect,
    web::{
        midend::lazily,
        platform::Job,
        solitaire::{Action, Session},
        widgets::{Button, Group, Label, live, prose},
    },
};

fn ending(session: Session, ending: &Ending, is_lit: Signal<bool>, verdict: Label) -> AnyView {
    let (moves, spoken, heard) = (ending.moves.clone(), ending.spoken(), verdict.clone());
    let choose = move |_| {
        session.screen.close();
        session.play_at_once(&moves);
    };
    view! {
        <button
            class=move || if is_lit.get() { "ending lit" } else { "ending" }
            title=ending.words.clone()
            aria-label=Label::from(move || format!("{spoken} {}", heard.get()))
            data-tap="choice"
            on:click=choose
        >
            <span inner_html=ending.markup() />
            <em>{verdict}</em>
        </button>
    }
    .into_any()
}

/// Lies on the felt, where there is room for it. `title` says what to do.
pub fn panel(session: Session, coach: Coach, title: &'static str) -> AnyView {
    let hinted = Memo::new(move |_| {
        let game = session.game.read();
        let moves = session.hint.get().and_then(|_| coach.known(&game))?.outlook.moves();
        Narcotic::of(&game).choice_of(game.table(), &moves)
    });
    let all = Memo::new(move |_| endings(&session.game.read()));
    let button = move |(index, it): (usize, &Ending)| {
        let is_lit = Signal::derive(move || hinted.get() == Some(index));
        ending(session, it, is_lit, Label::default())
    };
    let buttons = move || all.read().iter().enumerate().map(button).collect_view().into_any();
    let rows = move || all.read().first().map_or(0, |it| it.rows.len());
    let class = move || if rows() <= 4 { "choice few" } else { "choice" };
    view! {
        <section class=class style=move || format!("--rows:{}", rows())>
            <h2>{title}</h2>
            <div class="endings">{live(buttons)}</div>
            <Button label=t("See the decks") on_press=move || compare(session) />
        </section>
    }
    .into_any()
}

/// What the main button does while the forced moves play themselves. It never makes a choice.
pub fn quick_action(session: Session) -> Action {
    let game = session.game.get();
    if session.next_follow_up().is_some() {
        return (t("Skip ahead"), Box::new(move || _ = session.catch_up()));
    }
    match Narcotic::of(&game).quick_move(game.table()) {
        Some(mv) => (t("Play on"), Box::new(move || session.play(mv))),
        None => (t("Look closer"), Box::new(move || compare(session))),
    }
}

pub fn compare(session: Session) {
    session.screen.open(
        t("The next deck"),
        session,
        |session| lazily!(more, self::comparison(session: Session)),
    );
}

fn comparison(session: Session) -> AnyView {
    let game = session.game.get_untracked();
    let (all, pass) = (endings(&game), game.table().pass());
    let (verdicts, solving) = (RwSignal::new(Vec::<Prospect>::new()), Job::new());
    let count = all.len();
    let button = |(index, it): (usize, &Ending)| {
        let is_best = Signal::derive(move || {
            let verdicts = verdicts.read();
            let best = verdicts.iter().filter_map(Prospect::pass).min();
            verdicts.len() == count && best.is_some() && verdicts[index].pass() == best
        });
        let words = move || verdicts.read().get(index).map(|it| coach::verdict(it, pass));
        ending(session, it, is_best, (move || words().unwrap_or_default()).into())
    };
    let buttons = all.iter().enumerate().map(button).collect_view();
    let solve = move || {
        let all = all.clone();
        solving.start(async move {
            for Ending { moves, .. } in all {
                let Some(verdict) = Coach::seek(session, &moves).await else { return };
                session.note_outlook(&verdict.outlook);
                verdicts.write().push(verdict);
            }
        });
    };
    let is_asked = Signal::derive(move || solving.is_running() || !verdicts.read().is_empty());
    view! {
        <Group kind="small">
            {prose(t("Each row is one deal. Gold rows leave the game, and dashed ones are one \
                card short. Pale ones are the same in each. Tap a deck to make it."))}
        </Group>
        <Group kind="endings felt">{buttons}</Group>
        <Button label=t("Show verdicts (counts as help)") disabled=is_asked on_press=solve />
    }
    .into_any()
}
