//! The search tab: a pattern, and every place where it lies.

use leptos::prelude::*;

use super::{
    Controller,
    cloth::{Cloth, Purpose},
    in_words, swatches,
};
use crate::{
    games::carpet::{CarpetError, Colour, Pattern, Place},
    midend::words::{fill, t},
    saves::carpet::CarpetExtras,
    web::{
        midend::lazily,
        platform::{Job, after_paint, effect},
        widgets::{Button, Field, Form, Group, heading, icons, live, prose},
    },
};

/// How many matches are listed at a time, and how many patterns in each ranking.
const PAGE: usize = 30;
const RANKED: usize = 3;

pub fn view(game: Controller, prompt: RwSignal<String>) -> AnyView {
    let Controller { screen, save, carpet, typed } = game;
    typed.set(save.peek().extras.pattern.clone());
    let pattern = Memo::new(move |_| typed.read().parse::<Pattern>());
    let matches = Memo::new(move |_| match pattern.get() {
        Ok(pattern) => carpet.read().find(pattern).collect(),
        Err(_) => Vec::new(),
    });
    let mut cloth = Cloth::new(screen, carpet);
    (cloth.matches, cloth.purpose) = (matches.into(), Purpose::Search);
    let index =
        Memo::new(move |_| matches.read().iter().position(|&at| Some(at) == cloth.current.get()));

    // Only typing is saved here: opening the tab, or another tab's pattern, changes nothing.
    Effect::new(move |before: Option<()>| {
        let pattern: String = typed.read().chars().take(16).collect();
        if before.is_some() && pattern != save.peek().extras.pattern {
            screen.hush();
            save.play(|save| save.extras = CarpetExtras { pattern, is_painting: false });
        }
    });
    effect(move || matches.with(|_| cloth.current.set(None)));
    effect(move || {
        let count = matches.read().len();
        prompt.set(match (pattern.get(), index.get().zip(cloth.current.get())) {
            (Ok(_), Some((index, place))) => {
                fill("Match {0} of {1}, at {2}.", &[&(index + 1), &count, &place])
            }
            (Ok(_), None) => fill("Matches found: {0}", &[&count]),
            (Err(CarpetError::WrongAmount), _) if typed.read().chars().count() < 4 => {
                t("Tap four colours, or any 2×2 on the carpet.").into()
            }
            (Err(error), _) => in_words(error),
        });
    });

    let show = move |place: Place| {
        screen.hush();
        cloth.current.set(Some(place));
        cloth.bring_into_view(place);
    };
    let step = move |forward: bool| {
        let (matches, at) = (matches.read(), index.get());
        let next = if forward {
            at.map_or(0, |at| at + 1)
        } else {
            at.unwrap_or(0) + matches.len().max(1) - 1
        };
        match next.checked_rem(matches.len()) {
            Some(next) => show(matches[next]),
            None => {
                pattern.get().err().into_iter().for_each(|error| screen.refuse(in_words(error)))
            }
        }
    };
    let page = Memo::new(move |_| index.get().unwrap_or(0) / PAGE);
    // One more than a page: a tap on the last turns it.
    let chips = after_paint(move || -> Vec<Place> {
        matches.read().iter().skip(page.get() * PAGE).take(PAGE + 1).copied().collect()
    });
    let listed = move || {
        let chip = |&place: &Place| {
            let pressed = move || cloth.current.get() == Some(place);
            view! { <Button label=place.to_string() pressed on_press=move || show(place) /> }
        };
        chips.read().iter().map(chip).collect_view().into_any()
    };
    let scrolling = Job::new();
    effect(move || {
        if chips.with(|_| index.get().is_none()) {
            return;
        }
        scrolling.before_next_paint(|| {
            if let Ok(Some(chip)) = document().query_selector(".found [aria-pressed=true]") {
                chip.scroll_into_view_with_bool(false);
            }
        });
    });
    let on_tap = Callback::new(move |Place { x, y }: Place| {
        let carpet = carpet.read();
        let corner =
            Place { x: x.min(carpet.size().width() - 2), y: y.min(carpet.size().height() - 2) };
        typed.set(carpet.pattern_at(corner).map(|pattern| pattern.to_string()).unwrap_or_default());
    });
    let add = Callback::new(move |colour: Colour| {
        let mut typed = typed.write();
        if typed.chars().count() >= 4 {
            typed.clear();
        }
        typed.push(colour.letter());
    });
    let none = Signal::derive(move || matches.read().is_empty());

    view! {
        <Group kind="stage">{cloth.view(on_tap)}</Group>
        <Group kind="controls">
            <Group kind="row matches">
                <Button label=t("Previous match") icon=icons::BACK kind="icon" disabled=none on_press=move || step(false) />
                <Group kind="found">{live(listed)}</Group>
                <Button label=t("Next match") icon=icons::NEXT kind="icon" disabled=none on_press=move || step(true) />
            </Group>
            <Form on_submit=move || step(true)>
                <Group kind="row entry">
                    {swatches::pattern(typed.into())}
                    <Field label=t("Pattern") example="BRYG" kind="bare letters" value=typed />
                    <Button label=t("Commonest and rarest") icon=icons::BARS kind="icon" on_press=move || rank(game) />
                </Group>
            </Form>
            <Group kind="palette">
                {swatches::palette(add, None)}
                <Button label=t("Erase a colour") icon=icons::ERASE kind="icon" on_press=move || _ = typed.write().pop() />
            </Group>
        </Group>
    }
    .into_any()
}

fn rank(game: Controller) {
    let title = t("Commonest and rarest");
    game.screen.open(title, game, |game| lazily!(more, self::ranking(game: Controller)));
}

fn ranking(game: Controller) -> AnyView {
    let counts = game.carpet.read().pattern_counts();
    let row = |&(pattern, count): &(Pattern, usize)| {
        let search = move |_| {
            game.typed.set(pattern.to_string());
            game.screen.close();
        };
        view! {
            <button class="listed" on:click=search>
                {swatches::pattern(pattern.to_string().into())}
                <span>{pattern.to_string()}</span>
                <b>{format!("{count}×")}</b>
            </button>
        }
        .into_any()
    };
    view! {
        {heading(t("Commonest"))}
        {counts.iter().take(RANKED).map(row).collect_view()}
        {heading(t("Rarest"))}
        {counts.iter().rev().take(RANKED).map(row).collect_view()}
        {prose(&fill("{0} of the 625 patterns occur.", &[&counts.len()]))}
    }
    .into_any()
}
