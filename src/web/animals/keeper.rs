//! The controller: the open tree, the round, and the words.

use std::{fmt::Display, iter::once};

use leptos::prelude::*;

use super::teach::Draft;
use crate::{
    games::{
        animals::{Edit, MAX_TEXT, Messages, Problem, Round, Tree},
        history::History,
    },
    saves::animals::{Desk, NamedTree, Words},
    web::{
        platform::{Slot, random},
        widgets::{Label, Screen},
    },
};

#[derive(Clone, Copy)]
pub struct Keeper {
    pub screen: Screen,
    pub desk: Slot<Desk>,
    pub words: Slot<Words>,
    pub messages: Memo<Messages>,
    /// The open tree.
    pub named: Memo<Slot<NamedTree>>,
    /// The round's lesson. It outlives its form, so that a look elsewhere costs no typing.
    pub draft: Draft,
}

impl Keeper {
    pub fn new(screen: Screen) -> Self {
        let desk = screen.store.slot(Desk::KEY, Desk::default);
        let words = screen.store.slot(Words::KEY, Words::default);
        let messages = Memo::new(move |_| words.read().messages().unwrap_or_default());
        let open = Memo::new(move |_| desk.read().tree);
        let named = Memo::new(move |_| {
            let id = open.get();
            untrack(|| tree_slot(screen, messages, id))
        });
        Self { screen, desk, words, messages, named, draft: Draft::default() }
    }

    pub fn text(self, key: &str) -> String {
        self.messages.read().get(key).to_owned()
    }

    pub fn label(self, key: &'static str) -> Label {
        (move || self.text(key)).into()
    }

    pub fn fill(self, key: &str, values: &[&dyn Display]) -> String {
        self.messages.read().fill(key, values)
    }

    pub fn refuse(self, problem: &Problem) {
        self.screen.refuse(problem.in_words(&self.messages.read()));
    }

    /// Says that something worked, unless the more urgent news is that it was not saved.
    pub fn confirm(self, text: String) {
        self.screen.say(if self.is_unsaved() { String::new() } else { text });
    }

    pub fn is_unsaved(self) -> bool {
        self.screen.store.has_unsaved(&NamedTree::key(self.desk.read().tree))
    }

    pub fn with_tree<T>(self, read: impl FnOnce(&Tree) -> T) -> T {
        read(self.named.get().read().tree())
    }

    pub fn change_round(self, change: impl FnOnce(&mut Round, &Tree)) {
        self.screen.hush();
        let named = self.named.get();
        self.desk.update(|desk| change(&mut desk.round, named.peek().tree()));
    }

    /// Edits the newest tree. Says whether the edit was accepted.
    pub fn edit(self, edit: Edit) -> bool {
        let named = self.named.get();
        // An edit names nodes by number, which another tab's change may have moved.
        if named.follow() {
            self.screen.refuse(self.text("error.gone"));
            return false;
        }
        self.screen.store.ask_to_persist();
        self.change_tree(|history| history.play(edit)).map_err(|p| self.refuse(&p)).is_ok()
    }

    pub fn travel(self, go: fn(&mut History<Tree>)) {
        self.screen.hush();
        self.change_tree(go);
    }

    fn change_tree<R>(self, change: impl FnOnce(&mut History<Tree>) -> R) -> R {
        let said = self.with_tree(|tree| self.desk.peek().round.dialogue(tree));
        let result = self.named.get().update(|named| change(&mut named.history));
        self.with_tree(|tree| self.desk.update(|desk| desk.round.keep_to(&said, tree)));
        result
    }

    /// The ids of all trees, the open one included even if it has never been saved.
    pub fn library(self) -> Vec<u32> {
        let keys = self.screen.store.keys();
        let ids =
            keys.iter().filter_map(|key| key.strip_prefix(NamedTree::KEY_PREFIX)?.parse().ok());
        let mut ids: Vec<u32> = ids.collect();
        let open = self.desk.read().tree;
        if !ids.contains(&open) {
            ids.insert(0, open);
        }
        ids
    }

    pub fn tree(self, id: u32) -> Slot<NamedTree> {
        untrack(|| tree_slot(self.screen, self.messages, id))
    }

    pub fn open(self, id: u32) {
        self.desk.update(|desk| *desk = Desk { tree: id, round: Round::default() });
        let named = self.tree(id).peek();
        let count = self.messages.read().count(named.tree().animal_count());
        self.confirm(self.fill("library.opened", &[&named.name, &count]));
    }

    /// Adds a tree beside the others, and starts a round with it.
    pub fn add(self, mut named: NamedTree) {
        let saved = self.library().into_iter().map(|id| self.tree(id)).filter(|it| it.exists());
        let taken: Vec<String> = saved.map(|tree| tree.peek().name.clone()).collect();
        let stem: String = named.name.chars().take(MAX_TEXT - 10).collect();
        let mut names = once(named.name).chain((2_u32..).map(|copy| format!("{stem} {copy}")));
        named.name = names.find(|name| !taken.contains(name)).unwrap_or_default();
        let id = random();
        self.tree(id).update(|slot| *slot = named);
        self.screen.close();
        self.open(id);
        self.screen.route.go(super::ENTRY.path);
    }

    pub fn load_zoo(self) {
        match NamedTree::zoo() {
            Ok(zoo) => self.add(zoo),
            Err(problem) => self.refuse(&problem),
        }
    }

    pub fn delete_open_tree(self) {
        let (id, library) = (self.desk.peek().tree, self.library());
        self.screen.store.remove(&NamedTree::key(id));
        self.screen.close();
        self.open(library.into_iter().find(|&other| other != id).unwrap_or_else(random));
    }
}

fn tree_slot(screen: Screen, messages: Memo<Messages>, id: u32) -> Slot<NamedTree> {
    let empty = || NamedTree::new(messages.read().get("library.first"), Tree::default());
    screen.store.slot(&NamedTree::key(id), empty)
}
