//! Two people hunt at once, each on a copy of the carpet that faces them.

use std::cmp::Ordering;

use leptos::{ev, prelude::*};
use web_sys::Element;

use super::{picture, swatches};
use crate::{
    games::carpet::{HuntSize, Place, Tap, race::Race},
    midend::words::{fill, t},
    present::cues::Cue,
    web::{
        midend::Screen,
        platform::random,
        widgets::{Banner, Button, Group, live},
    },
};

pub fn view(screen: Screen, prompt: RwSignal<String>) -> AnyView {
    prompt.set(String::new());
    let race: RwSignal<Race> = RwSignal::new(Race::new(random()));
    let has_begun = RwSignal::new(false);
    let is_over = Memo::new(move |_| race.read().outcome(0).is_some());
    let begin = move || {
        race.set(Race::new(random()));
        has_begun.set(true);
    };
    let content = move || {
        if has_begun.get() {
            (lane(screen, race, 1), lane(screen, race, 0)).into_any()
        } else {
            view! {
            <Banner title=t("A race for two") text=t("Lay the phone between you. The first to tap a hiding place wins its point, and a wrong tap costs one.") kind="middle">
                <Button label=t("Ready") kind="primary" deliberate=true on_press=begin />
            </Banner>
        }
        .into_any()
        }
    };
    let again = move || {
        is_over.get().then(|| view! { <Button label=t("Race again") kind="primary again" deliberate=true on_press=begin /> }).into_any()
    };
    view! {
        <Group kind="stage felt race">{live(content)} {live(again)}</Group>
    }
    .into_any()
}

fn lane(screen: Screen, race: RwSignal<Race>, player: usize) -> AnyView {
    let side = HuntSize::Small.side();
    let drawn = move || {
        let race = race.read();
        let (finds, woven) =
            (race.hunt.found(), picture::woven(race.hunt.carpet(), &(0..side, 0..side)));
        let rings = picture::rings(finds.iter().copied());
        let tag = |(&place, &finder): (&Place, &usize)| {
            picture::tag(place, finder + 1, ["", "second"][finder])
        };
        let tags: String = finds.iter().zip(&race.finders).map(tag).collect();
        format!(
            "<svg viewBox='0 0 {side} {side}'>{woven}<g class='rings' transform='scale(.01)'>\
             <path d='{rings}'/><path class='bright' d='{rings}'/></g>{tags}</svg>"
        )
    };
    // Not a click, which a browser drops while the other player's finger is down.
    let tap = move |event: ev::PointerEvent| {
        let pixels = event_target::<Element>(&event).client_width().max(1) as usize;
        let along = |offset: i32| (offset.max(0) as usize * side / pixels).min(side - 1);
        let square = Place { x: along(event.offset_x()), y: along(event.offset_y()) };
        let tap = race.write().tap(player, square);
        match tap {
            Tap::Found(_) if race.read().outcome(player).is_some() => screen.cue(Cue::Win),
            Tap::Found(_) => screen.cue(Cue::Gain),
            Tap::Wrong => screen.cue(Cue::Move),
            Tap::Idle => {}
        }
    };
    let standing = move || match race.read().outcome(player) {
        Some(Ordering::Greater) => t("You win!").into(),
        Some(Ordering::Equal) => t("A draw").into(),
        _ => fill("Player {0}", &[&(player + 1)]),
    };
    view! {
        <div class="lane">
            <div class="track" role="img" aria-label=t("Carpet") inner_html=drawn on:pointerdown=tap />
            <Group kind="tally">
                {swatches::pattern(Signal::derive(move || race.read().hunt.pattern().to_string()))}
                <b>{move || race.read().points[player].to_string()}</b>
                <p aria-live="polite">{standing}</p>
            </Group>
        </div>
    }
    .into_any()
}
