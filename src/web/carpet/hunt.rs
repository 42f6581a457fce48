//! The hunt tab.

use leptos::{ev, prelude::*};

use super::{Weaver, cloth::Cloth, swatches};
use crate::{
    games::carpet::{Hunt, HuntSize, Place, Tap},
    saves::carpet::Hunts,
    web::{
        platform::{Job, Slot, listen, now, random, sleep, today},
        widgets::{Banner, Button, Group, Options, Screen, Stats},
    },
};

fn minutes(milliseconds: u32) -> String {
    format!("{}:{:02}", milliseconds / 60_000, milliseconds / 1000 % 60)
}

fn precisely(milliseconds: u32) -> String {
    format!("{}.{}", minutes(milliseconds), milliseconds / 100 % 10)
}

/// Counts time only while the hunt can be seen.
#[derive(Clone, Copy)]
struct Clock {
    hunts: Slot<Hunts>,
    read_at: StoredValue<f64>,
}

impl Clock {
    fn start(hunts: Slot<Hunts>) -> Self {
        let (clock, ticking) = (Self { hunts, read_at: StoredValue::new(now()) }, Job::new());
        let run = move || match document().hidden() {
            true => ticking.cancel(),
            false => {
                clock.read_at.set_value(now());
                ticking.start(async move {
                    loop {
                        let into_second = hunts.peek().elapsed_ms % 1000;
                        sleep(1000 - into_second).await;
                        clock.tick();
                    }
                });
            }
        };
        run();
        listen(ev::visibilitychange, move |_| run());
        clock
    }

    fn tick(self) {
        let passed = now() - std::mem::replace(&mut *self.read_at.write_value(), now());
        self.hunts.update(|hunts| hunts.pass_time(passed.ceil() as u32));
    }
}

pub fn view(weaver: Weaver, prompt: RwSignal<String>) -> AnyView {
    let screen = weaver.screen;
    let hunts = screen.store.slot(Hunts::KEY, Hunts::default);
    let is_choosing = RwSignal::new(!hunts.peek().is_under_way());
    let which =
        Memo::new(move |_| (hunts.read().size, hunts.read().seed.filter(|_| !is_choosing.get())));
    let content = move || match which.get() {
        (size, Some(seed)) => {
            untrack(|| hunting(screen, hunts, Hunt::new(size, seed), prompt, is_choosing))
        }
        (_, None) => {
            prompt.set("Find every place where a pattern hides, against the clock.".into());
            untrack(|| choosing(screen, hunts, is_choosing))
        }
    };
    content.into_any()
}

fn choosing(screen: Screen, hunts: Slot<Hunts>, is_choosing: RwSignal<bool>) -> AnyView {
    let chosen = RwSignal::new(hunts.peek().size as usize);
    let start = move |seed: u32| {
        screen.hush();
        hunts.update(|hunts| hunts.start(HuntSize::ALL[chosen.get()], seed));
        is_choosing.set(false);
    };
    let labels = HuntSize::ALL.iter().map(|size| size.name().into()).collect();
    let best = |size: HuntSize| {
        let time = hunts.peek().best_ms(size).map_or("–".into(), precisely);
        (format!("{}, {1}×{1}", size.name(), size.side()), time)
    };
    let figures = Vec::from(HuntSize::ALL.map(best));
    let resume = hunts.peek().is_under_way().then(|| {
        view! { <Button label="Back to the hunt" on_press=move || is_choosing.set(false) /> }
    });
    view! {
        <Group kind="stage felt">
            <Banner title="Best times" text="A wrong tap costs 5 seconds." kind="middle">
                <Stats figures />
            </Banner>
        </Group>
        <Group kind="controls">
            <Options legend="Size" labels chosen />
            {resume}
            <Button label="Hunt of the day" on_press=move || start(today()) />
            <Button label="Start a hunt" kind="primary" on_press=move || start(random()) />
        </Group>
    }
    .into_any()
}

fn hunting(
    screen: Screen,
    hunts: Slot<Hunts>,
    fresh: Hunt,
    prompt: RwSignal<String>,
    is_choosing: RwSignal<bool>,
) -> AnyView {
    let pattern = fresh.pattern().to_string();
    let hunt = Memo::new(move |_| hunts.read().hunt().unwrap_or_else(|| fresh.clone()));
    let is_over = Memo::new(move |_| hunt.read().still_hidden() == 0);
    let mut cloth = Cloth::new(screen, Memo::new(move |_| hunt.read().carpet().clone()));
    cloth.matches = Signal::derive(move || hunt.read().found().to_vec());
    Effect::new(move || {
        prompt.set(
            if is_over.get() { "All found!" } else { "Tap each place where the pattern hides." }
                .into(),
        );
    });

    let clock: StoredValue<Option<Clock>> = StoredValue::default();
    // The clock belongs to this closure's run, so the end of the hunt stops it.
    let ending = move || {
        let is_over = is_over.get();
        untrack(|| {
            clock.set_value((!is_over).then(|| Clock::start(hunts)));
            is_over.then(|| result(&hunts.peek())).into_any()
        })
    };
    let on_tap = Callback::new(move |place: Place| {
        clock.get_value().inspect(|clock| clock.tick());
        match hunts.update(|hunts| hunts.tap(place)) {
            Tap::Found(_) if is_over.get() => screen.hush(),
            Tap::Found(at) => {
                screen.say(format!("Found at {at}. {} to go.", hunt.read().still_hidden()))
            }
            Tap::Wrong => {
                screen.refuse(format!("Not at {place}: {} seconds more.", Hunt::PENALTY_SECONDS))
            }
            Tap::Idle => {}
        }
    });
    let figures = Signal::derive(move || {
        let (found, hidden) = (hunt.read().found().len(), hunt.read().still_hidden());
        vec![
            ("Found".into(), format!("{found} of {}", found + hidden)),
            ("Time".into(), minutes(hunts.read().time_ms())),
        ]
    });
    let leave = move || {
        screen.hush();
        is_choosing.set(true);
    };
    view! {
        <Group kind="stage">{cloth.view(on_tap)} {ending}</Group>
        <Group kind="controls">
            <Group kind="row quarry">{swatches::pattern(pattern.into())} <Stats figures /></Group>
            <Button label="New hunt" kind="primary" on_press=leave />
        </Group>
    }
    .into_any()
}

fn result(hunts: &Hunts) -> AnyView {
    let (time, best) = (hunts.time_ms(), hunts.best_ms(hunts.size).unwrap_or_default());
    let text = match time <= best {
        true => format!("In {}: your best time.", precisely(time)),
        false => format!("In {}. Your best is {}.", precisely(time), precisely(best)),
    };
    view! { <Banner title="All found!" text kind="won" /> }.into_any()
}
