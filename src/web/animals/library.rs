//! The library tab: the player's trees, and the game's language.

use leptos::prelude::*;
use web_sys::File;

use super::{Keeper, import};
use crate::{
    games::{
        animals::{Edit, Messages, Text, Tree},
        history::History,
    },
    saves::{
        Save,
        animals::{NamedTree, Words},
    },
    web::{
        platform::files,
        widgets::{Button, Field, FileButton, Form, Group, prose},
    },
};

pub fn view(keeper: Keeper) -> AnyView {
    let heading = move |key: &str| view! { <h2>{keeper.text(key)}</h2> }.into_any();
    let new_tree = move || keeper.add(NamedTree::new(&keeper.text("library.new"), Tree::default()));
    view! {
        <Group kind="page">
            {heading("library.trees")}
            {move || keeper.library().into_iter().map(|id| shelved(keeper, id)).collect_view().into_any()}
            <Group kind="grid">
                <Button label=keeper.label("library.zoo") on_press=move || keeper.load_zoo() />
                <Button label=keeper.label("library.new") on_press=new_tree />
            </Group>
            {heading("library.this")}
            {open_tree(keeper)}
            {heading("import.title")}
            {import::buttons(keeper)}
            {heading("words.title")}
            {languages(keeper)}
        </Group>
    }
    .into_any()
}

fn shelved(keeper: Keeper, id: u32) -> AnyView {
    let (named, is_open) = (keeper.tree(id).read(), keeper.desk.read().tree == id);
    view! {
        <button
            class=if is_open { "listed lit" } else { "listed" }
            aria-current=is_open.then_some("true")
            on:click=move |_| keeper.open(id)
        >
            <bdi>{named.name.clone()}</bdi>
            <b>{keeper.messages.read().count(named.tree().animal_count())}</b>
        </button>
    }
    .into_any()
}

fn open_tree(keeper: Keeper) -> AnyView {
    let (screen, named) = (keeper.screen, keeper.named.get());
    let name = RwSignal::new(named.peek().name.clone());
    let rename = move || match Text::new(&name.get()) {
        Ok(name) => named.update(|named| named.name = name.to_string()),
        Err(problem) => keeper.refuse(&problem),
    };
    let export = move || {
        files::download(
            &format!("{}.json", named.peek().name),
            "application/json",
            &named.peek().write(),
        );
    };
    let share = move || match named.peek().write_link() {
        Ok(link) => {
            let link = screen.route.link(&format!("share/{link}"));
            screen.copy(link, keeper.text("library.copy.this"), keeper.text("library.copied"));
        }
        Err(problem) => keeper.refuse(&problem),
    };
    let forget = move || {
        if keeper.edit(Edit::ForgetEverything) {
            keeper.confirm(keeper.text("library.forgotten"));
        }
    };
    let delete = move || {
        screen.open(keeper.label("library.delete"), move || {
            let count = keeper.messages.read().count(named.peek().tree().animal_count());
            view! {
                <p>{keeper.fill("library.delete.sure", &[&named.peek().name, &count])}</p>
                <Button label=keeper.label("library.delete") kind="danger" on_press=move || keeper.delete_open_tree() />
                <Button label=keeper.label("cancel") on_press=move || screen.close() />
            }
            .into_any()
        });
    };
    view! {
        <Form on_submit=rename>
            <Group kind="row entry">
                <Field label=keeper.label("library.name") kind="bare" value=name />
                <Button label=keeper.label("library.rename") />
            </Group>
        </Form>
        <Group kind="grid">
            <Button label=keeper.label("library.export") on_press=export />
            <Button label=keeper.label("library.share") on_press=share />
            <Button label=keeper.label("library.forget") on_press=forget />
            <Button label=keeper.label("undo") disabled=move || !named.read().history.can_undo() on_press=move || keeper.travel(History::undo) />
            <Button label=keeper.label("library.delete") on_press=delete />
        </Group>
    }
    .into_any()
}

fn languages(keeper: Keeper) -> AnyView {
    let choose = move |words: Words| {
        keeper.words.update(|old| *old = words);
        keeper.screen.say(keeper.text("words.loaded"));
    };
    let bundled = Words::LANGUAGES.map(|(code, name)| {
        let is_chosen =
            move || keeper.words.read().file.is_none() && keeper.text("language") == code;
        let pick = move || choose(Words { language: code.into(), file: None });
        view! { <Button label=name pressed=is_chosen on_press=pick /> }
    });
    let on_file = Callback::new(move |file: File| {
        keeper.screen.errand.start(async move {
            let text = import::read(&file).await;
            match text.and_then(|text| Messages::parse(&text).map(|_| text)) {
                Ok(text) => choose(Words { language: String::new(), file: Some(text) }),
                Err(problem) => {
                    let cause = problem.in_words(&keeper.messages.read());
                    keeper.screen.refuse(format!("{} {cause}", keeper.text("error.properties")));
                }
            }
        });
    });
    let missing = keeper.messages.read().missing().join(", ");
    view! {
        <Group kind="grid">{Vec::from(bundled)}</Group>
        <FileButton label=keeper.label("words.file") accept="" on_file />
        {(!missing.is_empty()).then(|| prose(&keeper.fill("missing", &[&missing])))}
    }
    .into_any()
}
