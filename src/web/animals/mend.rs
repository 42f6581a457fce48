//! The dialog that changes one branch.

use leptos::prelude::*;

use super::{Controller, facts, owl, replies::Replies};
use crate::{
    games::animals::{
        Answer, Branch, Edit, NodeId, Text,
        owl::{End, Input, Mend, Talk},
    },
    present::animals::{pictured, speech, tidy_question},
    saves::animals::Change,
    web::{
        platform::effect,
        widgets::{Button, Field, Form, Group, heading},
    },
};

const NAMES_SHOWN: usize = 12;

pub fn open(game: Controller, branch: Branch) {
    if game.with_tree(|tree| tree.at(branch).is_some()) {
        game.screen.open(game.text("mend.title"), (game, branch), form);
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
            game.report(game.text("mend.done"));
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
        view! { <Button label=game.label(key) on_press /> }.into_any()
    };
    let actions = match is_animal {
        true => vec![
            then("facts", |game, _, _, name| facts::open(game, name)),
            then("mend.move", |game, _, _, name| facts::open_moving(game, name)),
            then("mend.delete", |game, id, _, name| {
                confirm_deleting(game, &name, Mend::Edit(Edit::Delete(id)))
            }),
        ],
        false => vec![then("mend.swap", |game, id, _, _| confirm_swapping(game, id))],
    };
    let teach = then("teach.here", |game, _, branch, _| open_teaching(game, branch, None));
    view! {
        <Form on_submit=finish>
            <Group kind="row entry">
                <Field label=game.label(if is_animal { "mend.animal" } else { "mend.question" }) value />
                <Button label=game.label("mend.save") kind="primary" />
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
    view! { {heading(&game.text("mend.lookalikes"))} <Group kind="row">{buttons}{more}</Group> }
        .into_any()
}

/// A swap changes the answer of every animal below the question, so they are named first.
fn confirm_swapping(game: Controller, id: NodeId) {
    let [yes, no] = Answer::BOTH.map(|answer| {
        let names = game.with_known(|known| known.names_below(Branch::Of(id, answer.other())));
        let mut shown: Vec<String> =
            names.iter().take(NAMES_SHOWN).map(ToString::to_string).collect();
        shown.extend(and_more(names.len() - shown.len()));
        if shown.is_empty() { game.text("tree.empty") } else { shown.join(", ") }
    });
    let question = game.with_tree(|tree| tree.node(id).map(|node| node.text().to_string()));
    let warning = game.fill("mend.swap.sure", &[&question.unwrap_or_default(), &yes, &no]);
    confirm(game, "mend.swap", warning, Mend::Edit(Edit::Swap(id)));
}

pub fn confirm_deleting(game: Controller, name: &Text, mend: Mend) {
    confirm(game, "mend.delete", game.fill("mend.delete.sure", &[name]), mend);
}

fn confirm(game: Controller, action: &str, warning: String, mend: Mend) {
    game.confirm(action, warning, (game, version(game), mend), |(game, asked_of, mend)| {
        if version(game) != asked_of {
            game.screen.refuse(game.text("error.gone"));
        } else if game.mend(mend) {
            game.report(game.text("mend.done"));
        }
    });
}

/// A lesson at a branch, about this animal or one that is yet to be named.
pub fn open_teaching(game: Controller, branch: Branch, animal: Option<Text>) {
    game.screen.open(game.text("teach.here"), (game, branch, animal), |(game, branch, animal)| {
        close_when_the_tree_changes(game);
        let talk = RwSignal::new(Talk::default());
        talk.write().animal = animal;
        let step = Memo::new(move |_| game.with_owl(Some(branch), |owl| owl.step(&talk.read())));
        let speech = Memo::new(move |_| speech(&step.read(), &[], true, &game.messages.read()));
        let send = Callback::new(move |input: Input| {
            let mut next = talk.get();
            let mends = game.with_owl(Some(branch), |owl| owl.take(&mut next, input));
            let Some(End::Taught(animal)) = &next.end else {
                game.screen.hush();
                talk.set(next);
                return true;
            };
            let is_taught = game.change(mends.into_iter().map(Change::Mend).collect());
            if is_taught {
                game.screen.close();
                game.report(game.fill("teach.done", &[&game.messages.read().with_article(animal)]));
            }
            is_taught
        });
        let can_step_back = Signal::derive(move || talk.read().can_step_back());
        (
            owl::bubble(game, speech),
            Replies { game, step, can_step_back, drafts: "branch", send }.view(),
        )
            .into_any()
    });
}

/// A node is known by number, which means nothing in another tab's version of the tree.
fn version(game: Controller) -> (u32, u32) {
    (game.open.get().0, game.slot().version())
}

pub fn close_when_the_tree_changes(game: Controller) {
    let opened_on = version(game);
    effect(move || {
        if version(game) != opened_on && game.screen.has_dialog() {
            game.screen.close();
            game.screen.refuse(game.text("error.gone"));
        }
    });
}
