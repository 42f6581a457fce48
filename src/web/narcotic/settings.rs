use leptos::prelude::*;

use crate::{
    saves::solitaire::NarcoticSettings,
    web::{
        platform::Slot,
        widgets::{Options, Toggle},
    },
};

const SPEEDS: [(&str, u16); 4] = [("Slow", 500), ("Steady", 180), ("Fast", 60), ("Blur", 5)];

pub fn view(slot: Slot<NarcoticSettings>) -> AnyView {
    let now = *slot.peek();
    let (auto_stack, winnable_only) =
        (RwSignal::new(now.auto_stack), RwSignal::new(now.winnable_only));
    let speed = RwSignal::new(SPEEDS.iter().position(|&(_, ms)| ms == now.pause_ms).unwrap_or(1));
    Effect::new(move || {
        let chosen = NarcoticSettings {
            auto_stack: auto_stack.get(),
            winnable_only: winnable_only.get(),
            pause_ms: SPEEDS[speed.get()].1,
        };
        if chosen != *slot.peek() {
            slot.update(|settings| *settings = chosen);
        }
    });
    let labels = SPEEDS.iter().map(|&(label, _)| label.into()).collect();
    view! {
        <Toggle label="Stack pairs automatically" on=auto_stack />
        <Toggle label="Deal only games that can be won" on=winnable_only />
        <Options legend="Speed of automatic play" labels chosen=speed />
    }
    .into_any()
}
