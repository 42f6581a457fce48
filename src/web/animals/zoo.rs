//! The zoo that comes with the game: fetching it, and keeping it in the page's language.

use std::collections::HashSet;

use leptos::prelude::*;

use super::Controller;
use crate::{
    games::animals::{
        Text,
        owl::{Guesser, Knowledge, Listener, Phrasebook},
    },
    midend::words::t,
    present::riddle::local_name,
    saves::animals::{Dictionary, NamedTree, OpenRiddle, RiddleSave, TreeSave, texts_of_riddles},
    web::{
        midend::Slot,
        platform::{Job, effect, files},
    },
};

async fn fetch(game: Controller) -> Option<Knowledge> {
    game.screen.say(t("zoo.fetching"));
    let file = files::fetch("zoo.json").await;
    let Some(zoo) = file.and_then(|file| NamedTree::from_file(&file).ok()) else {
        game.screen.refuse(t("zoo.unreachable"));
        return None;
    };
    game.screen.hush();
    Some(
        zoo.knowledge
            .translated(&|text| Text::new(local_name(text)).unwrap_or_else(|_| text.clone())),
    )
}

/// Into the page's language, from the other one.
async fn dictionary() -> Option<Dictionary> {
    Dictionary::read(&files::fetch("es.zoo.json").await?, t("en") == "en").ok()
}

/// What `make` gives with the phrasebook of the page's language, once that has come. Offline it may
/// be empty, and then only the owl's own wording is understood.
pub fn listener(
    make: impl Fn(Phrasebook) -> Option<Listener> + Send + Sync + 'static,
) -> Memo<Option<Listener>> {
    let book: RwSignal<Option<Phrasebook>> = RwSignal::new(None);
    Job::new().start(async move {
        let file = files::fetch(&format!("phrases.{}.txt", t("en"))).await;
        book.set(Some(Phrasebook::read(&file.unwrap_or_default())));
    });
    Memo::new_with_compare(move |_| make(book.get()?), |_, _| true)
}

pub fn riddles(game: Controller) -> Slot<RiddleSave> {
    game.screen.store.slot(OpenRiddle::KEY, RiddleSave::default)
}

/// Adds a zoo to the player's trees.
pub fn load(game: Controller) {
    game.screen.run_errand(game, |game| async move {
        if let Some(zoo) = fetch(game).await {
            let language = Some(t("en").into());
            game.add(NamedTree { language, ..NamedTree::new(t("zoo.name"), zoo) });
        }
    });
}

/// Fetches the zoo for riddles. One that was begun in another language goes on in this one.
pub async fn prepare_for_riddles(game: Controller) {
    if game.zoo.read().is_some() {
        return;
    }
    let Some(zoo) = fetch(game).await else { return };
    let known: HashSet<&str> = zoo.names().chain(zoo.questions()).map(|it| &**it).collect();
    let is_foreign = |text: &&mut Text| !known.contains(&***text);
    let riddles = riddles(game);
    let has_foreign = riddles.exists()
        && riddles.update(|save| texts_of_riddles(save, None).iter().any(is_foreign));
    if has_foreign {
        let Some(dictionary) = dictionary().await else {
            return game.screen.refuse(t("zoo.unreachable"));
        };
        riddles.update(|save| {
            for text in texts_of_riddles(save, None).into_iter().filter(is_foreign) {
                *text = dictionary.translate(text);
            }
        });
    }
    game.zoo.set(Some(Guesser::new(&zoo)));
}

/// Translates each zoo as it is opened, if it was loaded in the other language.
pub fn keep_translated(game: Controller) {
    let translating = Job::new();
    effect(move || {
        let (id, slot) = game.open.get();
        translating.start(translate(game, id, slot));
    });
}

async fn translate(game: Controller, id: u32, slot: Slot<TreeSave>) {
    let is_foreign = move || slot.peek().now().language.as_ref().is_some_and(|it| it != t("en"));
    let dictionary = if is_foreign() { dictionary().await } else { None };
    slot.follow();
    let dictionary = dictionary.filter(|_| is_foreign());
    let Some(dictionary) = dictionary.and_then(|it| it.for_zoo(&slot.peek().now().knowledge))
    else {
        return;
    };
    slot.update(|tree| {
        let NamedTree { name, knowledge, .. } = tree.now().clone();
        let knowledge = knowledge.translated(&|text| dictionary.translate(text));
        *tree = TreeSave::new(NamedTree { name, language: Some(t("en").into()), knowledge });
    });
    game.rounds.update(|rounds| dictionary.translate_rounds(rounds, id));
    if riddles(game).exists() {
        riddles(game).update(|save| {
            for text in texts_of_riddles(save, Some(id)) {
                *text = dictionary.translate(text);
            }
        });
    }
}
