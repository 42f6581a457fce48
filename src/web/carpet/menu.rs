//! The dialog that weaves a new carpet, or takes this one elsewhere.

use leptos::prelude::*;

use super::{Controller, in_words, picture};
use crate::{
    games::carpet::{Carpet, Dimensions},
    midend::words::t,
    saves::carpet::{size_of_rows, write_link},
    web::{
        midend::lazily,
        platform::{files, random},
        settings,
        widgets::{Button, Field, Form, Group, Options, heading, live},
    },
};

pub fn open(game: Controller) {
    game.screen.open(t("New carpet"), game, |game| lazily!(more, self::menu(game: Controller)));
}

fn menu(game: Controller) -> AnyView {
    let Controller { screen, carpet, .. } = game;
    let copy = move || {
        screen.copy(carpet.read().to_string(), t("Copy this text"), t("The carpet is copied."));
    };
    let save =
        move || files::download("carpet.svg", "image/svg+xml", &picture::file(&carpet.read()));
    let share = move || screen.share(&format!("share/{}", write_link(&carpet.read())));
    view! {
        {form(game)}
        {heading(t("This carpet"))}
        <Group kind="row">
            <Button label=t("Copy text") on_press=copy />
            <Button label=t("Save SVG") on_press=save />
            <Button label=t("Share") on_press=share />
        </Group>
        {settings::button(screen)}
        {screen.shelf(game.save, || ())}
    }
    .into_any()
}

fn form(game: Controller) -> AnyView {
    let size = game.carpet.read().size();
    let draft = |name: &str, first: &str| game.screen.draft(name, first);
    let [width, height] = [("width", size.width()), ("height", size.height())]
        .map(|(name, side)| draft(name, &side.to_string()));
    let (seed, letters) = (draft("seed", ""), draft("letters", ""));
    let source = RwSignal::new(usize::from(!letters.read_untracked().is_empty()));
    let rows = move || size_of_rows(&letters.read()).filter(|_| source.get() == 1);
    let has_rows = Memo::new(move |_| rows().is_some());
    let weave = move || -> Result<Carpet, String> {
        let side = |text: RwSignal<String>| {
            Dimensions::read_side(text.read().trim())
                .ok_or(t("The width and height must be whole numbers."))
        };
        let (width, height) = match rows() {
            Some(size) => size?,
            None => (side(width)?, side(height)?),
        };
        let size = Dimensions::new(width, height, Dimensions::PAGE_LIMIT);
        let size = size.map_err(in_words)?;
        match (source.get(), seed.read().trim()) {
            (0, "") => Ok(Carpet::seeded(size, random())),
            (0, seed) => Ok(Carpet::seeded(
                size,
                seed.parse().map_err(|_| t("A seed runs from 0 to 4294967295."))?,
            )),
            _ => Carpet::parse(size, &letters.read()).map_err(in_words),
        }
    };
    let submit = move || match weave() {
        Ok(carpet) => {
            letters.set(String::new());
            game.replace(carpet);
        }
        Err(message) => game.screen.refuse(message),
    };
    let input =
        move || {
            match source.get() {
        0 => view! { <Field label=t("Seed") example=t("blank for any") kind="number" value=seed /> }
            .into_any(),
        _ => view! { <Field label=t("Letters R G B Y W, row by row") kind="lines" value=letters /> }
            .into_any(),
    }
        };
    let size = move || {
        if has_rows.get() {
            view! { <p class="small">{t("The rows give the size.")}</p> }.into_any()
        } else {
            view! {
                <Group kind="grid">
                    <Field label=t("Width") kind="number" value=width />
                    <Field label=t("Height") kind="number" value=height />
                </Group>
            }
            .into_any()
        }
    };
    view! {
        <Form on_submit=submit>
            <Options legend=t("Colours") labels=vec![t("From a seed").into(), t("Typed").into()] chosen=source />
            {live(input)}
            {live(size)}
            <Button label=t("Weave") kind="primary" />
        </Form>
    }
    .into_any()
}
