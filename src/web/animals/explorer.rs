//! Which rows of a tree are in view, for the drawing and the outline alike.

use std::collections::HashSet;

use leptos::prelude::*;

use super::Controller;
use crate::{
    games::animals::{Branch, NodeId, Row},
    midend::words::t,
    present::animals::pictured,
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
    pub game: Controller,
    pub rows: Memo<Vec<Row>>,
    /// The branch to bring into view.
    pub target: RwSignal<Branch>,
    /// Whether it has been folded to suit the screen, which happens once.
    pub is_fitted: StoredValue<bool>,
    folds: RwSignal<Folds>,
    path: Memo<HashSet<Branch>>,
}

impl Explorer {
    pub fn new(game: Controller) -> Self {
        let is_small = game.with_tree(|tree| tree.animal_count() <= SMALL_TREE);
        let open_above = if is_small { usize::MAX } else { FIRST_LEVELS };
        let folds = RwSignal::new(Folds { open_above, ..Folds::default() });
        let rows = Memo::new(move |_| {
            let folds = folds.read();
            game.with_tree(|tree| tree.outline(|id, depth| folds.is_open(id, depth)))
        });
        let here = move || game.with_owl(None, |owl| owl.reach(&game.talk.read()));
        let path = Memo::new(move |_| {
            let steps = game.with_tree(|tree| tree.path_to(here())).into_iter();
            steps.map(|(id, answer)| Branch::Of(id, answer)).chain([Branch::Root]).collect()
        });
        let explorer = Self {
            game,
            rows,
            target: RwSignal::new(Branch::Root),
            is_fitted: StoredValue::new(false),
            folds,
            path,
        };
        explorer.reveal(here());
        explorer
    }

    /// Shows as much as `fits`, which is given a number of rows and the deepest of them. The round's
    /// own way is unfolded first, and then level by level.
    pub fn fit(self, fits: impl Fn(usize, usize) -> bool) {
        self.is_fitted.set_value(true);
        if self.rows.with(|rows| rows.iter().all(|row| fits(rows.len(), row.depth))) {
            return;
        }
        self.folds.set(Folds { open_above: 1, ..Folds::default() });
        loop {
            let rows = self.rows.get();
            let is_folded = |row: &&Row| !row.open && self.item(**row).kind == "question";
            let fitting =
                rows.iter().filter(is_folded).filter(|it| fits(rows.len() + 2, it.depth + 1));
            match fitting.min_by_key(|row| (!self.is_on_path(row), row.depth)) {
                Some(&row) => self.toggle(row),
                None => return,
            }
        }
    }

    pub fn is_all_open(self) -> bool {
        self.folds.read().open_above == usize::MAX
    }

    pub fn toggle_all(self) {
        let open_above = if self.is_all_open() { 1 } else { usize::MAX };
        self.folds.set(Folds { open_above, ..Folds::default() });
        self.target.set(Branch::Root);
    }

    pub fn reveal(self, branch: Branch) {
        let (path, mut folds) =
            (self.game.with_tree(|tree| tree.path_to(branch)), self.folds.write());
        path.into_iter().enumerate().for_each(|(depth, (id, _))| folds.set(id, depth, true));
        self.target.set(branch);
    }

    /// The index of the target's row. Only a new target is news: folding is not.
    pub fn target_row(self) -> usize {
        let target = self.target.get();
        self.rows.read_untracked().iter().position(|row| row.branch == target).unwrap_or(0)
    }

    pub fn toggle(self, row: Row) {
        if let Some(id) = self.game.with_tree(|tree| tree.at(row.branch).map(|(id, _)| id)) {
            self.folds.write().set(id, row.depth, !row.open);
        }
    }

    pub fn is_on_path(self, row: &Row) -> bool {
        self.path.read().contains(&row.branch)
    }

    pub fn item(self, row: Row) -> Item {
        let game = self.game;
        let (kind, text) = game.with_tree(|tree| match tree.at(row.branch) {
            Some((_, node)) if node.is_animal() => {
                ("animal", pictured(node.text(), &game.messages.read()))
            }
            Some((_, node)) => ("question", node.text().to_string()),
            None => ("empty", t("tree.empty").into()),
        });
        let answer = match row.branch {
            Branch::Of(_, answer) => t(answer.key()).into(),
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
