//! Watching a play. It is only pictures, so no game of the player's is touched.

use leptos::prelude::*;

use crate::{
    midend::{
        challenge::Replayed,
        words::{fill, t},
    },
    web::{
        midend::{Lasting, Screen},
        platform::{Job, sleep},
        widgets::{Button, Group, Label, icons},
    },
};

/// A whole game takes about so long, within these limits for one step.
const WHOLE_MS: u32 = 30_000;
const STEP_MS: (u32, u32) = (120, 900);

impl Lasting for Replayed {}

pub fn open(screen: Screen, name: &str, replayed: Replayed) {
    screen.open(fill("{0}: {1}", &[&name, &replayed.title]), replayed, player);
}

fn player(Replayed { steps, frame, .. }: Replayed) -> AnyView {
    let (step, playing) = (RwSignal::new(0_usize), Job::new());
    let pause = (WHOLE_MS / steps.max(1) as u32).clamp(STEP_MS.0, STEP_MS.1);
    let play = move || {
        if step.get_untracked() == steps {
            step.set(0);
        }
        playing.start(async move {
            while step.get_untracked() < steps {
                sleep(pause).await;
                step.update(|step| *step += 1);
            }
        });
    };
    let go = move |by: isize| {
        playing.cancel();
        step.update(|step| *step = step.saturating_add_signed(by).min(steps));
    };
    play();
    let place = Label::from(move || fill("{0} of {1}", &[&step.get(), &steps]));
    view! {
        <div class="frame" tabindex="0" role="group" aria-label=t("Table") inner_html=move || frame(step.get()) />
        <Group kind="row playback">
            <Button label=t("Earlier") icon=icons::BACK kind="icon" on_press=move || go(-1) />
            <p>{place}</p>
            <Button label=t("Later") icon=icons::NEXT kind="icon" on_press=move || go(1) />
            <Button
                label=move || if playing.is_running() { t("Stop") } else { t("Watch") }
                on_press=move || if untrack(|| playing.is_running()) { playing.cancel() } else { play() }
            />
        </Group>
    }
    .into_any()
}
