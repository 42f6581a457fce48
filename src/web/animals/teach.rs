//! The form that teaches an animal, in a round or at any branch.

use leptos::prelude::*;

use super::Controller;
use crate::{
    games::animals::{Answer, Branch, Edit, Problem, Text},
    web::widgets::{Button, Field, Form, Label, Options},
};

#[derive(Clone, Copy)]
struct Draft {
    animal: RwSignal<String>,
    question: RwSignal<String>,
    answer: RwSignal<usize>,
}

/// What is typed is kept under `name`, so that a look elsewhere costs none of it.
pub fn form(
    game: Controller,
    name: &str,
    at: Callback<(), Branch>,
    on_taught: Callback<()>,
) -> AnyView {
    let [animal, question, is_no] =
        ["animal", "question", "no"].map(|field| game.screen.draft(&format!("{name} {field}"), ""));
    let answer = RwSignal::new(usize::from(!is_no.read_untracked().is_empty()));
    Effect::new(move || is_no.set("n".repeat(answer.get())));
    let draft = Draft { animal, question, answer };
    // A name that it knows already, with the remark that says so. A second press teaches it.
    let pointed_out: RwSignal<Option<(String, String)>> = RwSignal::default();
    let remark =
        move || pointed_out.get().filter(|(name, _)| *name == draft.animal.get()).map(|(_, r)| r);
    let teach = move || -> Result<(), Problem> {
        let (animal, at) = (Text::new(&draft.animal.get())?, at.run(()));
        let known = game.with_tree(|tree| tree.already_knows(&animal, at, &game.messages.read()));
        if let (Some(known), None) = (known, remark()) {
            game.screen.hush();
            pointed_out.set(Some((draft.animal.get(), known.in_words(&game.messages.read()))));
            return Ok(());
        }
        let thanks = game.fill("teach.done", &[&game.messages.read().with_article(&animal)]);
        let (question, answer) =
            (Text::new(&draft.question.get())?, Answer::BOTH[draft.answer.get()]);
        if game.edit(Edit::Teach { at, animal, question, answer }) {
            draft.animal.set(String::new());
            draft.question.set(String::new());
            draft.answer.set(0);
            is_no.set(String::new());
            on_taught.run(());
            game.report(thanks);
        }
        Ok(())
    };
    let labels = Answer::BOTH.map(|answer| game.label(answer.key())).into();
    let submit =
        move || game.text(if remark().is_some() { "teach.anyway" } else { "teach.submit" });
    view! {
        <Form on_submit=move || teach().unwrap_or_else(|problem| game.refuse(&problem))>
            <Field label=game.label("ask.animal") example=game.label("teach.animal.example") value=draft.animal />
            <p class=move || if remark().is_some() { "remark" } else { "unseen" } role="alert">
                {Label::from(move || remark().unwrap_or_default())}
            </p>
            <Field label=game.label("ask.question") example=game.label("teach.question.example") value=draft.question />
            <Options legend=game.label("teach.answer") labels chosen=draft.answer />
            <Button label=submit kind="primary" />
        </Form>
    }
    .into_any()
}
