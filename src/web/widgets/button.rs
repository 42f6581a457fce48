use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

use super::Label;

#[component]
pub fn Icon(path: &'static str) -> impl IntoView {
    view! { <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg> }
}

/// `kind` is its classes: `primary`, `tool` (icon over label), `icon` (label hidden), `danger`.
#[component]
pub fn Button(
    #[prop(into)] label: Label,
    #[prop(optional)] icon: &'static str,
    #[prop(optional)] kind: &'static str,
    #[prop(optional, into)] disabled: Option<Signal<bool>>,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
    /// What a tap on it means to the guard against a second tap, if not what its label says.
    #[prop(optional, into)]
    meaning: Option<Label>,
    /// For one that comes up where a thumb may be drumming, and leaves the game that it was playing.
    #[prop(optional, into)]
    deliberate: Option<Signal<bool>>,
    /// Without one, it submits its form.
    #[prop(optional, into)]
    on_press: Option<Callback<()>>,
) -> AnyView {
    let title = if kind == "icon" { label.clone() } else { Label::default() };
    // aria-disabled keeps the focus on a button that its own press disables.
    view! {
        <button
            type=if on_press.is_some() { "button" } else { "submit" }
            class=kind
            title=title
            data-tap=meaning.map(IntoAttributeValue::into_attribute_value)
            data-deliberate=move || deliberate.get().filter(|&is| is).map(|_| "")
            aria-disabled=move || disabled.get().filter(|&is| is).map(|_| "true")
            aria-pressed=move || pressed.get().map(|is| if is { "true" } else { "false" })
            on:click=move |_| {
                if let Some(on_press) = on_press.filter(|_| disabled.get_untracked() != Some(true)) {
                    on_press.run(());
                }
            }
        >
            {(!icon.is_empty()).then(|| view! { <Icon path=icon /> })}
            <span>{label}</span>
        </button>
    }
    .into_any()
}

#[component]
pub fn FileButton(
    #[prop(into)] label: Label,
    accept: &'static str,
    on_file: Callback<File>,
) -> AnyView {
    let choose = move |event: leptos::ev::Event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_file.run(file);
        }
        // Lets the same file be chosen again, once it is mended.
        input.set_value("");
    };
    view! {
        <label class="button">
            <input type="file" class="unseen" accept=accept on:change=choose />
            {label}
        </label>
    }
    .into_any()
}

/// A box for layout.
#[component]
pub fn Group(kind: &'static str, children: Children) -> AnyView {
    view! { <div class=kind>{children()}</div> }.into_any()
}
