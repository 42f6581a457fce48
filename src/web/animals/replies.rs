//! What a player can say at each step of a round or a lesson.

use leptos::prelude::*;

use super::Controller;
use crate::{
    games::animals::{
        Answer, Problem, Text,
        owl::{Awaited, Fact, Input, Prompt, Reply},
    },
    midend::words::t,
    present::animals::tidy_question,
    web::widgets::{Button, Field, Form, Group, Label, icons, live},
};

/// Steps of one kind share their controls, so the focus stays where it is.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Question,
    Guess,
    Name,
    More,
    Wording,
    Answer,
    Check,
    Dispute,
    Over,
}

#[derive(Clone, Copy)]
pub struct Replies {
    pub game: Controller,
    pub step: Memo<Awaited>,
    pub can_step_back: Signal<bool>,
    /// What is typed is kept under this name, so that a look elsewhere costs none of it.
    pub drafts: &'static str,
    /// Says whether the input was taken.
    pub send: Callback<Input, bool>,
}

impl Replies {
    pub fn view(self) -> AnyView {
        let kind = Memo::new(move |_| match *self.step.read() {
            Awaited::Prompt(Prompt::Ask(_)) => Kind::Question,
            Awaited::Prompt(Prompt::Guess(_)) => Kind::Guess,
            Awaited::Name => Kind::Name,
            Awaited::More { .. } => Kind::More,
            Awaited::Question { .. } => Kind::Wording,
            Awaited::Answer { .. } => Kind::Answer,
            Awaited::Check { .. } => Kind::Check,
            Awaited::Dispute(..) => Kind::Dispute,
            Awaited::Over(_) => Kind::Over,
        });
        let controls = move || {
            let kind = kind.get();
            untrack(|| self.controls(kind))
        };
        live(controls)
    }

    fn button(self, key: &'static str, kind: &'static str, input: Input) -> AnyView {
        // An answer is to one question: a second tap must not answer the next.
        let meaning = move || format!("{key} {}", self.subject());
        let on_press = move || _ = self.send.run(input.clone());
        view! { <Button label=t(key) kind meaning on_press /> }.into_any()
    }

    fn subject(self) -> String {
        match &*self.step.read() {
            Awaited::Prompt(Prompt::Ask(text) | Prompt::Guess(text))
            | Awaited::More { question: text, .. } => text.to_string(),
            Awaited::Dispute(_, dispute) => dispute.question.to_string(),
            _ => String::new(),
        }
    }

    fn controls(self, kind: Kind) -> AnyView {
        let game = self.game;
        let reply = move |reply: Reply, class: &'static str| {
            self.button(reply.key(), class, Input::Reply(reply))
        };
        let answers = move |yes: &'static str| {
            view! { <Group kind="answers">{reply(Reply::Yes, yes)}{reply(Reply::No, "")}</Group> }
                .into_any()
        };
        let main = match kind {
            Kind::Question | Kind::Guess | Kind::More => answers("primary"),
            // The focus rests on neither answer, so that Enter teaches nothing by accident.
            Kind::Answer => {
                view! { <div data-focus="" tabindex="-1">{answers("")}</div> }.into_any()
            }
            Kind::Name => self.entry("animal", "ask.animal", "teach.animal.example", name),
            Kind::Wording => {
                self.entry("question", "ask.question", "teach.question.example", wording)
            }
            Kind::Check => {
                let on_press = move || {
                    if self.send.run(Input::Confirm) {
                        game.screen.drop_drafts(self.drafts);
                    }
                };
                view! { <Button label=t("teach.submit") kind="primary" on_press /> }.into_any()
            }
            Kind::Dispute => return self.settling(),
            Kind::Over => return self.play_again("primary"),
        };
        let is_forgiving = move || !game.tally.get().is_classic;
        let unsure = move || {
            let may_doubt = kind == Kind::More || (kind == Kind::Question && is_forgiving());
            may_doubt.then(|| reply(Reply::Unsure, "")).into_any()
        };
        // Once a question is typed, a slip of the thumb must not throw the lesson away.
        let may_skip = matches!(kind, Kind::Name | Kind::More | Kind::Wording);
        let skip = (may_skip && !game.screen.has_dialog())
            .then(|| self.button("teach.skip", "quiet", Input::Skip));
        view! {
            <Group kind="row lesser">
                <Button
                    label=t("play.back")
                    icon=icons::UNDO
                    kind="quiet"
                    disabled=move || !self.can_step_back.get()
                    on_press=move || _ = self.send.run(Input::Back)
                />
                {live(unsure)}
                {skip}
            </Group>
            {main}
        }
        .into_any()
    }

    fn entry(
        self,
        field: &'static str,
        label: &'static str,
        example: &'static str,
        read: fn(Controller, &str) -> Result<Input, Problem>,
    ) -> AnyView {
        let game = self.game;
        let value = game.screen.draft(&format!("{} {field}", self.drafts), "");
        let submit = move || match read(game, &value.get()) {
            Ok(input) => _ = self.send.run(input),
            Err(problem) => game.refuse(&problem),
        };
        view! {
            <Form on_submit=submit>
                <div class="row entry" data-focus="">
                    <Field label=t(label) example=t(example) kind=if field == "question" { "bare sentence" } else { "bare" } value />
                    <Button label=t("teach.next") kind="primary" />
                </div>
            </Form>
        }
        .into_any()
    }

    fn settling(self) -> AnyView {
        let side = move |key: &'static str, fact: fn(Answer) -> Fact| {
            let on_press = move || {
                if let Awaited::Dispute(_, dispute) = self.step.get() {
                    self.send.run(Input::Settle(fact(dispute.said)));
                }
            };
            view! { <Button label=t(key) meaning=Label::from(move || self.subject()) on_press /> }
                .into_any()
        };
        view! {
            <div class="row sides" data-focus="" tabindex="-1">
                {side("dispute.mine", Fact::firm)}
                {side("dispute.yours", |said| Fact::firm(said.other()))}
                {side("fact.varies", |_| Fact::VARIES)}
            </div>
            {self.play_again("")}
        }
        .into_any()
    }

    fn play_again(self, kind: &'static str) -> AnyView {
        let on_press = move || {
            self.game.screen.drop_drafts(self.drafts);
            self.game.new_round();
        };
        view! { <Button label=t("play.again") kind deliberate=true on_press /> }.into_any()
    }
}

fn name(game: Controller, typed: &str) -> Result<Input, Problem> {
    let typed = Text::new(typed)?;
    let known = game.with_known(|it| it.animal_called(&typed, &game.messages.read()).cloned());
    Ok(Input::Name(known.unwrap_or(typed)))
}

fn wording(game: Controller, typed: &str) -> Result<Input, Problem> {
    let tidied = tidy_question(typed, &game.messages.read())?;
    Ok(Input::Question(
        game.with_known(|it| it.question_worded(&tidied).cloned()).unwrap_or(tidied),
    ))
}
