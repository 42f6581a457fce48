//! Choosing among Klondike's ways of playing, a rule at a time.

use leptos::prelude::*;

use crate::{
    games::solitaire::{
        described::{Description, Space, Stock},
        klondike::ALL_WAYS,
    },
    midend::words::t,
    web::{
        platform::effect,
        widgets::{Options, Toggle},
    },
};

/// What the three controls show for a way.
fn answers(way: &Description) -> (usize, usize, bool) {
    let passes = match (way.is_vegas, way.stock) {
        (true, _) => 3,
        (_, Stock::Draw { passes: Some(1), .. }) => 2,
        (_, Stock::Draw { passes: Some(_), .. }) => 1,
        _ => 0,
    };
    (usize::from(way.drawn() > 1), passes, way.space == Space::Any)
}

pub fn picker(chosen: RwSignal<usize>) -> AnyView {
    let answers_of = |index: usize| ALL_WAYS[index].description().map(answers);
    let (drawn, passes, any_space) = answers_of(chosen.get_untracked()).unwrap_or_default();
    let is_open = passes > 0 || any_space;
    let (drawn, passes, any_space) =
        (RwSignal::new(drawn), RwSignal::new(passes), RwSignal::new(any_space));
    effect(move || {
        let wanted = Some((drawn.get(), passes.get(), any_space.get()));
        chosen.set((0..ALL_WAYS.len()).find(|&index| answers_of(index) == wanted).unwrap_or(0));
    });
    let draws = [t("Draw one"), t("Draw three")].map(Into::into).into();
    let limits = [t("No limit"), t("Three"), t("One"), t("Vegas")].map(Into::into).into();
    view! {
        <Options legend=t("Rules and deck") labels=draws chosen=drawn />
        <details open=is_open>
            <summary>{t("House rules")}</summary>
            <Options legend=t("Passes through the deck") labels=limits chosen=passes />
            <Toggle label=t("Any card fills a gap") on=any_space />
        </details>
    }
    .into_any()
}
