//! The tree as a list of buttons, for keyboards and screen readers, a page of rows at a time.

use leptos::prelude::*;

use super::explorer::{Explorer, Item};
use crate::{
    games::animals::Row,
    midend::words::{fill, t},
    web::{
        platform::{Job, effect},
        widgets::{Button, Icon, icons},
    },
};

const PAGE: usize = 60;
/// Deeper rows are indented no further, and show their level instead.
const MAX_INDENT: usize = 7;

pub fn view(explorer: Explorer) -> AnyView {
    let rows = explorer.rows;
    let asked = RwSignal::new(0_usize);
    let pages = Memo::new(move |_| rows.read().len().div_ceil(PAGE));
    let page = Memo::new(move |_| asked.get().min(pages.get() - 1));
    let scrolling = Job::new();
    effect(move || {
        asked.set(explorer.target_row() / PAGE);
        scrolling.before_next_paint(|| {
            if let Ok(Some(row)) = document().query_selector(".outline .target") {
                row.scroll_into_view_with_bool(false);
            }
        });
    });
    let items = move || {
        let rows = rows.read();
        rows.iter()
            .skip(page.get() * PAGE)
            .take(PAGE)
            .map(|&row| explorer.item(row))
            .collect::<Vec<Item>>()
    };
    let turn = move |key: &'static str, step: isize| {
        move || {
            let to = page.get().checked_add_signed(step).filter(|&to| to < pages.get());
            to.map(|to| view! { <Button label=t(key) on_press=move || asked.set(to) /> }).into_any()
        }
    };
    // Folding a row must not rebuild it, or the focus would be lost.
    let key = |item: &Item| {
        let row = Row { line: 0, parent: None, open: false, ..item.row };
        Item { row, ..item.clone() }
    };
    view! {
        <div class="outline">
            {turn("tree.earlier", -1)}
            <ul><For each=items key children=move |item| line(explorer, item) /></ul>
            {turn("tree.later", 1)}
        </div>
    }
    .into_any()
}

fn line(explorer: Explorer, item: Item) -> AnyView {
    let (game, branch, depth) = (explorer.game, item.row.branch, item.row.depth);
    let row = move || explorer.rows.read().iter().find(|row| row.branch == branch).copied();
    let fold = (item.kind == "question").then(|| {
        let is_open = move || if row().is_some_and(|row| row.open) { "true" } else { "false" };
        view! {
            <button
                class="icon"
                aria-label=fill("tree.fold", &[&item.text])
                aria-expanded=is_open
                on:click=move |_| row().into_iter().for_each(|row| explorer.toggle(row))
            >
                <Icon path=icons::NEXT />
            </button>
        }
    });
    let class = item.class();
    let level_class = if depth > MAX_INDENT { "" } else { "unseen" };
    view! {
        <li class=class style=format!("--depth:{}", depth.min(MAX_INDENT))>
            {fold}
            <button aria-current=item.is_on_path.then_some("step") on:click=move |_| super::branch::open(game, branch)>
                <small class=level_class>{fill("tree.level", &[&(depth + 1)])}</small>
                <small>{item.answer}</small>
                <bdi>{item.text}</bdi>
            </button>
        </li>
    }
    .into_any()
}
