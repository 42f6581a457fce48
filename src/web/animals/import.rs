//! Trees from files, pasted cells and links. Each is shown before anything changes.

use leptos::prelude::*;
use web_sys::File;

use super::Controller;
use crate::{
    games::animals::{MAX_FILE_BYTES, Problem, Text, file_text},
    saves::animals::{Imported, NamedTree},
    web::{
        platform::files,
        widgets::{Button, Field, FileButton, Form, heading, list, prose},
    },
};

const NAMES_SHOWN: usize = 24;

pub async fn read(file: &File) -> Result<String, Problem> {
    if file.size() > MAX_FILE_BYTES as f64 {
        return Err(Problem::file_too_large());
    }
    file_text(files::bytes(file).await.ok_or_else(|| Problem::new("error.read", &[&file.name()]))?)
}

fn import(game: Controller, text: &str, name: &str) -> Result<Imported, Problem> {
    let name = Text::new(name).map_or_else(|_| game.text("import.name"), |name| name.to_string());
    NamedTree::import(text, &name, &game.messages.read())
}

pub fn from_file(game: Controller) -> AnyView {
    let on_file = Callback::new(move |file: File| {
        game.screen.errand.start(async move {
            preview(
                game,
                read(&file).await.and_then(|text| import(game, &text, &files::stem(&file))),
            );
        });
    });
    view! {
        {prose(&game.text("import.help"))}
        <FileButton label=game.label("import.file") accept=".json,.csv,.tsv,.txt" on_file />
    }
    .into_any()
}

pub fn from_cells(game: Controller) -> AnyView {
    let paste = move || {
        game.screen.open(game.label("import.paste"), move || {
            let value = game.screen.draft("cells", "");
            view! {
                <Form on_submit=move || preview(game, import(game, &value.get(), ""))>
                    <Field label=game.label("import.cells") kind="lines" value />
                    <Button label=game.label("import.read") kind="primary" />
                </Form>
            }
            .into_any()
        });
    };
    view! { <Button label=game.label("import.paste") on_press=paste /> }.into_any()
}

/// A link stays in the address while its preview is open, so that a reload shows it again.
pub fn follow_links(game: Controller) {
    let screen = game.screen;
    Effect::new(move |opened: Option<Option<String>>| {
        let link = screen.route.rest().strip_prefix("share/")?.to_owned();
        if opened.flatten().as_ref() != Some(&link) {
            untrack(|| {
                screen.close();
                preview(game, NamedTree::read_link(&link).map(Imported::from));
            });
        }
        if !screen.is_covered() {
            untrack(|| screen.route.go(super::ENTRY.path));
        }
        Some(link)
    });
}

fn preview(game: Controller, import: Result<Imported, Problem>) {
    let Imported { named, omissions, .. } = match import {
        Ok(import) => import,
        Err(problem) => return game.refuse(&problem),
    };
    game.screen.open(game.label("import.title"), move || {
        let (messages, known) = (game.messages.read(), &named.knowledge);
        let holds = messages.fill("import.holds", &[&named.name, &messages.count(known.animal_count())]);
        let names = some_of(known.names());
        let lookalikes = Some(some_of(known.lookalikes())).filter(|names| !names.is_empty());
        let lookalikes = lookalikes.map(|names| prose(&messages.fill("import.lookalikes", &[&names])));
        let omitted = (!omissions.is_empty()).then(|| {
            let heading = heading(&messages.fill("import.omitted", &[&omissions.len()]));
            // One text, however many there are: thousands of elements would stall the page.
            let lines: Vec<String> = omissions.iter().map(|it| it.in_words(&messages)).collect();
            (heading, list([lines.join("\n")])).into_any()
        });
        let named = named.clone();
        view! {
            <h3>{holds}</h3>
            <p>{names}</p>
            <Button label=game.label("import.add") kind="primary" on_press=move || game.add(named.clone()) />
            {lookalikes}
            {omitted}
        }
        .into_any()
    });
}

fn some_of<'a>(mut names: impl Iterator<Item = &'a Text>) -> String {
    let mut shown: Vec<&str> = names.by_ref().take(NAMES_SHOWN).map(|name| &**name).collect();
    shown.extend(names.next().map(|_| "…"));
    shown.join(", ")
}
