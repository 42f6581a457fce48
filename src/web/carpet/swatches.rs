use leptos::prelude::*;

use super::picture;
use crate::games::carpet::Colour;

/// A button for each colour. If there is a `chosen` signal, it marks one as pressed.
pub fn palette(on_pick: Callback<Colour>, chosen: Option<Signal<Option<Colour>>>) -> AnyView {
    let button = |colour: Colour| {
        let pressed =
            move || chosen.get().map(|it| if it == Some(colour) { "true" } else { "false" });
        view! {
            <button
                class="swatch"
                aria-label=colour.name()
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
        format!("Pattern: {}", colours().iter().map(|c| c.name()).collect::<Vec<&str>>().join(", "))
    };
    let squares = move || colours().into_iter().map(picture::swatch).collect::<String>();
    view! { <div class="pattern" role="img" aria-label=label inner_html=squares /> }.into_any()
}
