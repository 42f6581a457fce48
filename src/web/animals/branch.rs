//! The dialog that changes one branch.

use leptos::prelude::*;

use super::{
    Controller,
    corrections::{close_when_the_tree_changes, confirm, confirm_deleting, open_teaching},
    facts,
};
use crate::{
    games::animals::{Answer, Branch, Edit, NodeId, Text, owl::Correction},
    midend::words::{fill, t},
    present::animals::{pictured, tidy_question},
    web::widgets::{Button, Field, Form, Group, heading},
};

const NAMES_SHOWN: usize = 12;

pub fn open(game: Controller, branch: Branch) {
    if game.with_tree(|tree| tree.at(branch).is_some()) {
        game.screen.open(t("mend.title"), (game, branch), form);
    } else {
        open_teaching(game, branch, None);
    }
}

fn form((game, branch): (Controller, Branch)) -> AnyView {
    close_when_the_tree_changes(game);
    let found = game.with_tree(|tree| tree.at(branch).map(|(id, node)| (id, node.clone())));
    let Some((id, node)) = found else { return ().into_any() };
    let (value, saved) = (
        game.screen.draft(&format!("mend {} {}", game.open.get().0, id.index()), node.text()),
        node.text().clone(),
    );
    let is_animal = node.is_animal();
    // Whichever button is pressed, a correction that was typed goes with it.
    let apply = Callback::new(move |(): ()| {
        let text = match value.get() {
            typed if is_animal || *typed == *saved => Text::new(&typed),
            typed => tidy_question(&typed, &game.messages.read()),
        };
        let text = text.map_err(|problem| game.refuse(&problem)).ok()?;
        game.screen.drop_drafts("mend");
        let is_change = text != saved;
        (!is_change || game.edit(Edit::Reword(id, text))).then_some(is_change)
    });
    let finish = move || {
        let Some(has_changed) = apply.run(()) else { return };
        game.screen.close();
        if has_changed {
            game.report(t("mend.done"));
        }
    };
    // Goes on to another dialog, with the node's text as it then is.
    let then = move |key: &'static str, next: fn(Controller, NodeId, Branch, Text)| {
        let on_press = move || {
            let text = || game.with_tree(|tree| tree.node(id).map(|node| node.text().clone()));
            if let Some(text) = apply.run(()).and_then(|_| text()) {
                next(game, id, branch, text);
            }
        };
        view! { <Button label=t(key) on_press /> }.into_any()
    };
    let actions = if is_animal {
        vec![
            then("facts", |game, _, _, name| facts::open(game, name)),
            then("mend.move", |game, _, _, name| facts::open_moving(game, name)),
            then("mend.delete", |game, id, _, name| {
                confirm_deleting(game, &name, Correction::Edit(Edit::Delete(id)))
            }),
        ]
    } else {
        vec![then("mend.swap", |game, id, _, _| confirm_swapping(game, id))]
    };
    let teach = then("teach.here", |game, _, branch, _| open_teaching(game, branch, None));
    view! {
        <Form on_submit=finish>
            <Group kind="row entry">
                <Field label=t(if is_animal { "mend.animal" } else { "mend.question" }) value />
                <Button label=t("mend.save") kind="primary" />
            </Group>
        </Form>
        <Group kind="grid">{actions}{teach}</Group>
        {is_animal.then(|| lookalikes(game, branch))}
    }
    .into_any()
}

fn and_more(left_out: usize) -> Option<String> {
    (left_out > 0).then(|| format!("… (+{left_out})"))
}

fn lookalikes(game: Controller, branch: Branch) -> AnyView {
    let names = game.with_known(|known| known.names_below(branch));
    let button = |name: &Text| {
        let (label, name) = (pictured(name, &game.messages.read()), name.clone());
        view! { <Button label on_press=move || facts::open(game, name.clone()) /> }.into_any()
    };
    let buttons: Vec<AnyView> = names.iter().skip(1).take(4 * NAMES_SHOWN).map(button).collect();
    if buttons.is_empty() {
        return ().into_any();
    }
    let more = and_more(names.len() - 1 - buttons.len());
    view! { {heading(t("mend.lookalikes"))} <Group kind="row">{buttons}{more}</Group> }.into_any()
}

/// A swap changes the answer of every animal below the question, so they are named first.
fn confirm_swapping(game: Controller, id: NodeId) {
    let [yes, no] = Answer::BOTH.map(|answer| {
        let names = game.with_known(|known| known.names_below(Branch::Of(id, answer.other())));
        let mut shown: Vec<String> =
            names.iter().take(NAMES_SHOWN).map(ToString::to_string).collect();
        shown.extend(and_more(names.len() - shown.len()));
        if shown.is_empty() { t("tree.empty").into() } else { shown.join(", ") }
    });
    let question = game.with_tree(|tree| tree.node(id).map(|node| node.text().to_string()));
    let warning = fill("mend.swap.sure", &[&question.unwrap_or_default(), &yes, &no]);
    confirm(game, "mend.swap", warning, Correction::Edit(Edit::Swap(id)));
}
