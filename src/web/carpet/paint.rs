//! The paint tab.

use leptos::prelude::*;

use super::{Controller, cloth::Cloth, swatches};
use crate::{
    games::{
        carpet::{Colour, Place},
        history::State,
    },
    midend::words::{fill, t},
    saves::carpet::lines_through,
    web::{
        midend::{Direction, UndoRedo},
        platform::effect,
        widgets::{Brush, Button, Group, icons},
    },
};

pub fn view(game: Controller, prompt: RwSignal<String>) -> AnyView {
    let Controller { screen, save, carpet, .. } = game;
    // With no colour in hand, a drag moves the carpet.
    let colour = RwSignal::new(Some(Colour::Red));
    effect(move || {
        prompt.set(match colour.get() {
            Some(colour) => fill("Tap or drag to paint {0}.", &[&t(colour.name())]),
            None => t("Drag to move the carpet. Choose a colour to paint again.").into(),
        });
    });
    let step = move |step: Direction| {
        screen.hush();
        save.play(|save| step.take(&mut save.game.0));
    };

    // The stroke under way is only shown. It becomes a move at its end, unless it was a pinch.
    let places: RwSignal<Vec<Option<Place>>> = RwSignal::default();
    let shown = Memo::new(move |_| {
        let mut carpet = carpet.get();
        for line in lines_through(&places.read(), colour.get().unwrap_or(Colour::Red)) {
            let Ok(()) = carpet.play(&line);
        }
        carpet
    });
    // Off the carpet there is no place, so the brush is lifted.
    let extend = move |to: Option<Place>| {
        if places.read().last().copied().flatten() != to {
            places.write().push(to);
        }
    };
    let finish = move |is_kept: bool| {
        let places = std::mem::take(&mut *places.write());
        if let Some(colour) = colour.get().filter(|_| is_kept && !places.is_empty()) {
            screen.hush();
            save.play(|save| {
                save.game.stroke(&places, colour);
                save.extras.is_painting = true;
            });
        }
    };
    let mut cloth = Cloth::new(screen, shown);
    let brush = Callback::new(move |brush: Brush| match brush {
        Brush::Down(point) | Brush::Moved(point) => extend(cloth.place_at(point)),
        Brush::Up => finish(true),
        Brush::Cancelled => finish(false),
    });
    cloth.brush = Signal::derive(move || colour.get().map(|_| brush));
    let on_tap = Callback::new(move |place: Place| {
        extend(Some(place));
        finish(true);
    });

    view! {
        <Group kind="stage">{cloth.view(on_tap)}</Group>
        <Group kind="controls">
            <Group kind="tools">
                <UndoRedo is_possible=move |step: Direction| step.is_possible(&save.read().game.0) take=step />
            </Group>
            <Group kind="palette">
                {swatches::palette(Callback::new(move |picked| colour.set(Some(picked))), Some(colour.into()))}
                <Button label=t("Move the carpet") icon=icons::MOVE kind="icon" pressed=move || colour.get().is_none() on_press=move || colour.set(None) />
            </Group>
        </Group>
    }
    .into_any()
}
