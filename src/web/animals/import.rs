//! Trees from files, pasted cells and links. Each is shown before anything changes.

use leptos::prelude::*;
use web_sys::File;

use super::Controller;
use crate::{
    games::animals::{MAX_FILE_BYTES, Problem, Text, file_text},
    saves::animals::NamedTree,
    web::{
        platform::files,
        widgets::{Button, Field, FileButton, Form, Group, heading, list, prose},
    },
};

const NAMES_SHOWN: usize = 24;

pub async fn read(file: &File) -> Result<String, Problem> {
    if file.size() > MAX_FILE_BYTES as f64 {
        return Err(Problem::file_too_large());
    }
    file_text(files::bytes(file).await.ok_or_else(|| Problem::new("error.read", &[&file.name()]))?)
}

pub fn buttons(game: Controller) -> AnyView {
    let import = move |text: &str, name: &str| {
        let name =
            Text::new(name).map_or_else(|_| game.text("import.name"), |name| name.to_string());
        NamedTree::import(text, &name, &game.messages.read())
    };
    let on_file = Callback::new(move |file: File| {
        game.screen.errand.start(async move {
            preview(game, read(&file).await.and_then(|text| import(&text, &files::stem(&file))));
        });
    });
    let paste = move || {
        game.screen.open(game.label("import.paste"), move || {
            let value = game.screen.draft("cells", "");
            view! {
                <Form on_submit=move || preview(game, import(&value.get(), ""))>
                    <Field label=game.label("import.cells") kind="lines" value />
                    <Button label=game.label("import.read") kind="primary" />
                </Form>
            }
            .into_any()
        });
    };
    view! {
        {prose(&game.text("import.help"))}
        <Group kind="grid">
            <FileButton label=game.label("import.file") accept=".json,.csv,.tsv,.txt" on_file />
            <Button label=game.label("import.paste") on_press=paste />
        </Group>
    }
    .into_any()
}

pub fn open_link(game: Controller, link: &str) {
    preview(game, NamedTree::read_link(link).map(|named| (named, Vec::new())));
}

fn preview(game: Controller, import: Result<(NamedTree, Vec<Problem>), Problem>) {
    let (named, omissions) = match import {
        Ok(import) => import,
        Err(problem) => return game.refuse(&problem),
    };
    game.screen.open(game.label("import.title"), move || {
        let (messages, tree) = (game.messages.read(), &named.tree);
        let animals = tree.walk().filter(|(_, node)| node.is_animal()).take(NAMES_SHOWN);
        let mut names: Vec<&str> = animals.map(|(_, node)| &**node.text()).collect();
        names.extend((tree.animal_count() > NAMES_SHOWN).then_some("…"));
        let (holds, names) = (messages.count(tree.animal_count()), names.join(", "));
        let holds = messages.fill("import.holds", &[&named.name, &holds]);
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
            {omitted}
        }
        .into_any()
    });
}
