use leptos::prelude::*;

use crate::{
    midend::words::t,
    saves::solitaire::NarcoticSettings,
    web::{
        midend::Slot,
        widgets::{Options, Toggle},
    },
};

const PAUSES_MS: [u16; 4] = [500, 180, 60, 5];

pub fn view(slot: Slot<NarcoticSettings>) -> AnyView {
    let now = *slot.peek();
    let (auto_stack, winnable_only) =
        (RwSignal::new(now.auto_stack), RwSignal::new(now.winnable_only));
    let speed = RwSignal::new(PAUSES_MS.iter().position(|&ms| ms == now.pause_ms).unwrap_or(1));
    Effect::new(move || {
        let chosen = NarcoticSettings {
            auto_stack: auto_stack.get(),
            winnable_only: winnable_only.get(),
            pause_ms: PAUSES_MS[speed.get()],
        };
        if chosen != *slot.peek() {
            slot.update(|settings| *settings = chosen);
        }
    });
    let labels = [t("Slow"), t("Steady"), t("Fast"), t("Blur")].map(Into::into).into();
    view! {
        <Toggle label=t("Stack pairs automatically") on=auto_stack />
        <Toggle label=t("Deal only games that can be won") on=winnable_only />
        <Options legend=t("Speed of automatic play") labels chosen=speed />
    }
    .into_any()
}
