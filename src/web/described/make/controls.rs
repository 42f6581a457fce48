//! A control for each rule that the game lets be changed.

use leptos::prelude::*;

use super::Maker;
use crate::{
    games::solitaire::described::Rule,
    midend::words::t,
    web::{
        settings::bound,
        widgets::{Button, Group, Options, Toggle, icons},
    },
};

pub fn view(maker: Maker) -> AnyView {
    let rules = Rule::ALL.into_iter().filter(|rule| !rule.values(maker.usual).is_empty());
    rules.map(|rule| control(maker, rule)).collect_view().into_any()
}

fn control(maker: Maker, rule: Rule) -> AnyView {
    let choose = move |choice: usize| {
        let mut choices = maker.choices.get_untracked();
        choices.0[rule as usize] = choice;
        maker.choose(choices);
    };
    let chosen =
        bound(Signal::derive(move || maker.choices.get().0[rule as usize]), Callback::new(choose));
    let values = rule.values(maker.usual);
    let (legend, labels): (&str, &[&str]) = match rule {
        Rule::Columns => {
            return stepper([t("Columns"), t("Fewer columns"), t("More columns")], values, chosen);
        }
        Rule::Cells => {
            return stepper([t("Cells"), t("Fewer cells"), t("More cells")], values, chosen);
        }
        Rule::Suits => (t("Suits"), values),
        Rule::Build => (t("Build by"), &[t("Red on black"), t("Same suit"), t("Any suit")]),
        Rule::Spaces => (t("A gap takes"), &[t("Any card"), t("A king"), t("Nothing")]),
        Rule::Draw => (t("Cards drawn"), values),
        Rule::Passes => {
            (t("Passes through the deck"), &[t("One"), t("Two"), t("Three"), t("No limit")])
        }
        Rule::Wraps => {
            let set = Callback::new(move |meet: bool| chosen.set(meet.into()));
            let on = bound(Signal::derive(move || chosen.get() == 1), set);
            return view! { <Toggle label=t("King and ace meet") on /> }.into_any();
        }
    };
    let labels = labels.iter().map(|&label| label.into()).collect();
    let kind = if matches!(rule, Rule::Suits | Rule::Draw) { "half" } else { "" };
    view! { <Group kind><Options legend labels chosen /></Group> }.into_any()
}

/// One of many numbers, between two buttons.
fn stepper(
    [legend, fewer, more]: [&'static str; 3],
    values: &'static [&'static str],
    chosen: RwSignal<usize>,
) -> AnyView {
    let button = move |label: &'static str, icon: &'static str, step: isize| {
        let next = move || chosen.get().checked_add_signed(step).filter(|&it| it < values.len());
        let on_press = move || untrack(next).into_iter().for_each(|next| chosen.set(next));
        view! { <Button label icon kind="icon" disabled=Signal::derive(move || next().is_none()) on_press /> }
    };
    view! {
        <fieldset class="options stepper">
            <legend>{legend}</legend>
            <div>
                {button(fewer, icons::MINUS, -1)}
                <output>{move || values[chosen.get()]}</output>
                {button(more, icons::PLUS, 1)}
            </div>
        </fieldset>
    }
    .into_any()
}
