//! The library tab: the player's trees.

use leptos::prelude::*;
use web_sys::File;

use super::{Controller, import, wording, zoo};
use crate::{
    games::animals::{Edit, Messages, Text},
    midend::Save,
    midend::words::{fill, t},
    saves::animals::{Change, NamedTree},
    web::{
        midend::Direction,
        platform::files,
        widgets::{Button, Field, FileButton, Form, Group, live, prose},
    },
};

pub fn view(game: Controller) -> AnyView {
    let heading = move |key: &str| view! { <h2>{t(key)}</h2> }.into_any();
    let new_tree = move || game.add_empty("library.new");
    let more = move || {
        game.screen.open(t("library.more"), game, |game| {
            (import::from_cells(game), words_file(game)).into_any()
        });
    };
    view! {
        <Group kind="page">
            {heading("library.trees")}
            {live(move || game.library().into_iter().map(|id| listed(game, id)).collect_view().into_any())}
            <Group kind="grid">
                <Button label=t("library.zoo") on_press=move || zoo::load(game) />
                <Button label=t("library.new") on_press=new_tree />
                {import::from_file(game)}
            </Group>
            <p class="small">{t("import.help")}</p>
            {heading("library.this")}
            {open_tree(game)}
            {missing_words(game)}
            <Button label=t("library.more") kind="quiet" on_press=more />
        </Group>
    }
    .into_any()
}

fn listed(game: Controller, id: u32) -> AnyView {
    let (tree, is_open) = (game.tree(id).read(), game.open.get().0 == id);
    let named = tree.now();
    view! {
        <button
            class=if is_open { "listed lit" } else { "listed" }
            aria-current=is_open.then_some("true")
            on:click=move |_| game.open(id)
        >
            <bdi>{named.name.clone()}</bdi>
            <b>{game.messages.read().count(named.knowledge.animal_count())}</b>
        </button>
    }
    .into_any()
}

fn open_tree(game: Controller) -> AnyView {
    let (screen, (id, slot)) = (game.screen, game.open.get());
    let name = screen.draft(&format!("name {id}"), &slot.peek().now().name);
    let saved_name = Memo::new(move |_| slot.read().now().name.clone());
    Effect::new(move |before: Option<()>| {
        let saved = saved_name.get();
        if let Some(()) = before {
            name.set(saved);
        }
    });
    let rename = move || match Text::new(&name.get()) {
        Ok(name) if *name == *saved_name.get() => {}
        Ok(name) => {
            screen.drop_drafts("name");
            game.change(vec![Change::Rename(name)]);
        }
        Err(problem) => game.refuse(&problem),
    };
    let warning = move |key: &str| {
        let (name, count) = game.name_and_count();
        fill(key, &[&name, &count])
    };
    let forget = move || {
        game.confirm("library.forget", warning("library.forget.sure"), (game, id), |(game, id)| {
            if game.open.get().0 == id && game.edit(Edit::ForgetEverything) {
                game.report(t("library.forgotten"));
            }
        });
    };
    let delete = move || {
        game.confirm("library.delete", warning("library.delete.sure"), (game, id), |(game, id)| {
            game.delete(id)
        })
    };
    view! {
        <Form on_submit=rename>
            <Group kind="row entry">
                <Field label=t("library.name") kind="bare name" value=name />
                <Button label=t("library.rename") />
            </Group>
        </Form>
        <Group kind="grid">
            <Button label=t("library.export") on_press=move || export(game) />
            <Button label=t("library.share") on_press=move || share(game) />
            <Button label=t("library.forget") on_press=forget />
            <Button label=t("undo") disabled=move || !game.can_step(Direction::Undo) on_press=move || game.step(Direction::Undo) />
            <Button label=t("library.delete") on_press=delete />
        </Group>
    }
    .into_any()
}

fn export(game: Controller) {
    game.with_named(|it| {
        files::download(&format!("{}.json", it.name), "application/json", &it.write())
    });
}

/// A link carries a tree whole, or not at all.
fn share(game: Controller) {
    match game.with_named(NamedTree::write_link) {
        Ok(link) => {
            let link = game.screen.route.link(&format!("share/{link}"));
            game.screen.copy(link, t("library.copy.this"), t("library.copied"));
        }
        Err(_) => game.screen.open(t("library.share"), game, offer_the_file),
    }
}

fn offer_the_file(game: Controller) -> AnyView {
    let on_press = move || {
        game.screen.close();
        export(game);
    };
    view! {
        {prose(t("error.link.size"))}
        <Button label=t("library.export") kind="primary" on_press />
    }
    .into_any()
}

fn choose(game: Controller, file: Option<String>) {
    game.words.update(|words| words.file = file);
    wording::adopt(&game.words.peek());
    game.screen.close();
    game.screen.say(t("words.loaded"));
}

fn missing_words(game: Controller) -> AnyView {
    let missing = game.messages.read().missing().join(", ");
    (!missing.is_empty()).then(|| prose(&fill("missing", &[&missing]))).into_any()
}

fn words_file(game: Controller) -> AnyView {
    let on_file = Callback::new(move |file: File| {
        game.screen.run_errand((game, file), |(game, file)| async move {
            let text = import::read(&file).await;
            match text.and_then(|text| Messages::parse(&text).map(|_| text)) {
                Ok(text) => choose(game, Some(text)),
                Err(problem) => {
                    let cause = problem.in_words(&game.messages.read());
                    game.screen.refuse(format!("{} {cause}", t("error.properties")));
                }
            }
        });
    });
    let own = game
        .words
        .peek()
        .file
        .is_some()
        .then(|| view! { <Button label=t("words.own") on_press=move || choose(game, None) /> });
    view! { <FileButton label=t("words.file") accept="" on_file /> {own} }.into_any()
}
