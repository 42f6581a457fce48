//! The tree tab: what the drawing and the outline share, and their tools.

use std::collections::HashSet;

use leptos::prelude::*;

use super::{Keeper, drawing, outline};
use crate::{
    games::{
        animals::{Branch, NodeId, Row, identification_key},
        history::History,
    },
    web::{
        platform::{Job, sleep},
        widgets::{Button, Field, Form, Group, icons},
    },
};

/// A tree with more animals than this starts folded, below [`FIRST_LEVELS`].
const SMALL_TREE: usize = 16;
const FIRST_LEVELS: usize = 3;

/// Questions above a depth are open and the rest folded, but for those that were flipped.
#[derive(Clone, Default)]
struct Folds {
    open_above: usize,
    flipped: HashSet<NodeId>,
}

impl Folds {
    fn is_open(&self, id: NodeId, depth: usize) -> bool {
        (depth < self.open_above) != self.flipped.contains(&id)
    }

    fn set(&mut self, id: NodeId, depth: usize, open: bool) {
        if self.is_open(id, depth) != open && !self.flipped.remove(&id) {
            self.flipped.insert(id);
        }
    }
}

/// A row as both views show it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Item {
    pub row: Row,
    /// `question`, `animal` or `empty`.
    pub kind: &'static str,
    pub text: String,
    /// The answer that leads to it.
    pub answer: String,
    pub is_on_path: bool,
    pub is_target: bool,
}

#[derive(Clone, Copy)]
pub struct Explorer {
    pub keeper: Keeper,
    pub rows: Memo<Vec<Row>>,
    /// The branch to bring into view.
    pub target: RwSignal<Branch>,
    folds: RwSignal<Folds>,
    path: Memo<HashSet<Branch>>,
}

impl Explorer {
    fn new(keeper: Keeper) -> Self {
        let is_small = keeper.with_tree(|tree| tree.animal_count() <= SMALL_TREE);
        let open_above = if is_small { usize::MAX } else { FIRST_LEVELS };
        let folds = RwSignal::new(Folds { open_above, ..Folds::default() });
        let rows = Memo::new(move |_| {
            let folds = folds.read();
            keeper.with_tree(|tree| tree.outline(|id, depth| folds.is_open(id, depth)))
        });
        let here = move || keeper.with_tree(|tree| keeper.desk.read().round.branch(tree).0);
        let path = Memo::new(move |_| {
            let steps = keeper.with_tree(|tree| tree.path_to(here())).into_iter();
            steps.map(|(id, answer)| Branch::Of(id, answer)).chain([Branch::Root]).collect()
        });
        let explorer = Self { keeper, rows, target: RwSignal::new(Branch::Root), folds, path };
        explorer.reveal(here());
        explorer
    }

    fn reveal(self, branch: Branch) {
        let (path, mut folds) =
            (self.keeper.with_tree(|tree| tree.path_to(branch)), self.folds.write());
        path.into_iter().enumerate().for_each(|(depth, (id, _))| folds.set(id, depth, true));
        self.target.set(branch);
    }

    /// The index of the target's row. Only a new target is news: folding is not.
    pub fn target_row(self) -> usize {
        let target = self.target.get();
        self.rows.read_untracked().iter().position(|row| row.branch == target).unwrap_or(0)
    }

    pub fn toggle(self, row: Row) {
        if let Some(id) = self.keeper.with_tree(|tree| tree.at(row.branch).map(|(id, _)| id)) {
            self.folds.write().set(id, row.depth, !row.open);
        }
    }

    pub fn is_on_path(self, row: &Row) -> bool {
        self.path.read().contains(&row.branch)
    }

    pub fn item(self, row: Row) -> Item {
        let keeper = self.keeper;
        let (kind, text) = keeper.with_tree(|tree| match tree.at(row.branch) {
            Some((_, node)) if node.is_animal() => ("animal", node.text().to_string()),
            Some((_, node)) => ("question", node.text().to_string()),
            None => ("empty", keeper.text("tree.empty")),
        });
        let answer = match row.branch {
            Branch::Of(_, answer) => keeper.text(answer.key()),
            Branch::Root => String::new(),
        };
        let is_target = self.target.get() == row.branch;
        Item { row, kind, text, answer, is_on_path: self.is_on_path(&row), is_target }
    }
}

impl Item {
    pub fn class(&self) -> String {
        let flag = |is: bool, class: &'static str| if is { class } else { "" };
        format!("{}{}{}", self.kind, flag(self.is_on_path, " lit"), flag(self.is_target, " target"))
    }
}

pub fn view(keeper: Keeper) -> AnyView {
    let explorer = Explorer::new(keeper);
    let as_outline = RwSignal::new(false);
    let shown = move || {
        let view = if as_outline.get() { outline::view } else { drawing::view };
        untrack(|| view(explorer))
    };
    let is_all_open = Memo::new(move |_| explorer.folds.read().open_above == usize::MAX);
    let fold_label =
        move || keeper.text(if is_all_open.get() { "tree.fold.all" } else { "tree.unfold.all" });
    let fold_all = move || {
        let open_above = if is_all_open.get() { 1 } else { usize::MAX };
        explorer.folds.set(Folds { open_above, ..Folds::default() });
        explorer.target.set(Branch::Root);
    };
    let (key, printing) = (RwSignal::new(String::new()), Job::new());
    let print = move || {
        let named = keeper.named.get().peek();
        key.set(format!(
            "{}\n\n{}",
            named.name,
            identification_key(named.tree(), &keeper.messages.read())
        ));
        printing.start(async {
            sleep(0).await;
            let _ = window().print();
        });
    };
    let history = move |can: fn(&History<_>) -> bool| {
        Signal::derive(move || !can(&keeper.named.get().read().history))
    };
    view! {
        <Group kind="stage">{shown}</Group>
        <Group kind="controls">
            {search(explorer)}
            <Group kind="tools">
                <Button label=keeper.label("undo") icon=icons::UNDO kind="tool" disabled=history(History::can_undo) on_press=move || keeper.travel(History::undo) />
                <Button label=keeper.label("redo") icon=icons::REDO kind="tool" disabled=history(History::can_redo) on_press=move || keeper.travel(History::redo) />
                <Button label=fold_label icon=icons::DOWN kind="tool" on_press=fold_all />
                <Button label=keeper.label("tree.outline") icon=icons::MENU kind="tool" pressed=as_outline on_press=move || as_outline.update(|is| *is = !*is) />
                <Button label=keeper.label("key.print") icon=icons::BOOK kind="tool" on_press=print />
            </Group>
        </Group>
        <pre class="printed">{key}</pre>
    }
    .into_any()
}

fn search(explorer: Explorer) -> AnyView {
    let keeper = explorer.keeper;
    let (words, skipped) = (RwSignal::new(String::new()), StoredValue::new(0_usize));
    let show = move |skip: usize| {
        skipped.set_value(skip);
        let found = keeper.with_tree(|tree| tree.search(&words.get()));
        match skip.checked_rem(found.len()) {
            Some(index) => {
                explorer.reveal(found[index]);
                keeper.screen.say(keeper.fill("tree.found", &[&(index + 1), &found.len()]));
            }
            None if words.read().trim().is_empty() => keeper.screen.hush(),
            None => keeper.screen.refuse(keeper.text("tree.unfound")),
        }
    };
    Effect::new(move |before: Option<()>| {
        words.track();
        before.inspect(|()| untrack(|| show(0)));
    });
    view! {
        <Form on_submit=move || show(skipped.get_value() + 1)>
            <Group kind="row entry">
                <Field label=keeper.label("tree.search") example=keeper.label("tree.search") kind="bare" value=words />
                <Button label=keeper.label("tree.next") icon=icons::NEXT kind="icon" />
            </Group>
        </Form>
    }
    .into_any()
}
