//! The tab in which the owl guesses.

use leptos::prelude::*;

use super::{Controller, owl, replies::Replies, zoo};
use crate::{
    games::animals::owl::{
        Awaited, End, Knowledge, MAX_GUESSES, MAX_QUESTIONS, Prompt, guesses_in,
    },
    midend::words::{fill, t},
    present::animals::{Mood, Speech, asked, speech},
    web::widgets::{Button, Group, Label, live},
};

/// A chain can be thousands of questions long. Only so many of the latest are drawn.
const LINES_SHOWN: usize = 40;

pub fn view(game: Controller) -> AnyView {
    let is_new = Memo::new(move |_| game.is_new());
    let content = move || {
        let view = if is_new.get() { welcome } else { round };
        untrack(|| view(game))
    };
    live(content)
}

fn welcome(game: Controller) -> AnyView {
    let speech = Memo::new(move |_| Speech::new(Mood::Calm, t("owl.hello"), t("owl.offer")));
    let from_nothing = move || game.add_empty("library.first");
    view! {
        {owl::stage(game, speech, Vec::new, Label::default(), ().into_any())}
        <Group kind="controls">
            <Button label=t("play.nothing") on_press=from_nothing />
            <Button label=t("play.zoo") kind="primary" on_press=move || zoo::load(game) />
        </Group>
    }
    .into_any()
}

fn round(game: Controller) -> AnyView {
    let step = Memo::new(move |_| game.with_owl(None, |owl| owl.step(&game.talk.read())));
    let turns = move || game.with_owl(None, |owl| owl.turns(&game.talk.read()).to_vec());
    let speech = Memo::new(move |_| {
        let knows_any = game.with_known(Knowledge::animal_count) > 0;
        speech(&step.read(), &turns(), knows_any, &game.messages.read())
    });
    let earlier = move || {
        let (turns, messages) = (turns(), game.messages.read());
        let shown = &turns[turns.len().saturating_sub(LINES_SHOWN)..];
        shown
            .iter()
            .map(|(prompt, reply)| (asked(prompt, &messages), messages.get(reply.key()).into()))
            .collect()
    };
    let caption = move || {
        let turns = turns();
        let guesses = guesses_in(&turns);
        match *step.read() {
            _ if game.tally.get().is_classic => String::new(),
            Awaited::Prompt(Prompt::Ask(_)) => {
                fill("play.turn", &[&(turns.len() - guesses + 1), &MAX_QUESTIONS])
            }
            Awaited::Prompt(Prompt::Guess(_)) => {
                fill("play.guess", &[&(guesses + 1), &MAX_GUESSES])
            }
            _ => String::new(),
        }
    };
    let is_guessed = Memo::new(move |_| matches!(game.talk.read().end, Some(End::Guessed(_))));
    let replies = Replies {
        game,
        step,
        can_step_back: Signal::derive(move || game.talk.read().can_step_back()),
        drafts: "round",
        send: Callback::new(move |input| game.send(&step.get(), input)),
    };
    view! {
        {owl::stage(game, speech, earlier, caption.into(), owl::party(is_guessed.into()))}
        <Group kind="controls replies">{replies.view()}</Group>
    }
    .into_any()
}
