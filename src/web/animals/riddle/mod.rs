//! The tab in which the player guesses.

mod riddler;
mod typing;
mod wall;

use leptos::prelude::*;
use riddler::Riddler;
use wall::Wall;

use super::{Controller, owl, zoo};
use crate::{
    games::animals::{
        Text,
        owl::{Prompt, Verdict},
    },
    midend::{
        Day,
        words::{fill, plural, t},
    },
    present::{
        animals::{Mood, Speech},
        riddle::{Setup, speech},
        today::RIDDLE,
    },
    web::{
        platform::Job,
        widgets::{Button, Group, Label, icons, list, live, paragraph},
    },
};

pub fn view(game: Controller) -> AnyView {
    let (it, fetching) = (Riddler { game, slot: zoo::riddles(game) }, Job::new());
    fetching.start(it.begin(true));
    follow_links(it, fetching);
    let speech = Memo::new(move |_| {
        let speech = it.with(|riddle, guesser| speech(riddle, guesser, &game.messages.read()));
        speech.unwrap_or_else(|| Speech::new(Mood::Thinking, "", t("riddle.wait")))
    });
    let (verdict, wall) =
        (Memo::new(move |_| it.with(|riddle, _| riddle.verdict())), Wall::new(it));
    let earlier = move || {
        let mut lines = it.exchanges();
        if verdict.get() == Some(None) {
            // The latest is in the bubble.
            lines.pop();
        }
        lines
    };
    let caption = move |is_on_wall: bool| {
        Label::from(move || {
            let caption = it.with(|riddle, guesser| match riddle.verdict() {
                None if is_on_wall => fill("riddle.tries", &[&riddle.tries_left()]),
                None if !wall.is_up() => {
                    fill("riddle.left", &[&riddle.standing(guesser).len(), &riddle.tries_left()])
                }
                Some(_) if is_on_wall => t("riddle.so.far").into(),
                _ => String::new(),
            });
            caption.unwrap_or_default()
        })
    };
    // Either the riddle is over, or the zoo for it could not be fetched.
    let beginning = move |is_over: bool| {
        let label = t(if is_over { "play.again" } else { "riddle.retry" });
        let again = move || {
            view! { <Button label kind="primary" deliberate=true disabled=move || fetching.is_running() on_press=move || fetching.start(it.begin(!is_over)) /> }.into_any()
        };
        if is_over { game.screen.after_game(again) } else { again() }
    };
    let controls = move || match verdict.get() {
        Some(None) => untrack(|| asking(it, wall)),
        verdict => beginning(verdict.is_some()),
    };
    let is_found = Signal::derive(move || verdict.get() == Some(Some(Verdict::Found)));
    let below = (
        wall.view(
            caption(true),
            Callback::new(move |()| game.screen.open(t("riddle.so.far"), it, asked_so_far)),
        ),
        owl::party(is_found),
    )
        .into_any();
    view! {
        {owl::stage(game, speech, earlier, caption(false), below)}
        <Group kind="controls replies">{live(controls)}</Group>
    }
    .into_any()
}

fn asked_so_far(it: Riddler) -> AnyView {
    let lines = it.exchanges().into_iter().map(|(question, reply)| format!("{question} {reply}"));
    if lines.len() == 0 { paragraph(t("riddle.ask")) } else { list(lines) }
}

fn follow_links(it: Riddler, fetching: Job) {
    let screen = it.game.screen;
    let deal = move |day: Day| fetching.start(it.begin_day(day));
    let tries = |tries: u32| plural(tries, "1 try", "{0} tries");
    screen.drive_daily((RIDDLE, tries), "riddle/day/", deal, move || it.slot.read().game.attempt());
    screen.keep_plays(it.slot, move || {
        it.with_guesser(None, |zoo| it.slot.read().game.finished_play(zoo))?
    });
    for (prefix, has_wall) in [("riddle/seed/", false), ("riddle/wall/", true)] {
        screen.route.on_link(prefix, move |seed| match seed.parse() {
            Ok(seed) => fetching.start(it.begin_sent(Setup { seed, has_wall })),
            Err(_) => screen.refuse(t("This link is cut short or damaged.")),
        });
    }
}

fn asking(it: Riddler, wall: Wall) -> AnyView {
    let screen = it.game.screen;
    let give_up = move || {
        it.game.confirm("riddle.quit", t("riddle.quit.sure").into(), it.slot, |slot| {
            slot.update(|save| save.change(|riddle| riddle.is_given_up = true));
        });
    };
    let folds_by_hand = Memo::new(move |_| it.is_by_hand() && wall.is_up());
    let guess = move || {
        let on_press =
            move || if wall.is_guessing.get() { wall.let_go() } else { wall.is_guessing.set(true) };
        let button = || view! { <Button label=t("riddle.guess") icon=icons::HINT kind="tool" pressed=wall.is_guessing on_press /> };
        folds_by_hand.get().then(button).into_any()
    };
    let questions: Memo<Vec<Text>> =
        Memo::new(move |_| it.with(|riddle, guesser| riddle.offers(guesser)).unwrap_or_default());
    let offers = move || match (wall.chosen.get(), &wall.standing.read()[..]) {
        (Some(animal), _) => view! {
            {it.offer(Prompt::Guess(animal), "primary")}
            <Button label=t("cancel") on_press=move || wall.let_go() />
        }
        .into_any(),
        (None, _) if wall.is_guessing.get() => paragraph(t("riddle.tap")),
        (None, [last]) => it.offer(Prompt::Guess(last.clone()), "primary"),
        _ if questions.read().is_empty() => paragraph(t(match (wall.is_up(), it.is_by_hand()) {
            (true, true) => "riddle.guess.hand",
            (true, false) => "riddle.guess.now",
            (false, _) => "riddle.guess.typed",
        })),
        _ => questions
            .get()
            .into_iter()
            .map(|question| it.offer(Prompt::Ask(question), ""))
            .collect_view()
            .into_any(),
    };
    view! {
        <Group kind="asking">
            <Group kind="tools">
                <Button label=t("riddle.quit") icon=icons::EYE kind="tool" on_press=give_up />
                {live(guess)}
                <Button label=t("riddle.own") icon=icons::PENCIL kind="tool" on_press=move || screen.open(t("riddle.own"), it, typing::view) />
            </Group>
            <Group kind="offers">{live(offers)}</Group>
        </Group>
    }
    .into_any()
}
