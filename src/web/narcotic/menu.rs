//! Narcotic's menu, and its part of the choice of a new game.

use leptos::prelude::*;

use super::{choice::Chooser, lesson, review};
use crate::{
    games::solitaire::{
        narcotic::{DeckSize, Narcotic},
        solver::Grade,
    },
    midend::words::t,
    present::solitaire::{lesson::is_lesson, narcotic::length_name},
    saves::{settings::NarcoticSettings, solitaire::PUZZLES},
    web::{
        midend::{Direction, Slot},
        platform::effect,
        settings,
        solitaire::{Session, menu},
        widgets::{Button, Group, Label, Options, live},
    },
};

const LENGTHS: [DeckSize; 3] = [DeckSize::Four, DeckSize::Seven, DeckSize::Full];
/// For each choice of rules in turn, where its ways begin among the family's. Those have the longest first.
const FIRST_WAYS: [usize; 3] = [6, 0, 3];
const GUIDED: usize = 0;
const CLARKES: usize = 2;

/// After the lesson it starts on the guided way.
pub fn way_picker(
    session: Session,
    settings: Slot<NarcoticSettings>,
    chosen: RwSignal<usize>,
) -> AnyView {
    let (way, last) = (chosen.get_untracked(), LENGTHS.len() - 1);
    let rules = FIRST_WAYS.iter().position(|&first| (first..=first + last).contains(&way));
    let rules = rules.filter(|_| !is_lesson(&session.save.peek().game.play)).unwrap_or(GUIDED);
    let (rules, length) = (RwSignal::new(rules), RwSignal::new(last - way % LENGTHS.len()));
    effect(move || chosen.set(FIRST_WAYS[rules.get()] + last - length.get()));
    let gist = move || {
        let cards = [t("16 cards."), t("28 cards."), t("All 52 cards.")][length.get()];
        let gists = [
            t("A choice that loses is taken back, and costs a pass."),
            t("One wrong choice can lose the game."),
            t("Only the cards just dealt move."),
        ];
        format!("{cards} {}", gists[rules.get()])
    };
    let is_graded = Memo::new(move |_| rules.get() != CLARKES);
    let deals = move || {
        if is_graded.get() {
            untrack(|| grades(settings))
        } else {
            untrack(|| {
                settings.toggle(t("Deal only games that can be won"), |it| &mut it.winnable_only)
            })
        }
    };
    let lengths = LENGTHS.map(|size| length_name(size).into()).into();
    let labels = [t("Guided"), t("Standard"), t("Clarke’s")].map(Label::from).into();
    view! {
        <Options legend=t("Length") labels=lengths chosen=length />
        <Options legend=t("Rules") labels chosen=rules />
        <p class="small gist">{Label::from(gist)}</p>
        <Group kind="deals">{live(deals)}</Group>
    }
    .into_any()
}

fn grades(settings: Slot<NarcoticSettings>) -> AnyView {
    // "Medium" is a length here.
    let grades = [
        (Some(Grade::Easy), t("Easy")),
        (Some(Grade::Medium), t("Tricky")),
        (Some(Grade::Hard), t("Hard")),
        (None, t("Any shuffle")),
    ];
    let set = |it: &mut NarcoticSettings, grade: Option<Grade>| {
        (it.winnable_only, it.grade) = (grade.is_some(), grade.unwrap_or(it.grade));
    };
    settings.options(t("New deals"), grades, |it| it.winnable_only.then_some(it.grade), set)
}

fn this_deal(session: Session, chooser: Chooser) -> AnyView {
    let has_no_choice = Signal::derive(move || {
        let game = session.game.read();
        !Narcotic::of(&game).is_real_choice(game.table())
    });
    let ask_verdicts = move || {
        session.screen.close();
        chooser.ask_verdicts(session);
    };
    let redo = menu::closing(session, |session| session.step(Direction::Redo));
    view! {
        <details>
            <summary>{t("This deal")}</summary>
            <Group kind="grid">
                <Button label=t("Redo") disabled=move || !session.can_step(Direction::Redo) on_press=redo />
                {menu::restart_button(session)}
                <Button label=t("Judge the decks") disabled=has_no_choice on_press=ask_verdicts />
                <Button label=t("Watch win") disabled=session.is_won() on_press=menu::closing(session, Session::watch_win) />
                {menu::share_buttons(session)}
                {(!is_puzzle(session)).then(|| review::button(session))}
            </Group>
        </details>
    }
    .into_any()
}

fn is_puzzle(session: Session) -> bool {
    session.host().family().id == PUZZLES.id
}

/// The menu of the game, and of its puzzles.
pub fn view(session: Session, settings: Slot<NarcoticSettings>, chooser: Chooser) -> AnyView {
    let is_game = !is_puzzle(session);
    let (route, other) =
        if is_game { ("#/puzzles", t("Puzzles")) } else { ("#/narcotic", t("Narcotic")) };
    let paces = [(true, t("Quick")), (false, t("By hand"))];
    let speeds = [(500, t("Slow")), (180, t("Steady")), (60, t("Fast")), (5, t("Blur"))];
    let pace =
        move || settings.options(t("Pace"), paces, |it| it.is_quick, |it, is| it.is_quick = is);
    let learn = move || view! { <Button label=t("Learn to play") on_press=move || lesson::begin(session) /> };
    view! {
        <Group kind="grid">
            <a class="button" href=route>{other}</a>
            {menu::record_button(session)}
        </Group>
        {is_game.then(pace)}
        {this_deal(session, chooser)}
        <details>
            <summary>{t("More")}</summary>
            {is_game.then(|| settings.toggle(t("Stack pairs automatically"), |it| &mut it.auto_stack))}
            {settings.options(t("Speed of automatic play"), speeds, |it| it.pause_ms, |it, ms| it.pause_ms = ms)}
            <Group kind="grid">{is_game.then(learn)}{settings::button(session.screen)}</Group>
        </details>
    }
    .into_any()
}
