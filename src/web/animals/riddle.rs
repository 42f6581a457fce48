//! The tab in which the player guesses.

use leptos::prelude::*;

use super::{Controller, owl, zoo};
use crate::{
    games::animals::owl::{Guesser, Ideas, Knowledge, MAX_QUESTIONS, Prompt, Riddle, Verdict},
    midend::Day,
    midend::words::{fill, plural, t},
    present::{
        animals::{Mood, Speech, asked, pictured},
        cues::Cue,
        today::{self, RIDDLE},
    },
    saves::animals::{OpenRiddle, RiddleSave},
    web::{
        midend::{Lasting, Slot},
        platform::{Job, effect, fresh_seed},
        widgets::{Button, Field, Form, Group, Label, confetti, icons, live},
    },
};

/// A tree with fewer animals makes no riddle, so the zoo's are used.
const ENOUGH_ANIMALS: usize = 10;
const OFFERS: usize = 3;
/// When so few animals fit, they are offered as guesses.
const FEW: usize = 4;
const RESULTS: usize = 12;

#[derive(Clone, Copy)]
struct Riddler {
    game: Controller,
    slot: Slot<RiddleSave>,
}

impl Lasting for Riddler {}

impl Riddler {
    fn source(self) -> Option<u32> {
        let is_enough = self.game.with_known(Knowledge::animal_count) >= ENOUGH_ANIMALS;
        is_enough.then(|| self.game.open.get().0)
    }

    fn with_guesser<T>(self, tree: Option<u32>, read: impl FnOnce(&Guesser) -> T) -> Option<T> {
        match tree {
            None => self.game.zoo.read().as_ref().map(read),
            Some(id) => (id == self.game.open.get().0).then(|| read(&self.game.guesser.read())),
        }
    }

    fn with<T>(self, read: impl FnOnce(&Riddle, &Guesser) -> T) -> Option<T> {
        let OpenRiddle { tree, riddle } = self.slot.read().game.clone();
        let riddle = riddle?;
        self.with_guesser(tree, |it| riddle.is_in(it).then(|| read(&riddle, it)))?
    }

    /// Takes up the riddle that was left, if `may_resume`, or else thinks of an animal.
    async fn begin(self, may_resume: bool) {
        let left =
            Some(self.slot.peek().game.clone()).filter(|it| may_resume && it.riddle.is_some());
        let needs_zoo = self.source().is_none() || left.is_some_and(|it| it.tree.is_none());
        if needs_zoo {
            zoo::prepare_for_riddles(self.game).await;
        }
        if may_resume && self.with(|_, _| ()).is_some() {
            return;
        }
        let tree = self.source();
        let Some(riddle) = self.with_guesser(tree, |it| Riddle::new(it, fresh_seed())) else {
            return;
        };
        self.slot.update(|save| {
            let shelved = save.shelf.iter().position(|it| may_resume && it.tree == tree);
            shelved.and_then(|index| save.bring_back(index).ok())
        });
        if !may_resume || self.with(|_, _| ()).is_none() {
            self.slot.update(|save| save.start(OpenRiddle { tree, riddle }));
        }
    }

    /// The day's animal is from the zoo that comes with the game, so it is the same for everyone.
    async fn begin_day(self, day: Day) {
        zoo::prepare_for_riddles(self.game).await;
        if let Some((riddle, par)) =
            self.with_guesser(None, |zoo| today::riddle(day, zoo)).flatten()
        {
            self.game.screen.dealt(RIDDLE, day, riddle.seed, Some(par));
            self.open(riddle);
        }
    }

    /// So is one that a friend has sent.
    async fn begin_sent(self, seed: u32) {
        zoo::prepare_for_riddles(self.game).await;
        self.with_guesser(None, |zoo| Riddle::new(zoo, seed))
            .flatten()
            .into_iter()
            .for_each(|it| self.open(it));
    }

    fn open(self, riddle: Riddle) {
        let (seed, animal) = (riddle.seed, riddle.animal.clone());
        let is_it = |open: &OpenRiddle| {
            open.tree.is_none()
                && open.riddle.as_ref().is_some_and(|it| it.seed == seed && it.animal == animal)
        };
        self.slot.update(|save| {
            save.resume_or_start(OpenRiddle { tree: None, riddle: Some(riddle) }, is_it)
        });
    }

    fn ask(self, prompt: Prompt) {
        self.game.screen.close();
        self.game.screen.drop_drafts("riddle");
        self.slot.play(|save| save.change(|riddle| riddle.ask(prompt)));
        let is_found = self.with(|riddle, _| riddle.verdict()) == Some(Some(Verdict::Found));
        self.game.screen.cue(if is_found { Cue::Win } else { Cue::Move });
    }

    fn offer(self, prompt: Prompt) -> AnyView {
        let messages = self.game.messages.read();
        let (label, kind) = match &prompt {
            Prompt::Ask(question) => (question.to_string(), ""),
            Prompt::Guess(animal) => (pictured(animal, &messages), "primary"),
        };
        view! { <Button label kind on_press=move || self.ask(prompt.clone()) /> }.into_any()
    }

    fn speech(self, riddle: &Riddle, guesser: &Guesser) -> Speech {
        let (messages, animal) = (self.game.messages.read(), &riddle.animal);
        let about = |key: &str| messages.fill(key, &[&messages.with_article(animal)]);
        match (riddle.verdict(), riddle.tries.last()) {
            (Some(Verdict::Found), _) => {
                let tries = messages.fill("riddle.took", &[&riddle.tries.len()]);
                Speech::new(Mood::Stumped, tries, about("riddle.found")).of(animal, &messages)
            }
            (Some(Verdict::NotFound), _) => {
                Speech::new(Mood::Gloating, "", about("riddle.lost")).of(animal, &messages)
            }
            (None, None) => Speech::new(
                Mood::Thinking,
                messages.get("riddle.start"),
                messages.get("riddle.ask"),
            ),
            (None, Some(last)) => Speech::new(
                Mood::Eager,
                asked(last, &messages),
                messages.get(riddle.reply(guesser, last).key()),
            ),
        }
    }

    fn offers(self, riddle: &Riddle, guesser: &Guesser, page: usize) -> AnyView {
        let (fitting, questions) = (riddle.fitting(guesser), riddle.useful_questions(guesser));
        let offers_guesses = fitting.len() <= FEW || questions.is_empty();
        let count = questions.len().min(if offers_guesses { 1 } else { OFFERS });
        let questions = (0..count).map(|n| questions[(page * count + n) % questions.len()].clone());
        let mut guesses: Vec<_> = fitting.into_iter().filter(|_| offers_guesses).collect();
        let turn = (page * FEW).checked_rem(guesses.len()).unwrap_or(0);
        guesses.rotate_left(turn);
        let guesses = guesses.into_iter().take(FEW).map(|name| self.offer(Prompt::Guess(name)));
        let questions = questions.map(|it| self.offer(Prompt::Ask(it))).collect_view();
        let guesses = guesses.collect_view();
        view! { {questions} <Group kind="row">{guesses}</Group> }.into_any()
    }

    fn search(self) -> AnyView {
        let game = self.game;
        let value = game.screen.draft("riddle", "");
        let ideas = move || {
            self.with(|_, guesser| Ideas::of(&value.read(), guesser, &game.messages.read()))
        };
        let results = move || {
            let found = ideas().into_iter().flat_map(|it| it.prompts).take(RESULTS);
            found.map(|it| self.offer(it)).collect_view().into_any()
        };
        let submit = move || match ideas() {
            Some(Ideas { prompts, is_sure: true }) => self.ask(prompts[0].clone()),
            Some(ideas) if !ideas.prompts.is_empty() => game.screen.say(t("riddle.which")),
            _ => game.screen.refuse(t("riddle.unknown")),
        };
        effect(move || value.with(|_| game.screen.hush()));
        view! {
            <Form on_submit=submit>
                <div data-focus="">
                    <Field label=t("riddle.search") example=t("riddle.example") value />
                </div>
            </Form>
            <Group kind="ideas">{live(results)}</Group>
        }
        .into_any()
    }
}

pub fn view(game: Controller) -> AnyView {
    let slot = zoo::riddles(game);
    let (it, fetching) = (Riddler { game, slot }, Job::new());
    fetching.start(it.begin(true));
    let deal = move |day: Day| fetching.start(it.begin_day(day));
    let tries = |tries: u32| plural(tries, "1 try", "{0} tries");
    game.screen
        .drive_daily((RIDDLE, tries), "riddle/day/", deal, move || slot.read().game.attempt());
    game.screen.keep_plays(slot, move || {
        it.with_guesser(None, |zoo| slot.read().game.finished_play(zoo))?
    });
    game.screen.route.on_link("riddle/seed/", move |seed| match seed.parse() {
        Ok(seed) => fetching.start(it.begin_sent(seed)),
        Err(_) => game.screen.refuse(t("This link is cut short or damaged.")),
    });
    let speech = Memo::new(move |_| {
        let speech = it.with(|riddle, guesser| it.speech(riddle, guesser));
        speech.unwrap_or_else(|| Speech::new(Mood::Thinking, "", t("riddle.wait")))
    });
    let verdict = Memo::new(move |_| it.with(|riddle, _| riddle.verdict()));
    let earlier = move || {
        let lines = it.with(|riddle, guesser| {
            let messages = game.messages.read();
            let shown = riddle.tries.len()
                - usize::from(riddle.verdict().is_none() && !riddle.tries.is_empty());
            let line = |prompt: &Prompt| {
                (asked(prompt, &messages), messages.get(riddle.reply(guesser, prompt).key()).into())
            };
            riddle.tries[..shown].iter().map(line).collect()
        });
        lines.unwrap_or_default()
    };
    let caption = move || {
        let record = slot.read().extras;
        let caption = it.with(|riddle, guesser| match riddle.verdict() {
            None => fill(
                "riddle.left",
                &[&riddle.fitting(guesser).len(), &(MAX_QUESTIONS - riddle.tries.len())],
            ),
            Some(_) => fill("play.score", &[&record.missed, &record.found]),
        });
        caption.unwrap_or_default()
    };
    let page = RwSignal::new(0_usize);
    let asking = move || {
        let give_up = move || {
            game.confirm("riddle.quit", t("riddle.quit.sure").into(), slot, |slot| {
                slot.update(|save| save.change(|riddle| riddle.is_given_up = true));
            });
        };
        let offers =
            move || it.with(|riddle, guesser| it.offers(riddle, guesser, page.get())).into_any();
        view! {
            <Group kind="tools">
                <Button label=t("riddle.quit") icon=icons::EYE kind="tool" on_press=give_up />
                <Button label=t("riddle.others") icon=icons::REDO kind="tool" on_press=move || page.update(|it| *it += 1) />
                <Button label=t("riddle.own") icon=icons::HINT kind="tool" on_press=move || game.screen.open(t("riddle.own"), it, Riddler::search) />
            </Group>
            <Group kind="offers">{live(offers)}</Group>
        }
        .into_any()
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
        Some(None) => asking(),
        verdict => beginning(verdict.is_some()),
    };
    effect(move || {
        drop(speech.read());
        page.set(0);
    });
    view! {
        {owl::stage(game, speech, earlier, Label::from(caption))}
        <Group kind="party">{live(move || (verdict.get() == Some(Some(Verdict::Found))).then(confetti).into_any())}</Group>
        <Group kind="controls replies">{live(controls)}</Group>
    }
    .into_any()
}
