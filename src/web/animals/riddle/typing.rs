//! A question or a guess in the player's own words. Only a tap on what was understood costs a try.

use leptos::prelude::*;

use super::{super::zoo, Riddler};
use crate::{
    games::animals::owl::{Ideas, Listener, Prompt},
    midend::words::{fill, t},
    present::riddle::exchange,
    web::{
        platform::effect,
        widgets::{Field, Form, live, paragraph},
    },
};

/// A button, or the reason why it is not worth a try.
fn idea(it: Riddler, prompt: Prompt, kind: &'static str) -> AnyView {
    let messages = it.game.messages.read();
    let reason = it.with(|riddle, guesser| match (riddle.answered(guesser, &prompt), &prompt) {
        (Some(earlier), _) => {
            let (question, reply) = exchange(riddle, guesser, earlier, &messages);
            Some(fill("riddle.asked", &[&question, &reply]))
        }
        (None, Prompt::Guess(animal)) if !riddle.admits(guesser, &prompt) => {
            Some(fill("riddle.absent", &[&messages.with_article(animal)]))
        }
        _ => None,
    });
    reason.flatten().map_or_else(|| it.offer(prompt, kind), |reason| paragraph(&reason))
}

pub fn view(it: Riddler) -> AnyView {
    let screen = it.game.screen;
    let value = screen.draft("riddle", "");
    let listener = zoo::listener(move |book| it.with(|_, guesser| Listener::new(guesser, book)));
    let ideas: Memo<Option<Ideas>> = Memo::new(move |_| {
        let typed = Some(value.get()).filter(|typed| !typed.trim().is_empty())?;
        let mut ideas = listener.read().as_ref()?.hear(&typed);
        // An animal that is not on the wall is named only if nothing else was meant.
        let is_admitted = |prompt: &Prompt| {
            it.with(|riddle, guesser| riddle.admits(guesser, prompt)) == Some(true)
        };
        ideas.related.retain(is_admitted);
        if ideas.understood.iter().any(is_admitted) {
            ideas.understood.retain(is_admitted);
        }
        Some(ideas)
    });
    let results = move || {
        let (words, prompts, kind) = match ideas.get() {
            None => ("riddle.type", Vec::new(), ""),
            Some(ideas) if !ideas.understood.is_empty() => {
                ("riddle.heard", ideas.understood, "primary")
            }
            Some(ideas) if !ideas.related.is_empty() => ("riddle.related", ideas.related, ""),
            Some(_) => ("riddle.unknown", Vec::new(), ""),
        };
        let prompts: Vec<AnyView> =
            prompts.into_iter().map(|prompt| idea(it, prompt, kind)).collect();
        (paragraph(t(words)), prompts).into_any()
    };
    let submit = move || match ideas.get().filter(|ideas| *ideas != Ideas::default()) {
        Some(_) => screen.say(t("riddle.which")),
        None => screen.refuse(t("riddle.unknown")),
    };
    effect(move || value.with(|_| screen.hush()));
    view! {
        <Form on_submit=submit>
            <div data-focus="">
                <Field label=t("riddle.search") example=t("riddle.example") value />
            </div>
        </Form>
        <div class="ideas" aria-live="polite">{live(results)}</div>
    }
    .into_any()
}
