use leptos::prelude::*;

use super::picture;
use crate::{
    games::carpet::Colour,
    midend::words::{fill, t},
};

/// A button for each colour. If there is a `chosen` signal, it marks one as pressed.
pub fn palette(on_pick: Callback<Colour>, chosen: Option<Signal<Option<Colour>>>) -> AnyView {
    let button = |colour: Colour| {
        let pressed =
            move || chosen.get().map(|it| if it == Some(colour) { "true" } else { "false" });
        view! {
            <button
                class="swatch"
                aria-label=t(colour.name())
                aria-pressed=pressed
                inner_html=format!("{}<b aria-hidden='true'>{}</b>", picture::swatch(colour), colour.letter())
                on:click=move |_| on_pick.run(colour)
            />
        }
        .into_any()
    };
    Colour::ALL.into_iter().map(button).collect_view().into_any()
}

/// A 2×2, as far as its letters are known.
pub fn pattern(letters: Signal<String>) -> AnyView {
    let colours = move || {
        letters.read().chars().filter_map(Colour::from_letter).take(4).collect::<Vec<Colour>>()
    };
    let label = move || {
        let names: Vec<&str> = colours().iter().map(|colour| t(colour.name())).collect();
        fill("Pattern: {0}", &[&names.join(", ")])
    };
    let squares = move || colours().into_iter().map(picture::swatch).collect::<String>();
    view! { <div class="pattern" role="img" aria-label=label inner_html=squares /> }.into_any()
}
