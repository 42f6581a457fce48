//! The hunt tab.

use leptos::prelude::*;

use super::{
    Controller,
    cloth::{Cloth, Purpose},
    swatches,
};
use crate::{
    games::carpet::{Hunt, HuntSize, Place, Tap, TimedHunt},
    midend::{
        Day,
        words::{fill, t},
    },
    present::{
        cues::Cue,
        minutes, precisely,
        today::{HUNT, hunt_par, hunt_size},
    },
    saves::hunt::{HuntSave, KEY, attempt, finished_play, play_so_far, read_setup},
    web::{
        midend::{Screen, Slot, Stopwatch, lazily},
        platform::{effect, random},
        settings,
        widgets::{Banner, Button, Group, Options, Stats, confetti, live, prose},
    },
};

fn slot(screen: Screen) -> Slot<HuntSave> {
    screen.store.slot(KEY, HuntSave::default)
}

pub fn open_menu(screen: Screen) {
    screen.open(t("Your hunts"), screen, |screen| lazily!(more, self::menu(screen: Screen)));
}

fn menu(screen: Screen) -> AnyView {
    let about = t("A hunt that you leave for another waits here, with its clock stopped.");
    (prose(about), settings::button(screen), screen.shelf(slot(screen), || ())).into_any()
}

pub fn view(game: Controller, prompt: RwSignal<String>) -> AnyView {
    let (screen, hunts) = (game.screen, slot(game.screen));
    let saved = Memo::new(move |_| (hunts.read().game.size, hunts.read().game.seed));
    // The hunt that was left to choose another. Any other that comes is shown.
    let left = RwSignal::new(Some(saved.get()).filter(|_| !hunts.peek().game.is_under_way()));
    effect(move || {
        let saved = saved.get();
        if left.get_untracked().is_some_and(|left| left != saved) {
            left.set(None);
        }
    });
    let deal = move |day: Day| {
        open_day(screen, hunts, day);
        left.set(None);
    };
    let open = move || attempt(&hunts.read().game).filter(|_| left.get().is_none());
    screen.drive_daily((HUNT, minutes), "hunt/day/", deal, open);
    screen.keep_plays(hunts, move || {
        finished_play(&hunts.read().game).filter(|_| left.get().is_none())
    });
    screen.route.on_link("hunt/seed/", move |setup| match read_setup(setup) {
        Some(mut hunt) => {
            hunt.is_replay = was_finished(screen, &hunt);
            open_hunt(screen, hunts, hunt);
            left.set(None);
        }
        None => screen.refuse(t("This link is cut short or damaged.")),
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
    live(content)
}

/// A day's hunt that is not waiting to be resumed has been seen, so it is only for practice.
fn open_day(screen: Screen, hunts: Slot<HuntSave>, day: Day) {
    let mut hunt = TimedHunt::new(hunt_size(day), day.number());
    hunt.is_replay =
        !screen.dealt(HUNT, day, day.number(), Some(hunt_par(day))) || was_finished(screen, &hunt);
    open_hunt(screen, hunts, hunt);
}

fn was_finished(screen: Screen, hunt: &TimedHunt) -> bool {
    play_so_far(hunt).is_some_and(|play| screen.store.plays().peek().like(&play).is_some())
}

fn open_hunt(screen: Screen, hunts: Slot<HuntSave>, hunt: TimedHunt) {
    let is_asked_for = |other: &TimedHunt| other.is_under_way() && other.is_same_hunt(&hunt);
    screen.displace(hunts, |hunts| hunts.resume_or_start(hunt.clone(), is_asked_for));
}

fn choosing(screen: Screen, hunts: Slot<HuntSave>, go_hunting: Callback<()>) -> AnyView {
    let chosen = RwSignal::new(hunts.peek().game.size as usize);
    let start = move || {
        screen.displace(hunts, |hunts| {
            hunts.start(TimedHunt::new(HuntSize::ALL[chosen.get()], random()))
        });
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
            <Group kind="grid">
                <a class="button" href="#/carpet/hunt/day/today">{t("Hunt of the day")}</a>
                <a class="button" href="#/carpet/race">{t("Race a friend")}</a>
            </Group>
            <Button label=t("Start a hunt") kind="primary" deliberate=true on_press=start />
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
    cloth.purpose = Purpose::Hunt;
    let is_ready = RwSignal::new(false);
    let has_begun = Memo::new(move |_| {
        is_ready.get() || hunts.read().game.elapsed_ms() > 0 || !hunts.read().game.taps().is_empty()
    });
    effect(move || {
        prompt.set(if is_over.get() {
            result(&hunts.peek())
        } else {
            t("Tap each place where the pattern hides.").into()
        });
    });

    let (clock, this_hunt) = (Stopwatch::default(), hunts.peek().game.clone());
    let keep = Callback::new(move |reading: u32| {
        if hunts.peek().game.is_same_hunt(&this_hunt) {
            hunts.update(|hunts| hunts.game.note_elapsed(reading));
        }
    });
    // The clock belongs to this effect's run, so the end of the hunt stops it, and so does a dialog.
    let is_running = Memo::new(move |_| has_begun.get() && !is_over.get() && !screen.is_covered());
    effect(move || {
        if is_running.get() {
            untrack(|| {
                clock.run(Signal::derive(move || hunts.peek().game.elapsed_ms()), keep, true)
            });
        }
    });
    let ending = move || is_over.get().then(confetti).into_any();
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
            Tap::Found(_) => {
                screen.cue(Cue::Gain);
                screen.say(fill("Found. {0} to go.", &[&hunt.read().still_hidden()]))
            }
            Tap::Wrong => {
                cloth.missed.set(Some(place));
                screen.refuse(fill("Not there: {0} seconds more.", &[&Hunt::PENALTY_SECONDS]))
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
    let new_hunt = move |kind: &'static str| {
        view! { <Button label=t("New hunt") kind deliberate=true on_press=leave /> }.into_any()
    };
    let stage = move || {
        if has_begun.get() {
            view! { <Group kind="stage">{untrack(|| cloth.view(on_tap))} {live(ending)}</Group> }
                .into_any()
        } else {
            view! {
            <Group kind="stage felt">
                <Banner title=t("Learn the pattern below") text=t("The clock starts when you see the carpet.") kind="middle">
                    <Button label=t("Ready") kind="primary" on_press=move || is_ready.set(true) />
                </Banner>
            </Group>
        }
        .into_any()
        }
    };
    let is_daily = Memo::new(move |_| screen.is_daily());
    let buttons = move || match (is_over.get(), is_daily.get()) {
        (true, _) => screen.after_game(move || new_hunt("primary")),
        (false, true) => ().into_any(),
        (false, false) => new_hunt(""),
    };
    view! {
        {live(stage)}
        <Group kind="controls">
            <Group kind="row quarry">{swatches::pattern(pattern.into())} <Stats figures /></Group>
            <Group kind="row afterwards">{live(buttons)}</Group>
        </Group>
    }
    .into_any()
}

fn result(HuntSave { game, extras, .. }: &HuntSave) -> String {
    let (time, best) = (game.time_ms(), extras.of(game.size).unwrap_or_default());
    if game.is_replay {
        fill("All found, in {0}. Only the first attempt counts.", &[&precisely(time)])
    } else if time <= best {
        fill("All found, in {0}: your best time!", &[&precisely(time)])
    } else {
        fill("All found, in {0}. Your best is {1}.", &[&precisely(time), &precisely(best)])
    }
}
