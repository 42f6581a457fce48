//! Narcotic's parts of the menu and of the choice of a game.

use leptos::prelude::*;

use super::{lesson, review};
use crate::{
    games::solitaire::narcotic::Narcotic,
    midend::words::t,
    saves::settings::NarcoticSettings,
    web::{
        midend::Slot,
        platform::effect,
        solitaire::Session,
        widgets::{Button, Group, Label, Options},
    },
};

/// [`Narcotic::WAYS`] has so many lengths for each set of rules, the longest first.
const LENGTHS: usize = Narcotic::WAYS.len() / 2;

pub fn way_picker(settings: Slot<NarcoticSettings>, chosen: RwSignal<usize>) -> AnyView {
    let way = chosen.get_untracked();
    let (rules, length) =
        (RwSignal::new(way / LENGTHS), RwSignal::new(LENGTHS - 1 - way % LENGTHS));
    effect(move || chosen.set(rules.get() * LENGTHS + LENGTHS - 1 - length.get()));
    let labels = |labels: &[&str]| -> Vec<Label> { labels.iter().map(|&it| it.into()).collect() };
    let lengths = labels(&[t("Short"), t("Medium"), t("Full")]);
    let paces = [(true, t("Quick")), (false, t("By hand"))];
    let gist = move || {
        let cards = [t("16 cards."), t("28 cards."), t("All 52 cards.")][length.get()];
        let pace = if settings.read().is_quick {
            t("The forced moves play themselves, and you make the choices.")
        } else {
            t("The classic game: you make every move.")
        };
        format!("{cards} {pace}")
    };
    view! {
        <Options legend=t("Length") labels=lengths chosen=length />
        {settings.options(t("Pace"), paces, |it| it.is_quick, |it, is_quick| it.is_quick = is_quick)}
        <p class="small gist">{Label::from(gist)}</p>
        <Options legend=t("Rules") labels=labels(&[t("Standard"), t("Clarke’s")]) chosen=rules />
    }
    .into_any()
}

pub fn speed(settings: Slot<NarcoticSettings>) -> AnyView {
    let speeds = [(500, t("Slow")), (180, t("Steady")), (60, t("Fast")), (5, t("Blur"))];
    settings.options(
        t("Speed of automatic play"),
        speeds,
        |it| it.pause_ms,
        |it, ms| it.pause_ms = ms,
    )
}

pub fn more(session: Session, settings: Slot<NarcoticSettings>) -> AnyView {
    view! {
        <Group kind="grid">
            <a class="button" href="#/puzzles">{t("Puzzles")}</a>
            {review::button(session)}
            <Button label=t("Learn to play") on_press=move || lesson::begin(session) />
        </Group>
        {settings.toggle(t("Stack pairs automatically"), |it| &mut it.auto_stack)}
        {settings.toggle(t("Deal only games that can be won"), |it| &mut it.winnable_only)}
        {speed(settings)}
    }
    .into_any()
}
