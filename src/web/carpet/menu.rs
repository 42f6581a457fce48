//! The dialog that weaves a new carpet, or takes this one elsewhere.

use leptos::prelude::*;

use super::{ENTRY, Weaver, picture};
use crate::{
    games::carpet::{Carpet, Dimensions},
    saves::carpet::write_link,
    web::{
        platform::{files, random},
        widgets::{Button, Field, Form, Group, Options, prose},
    },
};

pub fn open(weaver: Weaver) {
    let Weaver { screen, carpet, .. } = weaver;
    screen.open("New carpet", move || {
        let copy = move || {
            screen.copy(
                carpet.read().to_string(),
                "Copy this text".into(),
                "The carpet is copied.".into(),
            );
        };
        let save =
            move || files::download("carpet.svg", "image/svg+xml", &picture::file(&carpet.read()));
        let share = move || screen.share(&format!("share/{}", write_link(&carpet.read())));
        view! {
            {form(weaver)}
            {prose("# This carpet")}
            <Group kind="row">
                <Button label="Copy text" on_press=copy />
                <Button label="Save SVG" on_press=save />
                <Button label="Share" on_press=share />
            </Group>
        }
        .into_any()
    });
}

fn form(weaver: Weaver) -> AnyView {
    let size = weaver.carpet.read().size();
    let [width, height] = [size.width(), size.height()].map(|side| RwSignal::new(side.to_string()));
    let (seed, letters): (RwSignal<String>, RwSignal<String>) = Default::default();
    let source = RwSignal::new(0_usize);
    let weave = move || -> Result<Carpet, String> {
        let side = |text: RwSignal<String>| {
            Dimensions::read_side(text.read().trim())
                .ok_or("The width and height must be whole numbers.")
        };
        let size = Dimensions::new(side(width)?, side(height)?, Dimensions::PAGE_LIMIT);
        let size = size.map_err(|error| error.to_string())?;
        match (source.get(), seed.read().trim()) {
            (0, "") => Ok(Carpet::seeded(size, random())),
            (0, seed) => Ok(Carpet::seeded(
                size,
                seed.parse().map_err(|_| "A seed runs from 0 to 4294967295.")?,
            )),
            _ => Carpet::parse(size, &letters.read()).map_err(|error| error.to_string()),
        }
    };
    let submit = move || match weave() {
        Ok(carpet) => {
            weaver.replace(carpet);
            if weaver.screen.route.rest() == "hunt" {
                weaver.screen.route.go(ENTRY.path);
            }
        }
        Err(message) => weaver.screen.refuse(message),
    };
    let input = move || match source.get() {
        0 => view! { <Field label="Seed" example="blank for any" kind="number" value=seed /> }
            .into_any(),
        _ => view! { <Field label="Letters R G B Y W, row by row" kind="lines" value=letters /> }
            .into_any(),
    };
    view! {
        <Form on_submit=submit>
            <Group kind="grid">
                <Field label="Width" kind="number" value=width />
                <Field label="Height" kind="number" value=height />
            </Group>
            <Options legend="Colours" labels=vec!["From a seed".into(), "Typed".into()] chosen=source />
            {input}
            <Button label="Weave" kind="primary" />
        </Form>
    }
    .into_any()
}
