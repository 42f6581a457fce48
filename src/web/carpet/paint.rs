//! The paint tab.

use leptos::prelude::*;

use super::{Weaver, cloth::Cloth, swatches};
use crate::{
    games::{
        carpet::{Carpet, Colour, Place, Stroke},
        history::{Entry, History},
    },
    web::widgets::{Brush, Button, Group, icons},
};

pub fn view(weaver: Weaver, prompt: RwSignal<String>) -> AnyView {
    let Weaver { screen, loom, carpet } = weaver;
    // With no colour in hand, a drag moves the carpet.
    let colour = RwSignal::new(Some(Colour::Red));
    Effect::new(move || {
        prompt.set(match colour.get() {
            Some(colour) => format!("Tap or drag to paint {}.", colour.name()),
            None => "Drag to move the carpet. Choose a colour to paint again.".into(),
        });
    });
    let travel = move |go: fn(&mut History<Carpet>)| {
        screen.hush();
        loom.update(|loom| go(&mut loom.carpet));
    };

    // Where the stroke under way has reached. It is one step of undo, and is saved at its end.
    let reached: StoredValue<Option<Place>> = StoredValue::default();
    let extend = move |to: Place| {
        let (Some(colour), from) = (colour.get(), reached.get_value()) else { return };
        if from != Some(to) {
            screen.hush();
            let mv = Stroke::Line { from: from.unwrap_or(to), to, colour };
            let Ok(()) = loom.sketch(|loom| loom.carpet.push(Entry { mv, joined: from.is_some() }));
            reached.set_value(Some(to));
        }
    };
    let finish = move |is_kept: bool| {
        if reached.write_value().take().is_some() {
            travel(if is_kept { |_| {} } else { History::undo });
        }
    };
    let mut cloth = Cloth::new(screen, carpet);
    let brush = Callback::new(move |brush: Brush| match brush {
        Brush::Down(point) | Brush::Moved(point) => {
            cloth.place_at(point).into_iter().for_each(extend)
        }
        Brush::Up => finish(true),
        Brush::Cancelled => finish(false),
    });
    cloth.brush = Signal::derive(move || colour.get().map(|_| brush));
    let on_tap = Callback::new(move |place: Place| {
        extend(place);
        finish(true);
    });

    view! {
        <Group kind="stage">{cloth.view(on_tap)}</Group>
        <Group kind="controls">
            <Group kind="tools">
                <Button label="Undo" icon=icons::UNDO kind="tool" disabled=move || !loom.read().carpet.can_undo() on_press=move || travel(History::undo) />
                <Button label="Redo" icon=icons::REDO kind="tool" disabled=move || !loom.read().carpet.can_redo() on_press=move || travel(History::redo) />
            </Group>
            <Group kind="palette">
                {swatches::palette(Callback::new(move |picked| colour.set(Some(picked))), Some(colour.into()))}
                <Button label="Move the carpet" icon=icons::MOVE kind="icon" pressed=move || colour.get().is_none() on_press=move || colour.set(None) />
            </Group>
        </Group>
    }
    .into_any()
}
