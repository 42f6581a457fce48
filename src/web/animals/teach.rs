//! The form that teaches an animal, in a round or at any branch.

use leptos::prelude::*;

use super::Keeper;
use crate::{
    games::animals::{Answer, Branch, Edit, Problem, Text},
    web::widgets::{Button, Field, Form, Label, Options},
};

#[derive(Clone, Copy, Default)]
pub struct Draft {
    animal: RwSignal<String>,
    question: RwSignal<String>,
    answer: RwSignal<usize>,
}

pub fn form(
    keeper: Keeper,
    draft: Draft,
    at: Callback<(), Branch>,
    on_taught: Callback<()>,
) -> AnyView {
    // A name that it knows already, with the remark that says so. A second press teaches it.
    let pointed_out: RwSignal<Option<(String, String)>> = RwSignal::default();
    let remark =
        move || pointed_out.get().filter(|(name, _)| *name == draft.animal.get()).map(|(_, r)| r);
    let teach = move || -> Result<(), Problem> {
        let (animal, at) = (Text::new(&draft.animal.get())?, at.run(()));
        let known =
            keeper.with_tree(|tree| tree.already_knows(&animal, at, &keeper.messages.read()));
        if let (Some(known), None) = (known, remark()) {
            keeper.screen.hush();
            pointed_out.set(Some((draft.animal.get(), known.in_words(&keeper.messages.read()))));
            return Ok(());
        }
        let thanks = keeper.fill("teach.done", &[&keeper.messages.read().with_article(&animal)]);
        let (question, answer) =
            (Text::new(&draft.question.get())?, Answer::BOTH[draft.answer.get()]);
        if keeper.edit(Edit::Teach { at, animal, question, answer }) {
            draft.animal.set(String::new());
            draft.question.set(String::new());
            draft.answer.set(0);
            on_taught.run(());
            keeper.confirm(thanks);
        }
        Ok(())
    };
    let labels = Answer::BOTH.map(|answer| keeper.label(answer.key())).into();
    let submit =
        move || keeper.text(if remark().is_some() { "teach.anyway" } else { "teach.submit" });
    view! {
        <Form on_submit=move || teach().unwrap_or_else(|problem| keeper.refuse(&problem))>
            <Field label=keeper.label("ask.animal") example=keeper.label("teach.animal.example") value=draft.animal />
            <p class=move || if remark().is_some() { "remark" } else { "unseen" } role="alert">
                {Label::from(move || remark().unwrap_or_default())}
            </p>
            <Field label=keeper.label("ask.question") example=keeper.label("teach.question.example") value=draft.question />
            <Options legend=keeper.label("teach.answer") labels chosen=draft.answer />
            <Button label=submit kind="primary" />
        </Form>
    }
    .into_any()
}
