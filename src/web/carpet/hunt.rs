//! The hunt tab.

use leptos::prelude::*;

use super::{Controller, cloth::Cloth, swatches};
use crate::{
    games::carpet::{Hunt, HuntSize, Place, Tap, TimedHunt},
    midend::words::{fill, t},
    present::{cues::Cue, minutes},
    saves::hunt::{HuntSave, KEY},
    web::{
        midend::{Screen, Slot, Stopwatch},
        platform::{random, today},
        widgets::{Banner, Button, Group, Options, Stats, confetti, prose},
    },
};

fn precisely(milliseconds: u32) -> String {
    format!("{}.{}", minutes(milliseconds), milliseconds / 100 % 10)
}

fn slot(screen: Screen) -> Slot<HuntSave> {
    screen.store.slot(KEY, HuntSave::default)
}

pub fn open_menu(screen: Screen) {
    screen.open(t("Your hunts"), move || {
        let about = t("A hunt that you leave for another waits here, with its clock stopped.");
        (prose(about), screen.shelf(slot(screen), || ())).into_any()
    });
}

pub fn view(game: Controller, prompt: RwSignal<String>) -> AnyView {
    let (screen, hunts) = (game.screen, slot(game.screen));
    let saved = Memo::new(move |_| (hunts.read().game.size, hunts.read().game.seed));
    // The hunt that was left to choose another. Any other that comes is shown.
    let left = RwSignal::new(Some(saved.get()).filter(|_| !hunts.peek().game.is_under_way()));
    Effect::new(move || {
        let saved = saved.get();
        if left.get_untracked().is_some_and(|left| left != saved) {
            left.set(None);
        }
    });
    let content = move || match saved.get() {
        which @ (size, Some(seed)) if left.get() != Some(which) => untrack(|| {
            game.stop_painting();
            let leave = Callback::new(move |()| left.set(Some(which)));
            hunting(screen, hunts, Hunt::new(size, seed), prompt, leave)
        }),
        _ => {
            prompt.set(t("Find every place where a pattern hides, against the clock.").into());
            untrack(|| choosing(screen, hunts, Callback::new(move |()| left.set(None))))
        }
    };
    content.into_any()
}

fn choosing(screen: Screen, hunts: Slot<HuntSave>, go_hunting: Callback<()>) -> AnyView {
    let chosen = RwSignal::new(hunts.peek().game.size as usize);
    let start = move |seed: u32| {
        let hunt = TimedHunt::new(HuntSize::ALL[chosen.get()], seed);
        let is_asked_for = |other: &TimedHunt| other.is_under_way() && other.is_same_hunt(&hunt);
        screen.displace(hunts, |hunts| hunts.resume_or_start(hunt.clone(), is_asked_for));
        go_hunting.run(());
    };
    let labels = HuntSize::ALL.iter().map(|size| t(size.name()).into()).collect();
    let best = |size: HuntSize| {
        let time = hunts.peek().extras.of(size).map_or("–".into(), precisely);
        (fill("{0}, {1}×{1}", &[&t(size.name()), &size.side()]), time)
    };
    let figures = Vec::from(HuntSize::ALL.map(best));
    let resume = (hunts.peek().game.is_under_way())
        .then(|| view! { <Button label=t("Back to the hunt") on_press=go_hunting /> });
    view! {
        <Group kind="stage felt">
            <Banner title=t("Best times") text=t("A wrong tap costs 5 seconds.") kind="middle">
                <Stats figures />
            </Banner>
        </Group>
        <Group kind="controls">
            <Options legend=t("Size") labels chosen />
            {resume}
            <Button label=t("Hunt of the day") on_press=move || start(today()) />
            <Button label=t("Start a hunt") kind="primary" on_press=move || start(random()) />
        </Group>
    }
    .into_any()
}

fn hunting(
    screen: Screen,
    hunts: Slot<HuntSave>,
    fresh: Hunt,
    prompt: RwSignal<String>,
    leave: Callback<()>,
) -> AnyView {
    let pattern = fresh.pattern().to_string();
    let hunt = Memo::new(move |_| hunts.read().game.hunt().unwrap_or_else(|| fresh.clone()));
    let is_over = Memo::new(move |_| hunt.read().still_hidden() == 0);
    let mut cloth = Cloth::new(screen, Memo::new(move |_| hunt.read().carpet().clone()));
    cloth.matches = Signal::derive(move || hunt.read().found().to_vec());
    Effect::new(move || {
        prompt.set(
            if is_over.get() {
                t("All found!")
            } else {
                t("Tap each place where the pattern hides.")
            }
            .into(),
        );
    });

    let (clock, this_hunt) = (Stopwatch::default(), hunts.peek().game.clone());
    let keep = Callback::new(move |reading: u32| {
        if hunts.peek().game.is_same_hunt(&this_hunt) {
            hunts.update(|hunts| hunts.game.note_elapsed(reading));
        }
    });
    // The clock belongs to this closure's run, so the end of the hunt stops it.
    let ending = move || {
        let is_over = is_over.get();
        untrack(|| {
            if !is_over {
                clock.run(Signal::derive(move || hunts.peek().game.elapsed_ms()), keep, true);
            }
            is_over.then(|| result(&hunts.peek())).into_any()
        })
    };
    let on_tap = Callback::new(move |place: Place| {
        let tap = hunts.play(|hunts| {
            hunts.game.note_elapsed(clock.reading().unwrap_or(0));
            hunts.game.tap(place, &mut hunts.extras)
        });
        match tap {
            Tap::Found(_) if is_over.get() => {
                screen.hush();
                screen.cue(Cue::Win);
            }
            Tap::Found(at) => {
                screen.cue(Cue::Gain);
                screen.say(fill("Found at {0}. {1} to go.", &[&at, &hunt.read().still_hidden()]))
            }
            Tap::Wrong => {
                cloth.missed.set(Some(place));
                screen.refuse(fill(
                    "Not at {0}: {1} seconds more.",
                    &[&place, &Hunt::PENALTY_SECONDS],
                ))
            }
            Tap::Idle => {}
        }
    });
    let figures = Signal::derive(move || {
        let (found, hidden) = (hunt.read().found().len(), hunt.read().still_hidden());
        vec![
            (t("Found").into(), fill("{0} of {1}", &[&found, &(found + hidden)])),
            (t("Time").into(), minutes(hunts.read().game.time_ms())),
        ]
    });
    let leave = move || {
        screen.hush();
        leave.run(());
    };
    view! {
        <Group kind="stage">{cloth.view(on_tap)} {ending}</Group>
        <Group kind="controls">
            <Group kind="row quarry">{swatches::pattern(pattern.into())} <Stats figures /></Group>
            <Button label=t("New hunt") kind="primary" on_press=leave />
        </Group>
    }
    .into_any()
}

fn result(HuntSave { game, extras, .. }: &HuntSave) -> AnyView {
    let (time, best) = (game.time_ms(), extras.of(game.size).unwrap_or_default());
    let text = match time <= best {
        true => fill("In {0}: your best time.", &[&precisely(time)]),
        false => fill("In {0}. Your best is {1}.", &[&precisely(time), &precisely(best)]),
    };
    view! { {confetti()} <Banner title=t("All found!") text kind="won" /> }.into_any()
}
