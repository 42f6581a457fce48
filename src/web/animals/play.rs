//! The tab in which the owl guesses.

use leptos::prelude::*;

use super::{Controller, owl, replies::Replies, setting, zoo};
use crate::{
    games::animals::owl::{
        Awaited, End, Knowledge, MAX_GUESSES, MAX_QUESTIONS, Prompt, guesses_in,
    },
    midend::words::{fill, t},
    present::animals::{Mood, Speech, asked, speech},
    web::{
        midend::lazily,
        platform::voice,
        settings::bound,
        widgets::{Button, Group, Label, Options, Toggle, confetti, live, prose},
    },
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
        {owl::stage(game, speech, Vec::new, Label::default())}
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
        {owl::stage(game, speech, earlier, caption.into())}
        <Group kind="party">{live(move || is_guessed.get().then(confetti).into_any())}</Group>
        <Group kind="controls replies">{replies.view()}</Group>
    }
    .into_any()
}

pub fn open_menu(game: Controller) {
    // This starts the browser listing its voices.
    voice::find(t("language"));
    game.screen.open(t("menu"), game, |game| lazily!(more, self::menu(game: Controller)));
}

fn menu(game: Controller) -> AnyView {
    let choose = Callback::new(move |way: usize| game.change_tally(|it| it.is_classic = way == 1));
    let chosen = bound(Signal::derive(move || game.tally.get().is_classic.into()), choose);
    let language = t("language");
    let read_aloud = Callback::new(move |on: bool| {
        game.change_tally(|it| it.reads_aloud = on);
        match (on, voice::find(language)) {
            (true, Some(_)) => voice::speak(t("owl.hello"), language),
            (true, None) => game.screen.refuse(t("voice.none")),
            (false, _) => game.screen.hush(),
        }
    });
    let on = bound(Signal::derive(move || game.tally.get().reads_aloud), read_aloud);
    let labels = ["way.forgiving", "way.classic"].map(|key| t(key).into()).into();
    let reset = move || {
        game.confirm("score.reset", game.score(), game, |game| {
            game.change_tally(|it| (it.guessed, it.stumped) = (0, 0))
        });
    };
    view! {
        <Options legend=t("way") labels chosen />
        {prose(t("way.help"))}
        <Toggle label=t("voice") on />
        <Button label=t("riddle.send") on_press=move || game.screen.open(t("riddle.send"), game, setting::view) />
        <Button label=t("score.reset") on_press=reset />
    }
    .into_any()
}
