use leptos::prelude::*;

use super::Label;
use crate::web::platform::random;

/// The refusal that the status line shows, or nothing.
#[derive(Clone, Copy)]
pub struct Refusal(pub Signal<String>);

/// A phone's keyboard covers the status line, so a form repeats its own refusal above its fields.
#[component]
pub fn Form(#[prop(into)] on_submit: Callback<()>, children: Children) -> AnyView {
    let (refusal, own) = (use_context::<Refusal>(), RwSignal::new(String::new()));
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        on_submit.run(());
        own.try_set(refusal.and_then(|it| it.0.try_get_untracked()).unwrap_or_default());
    };
    let near = Label::from(move || {
        refusal.map(|it| it.0.get()).filter(|it| *it == *own.read()).unwrap_or_default()
    });
    view! { <form on:submit=submit><p class="by-field refusal" aria-hidden="true">{near}</p>{children()}</form> }.into_any()
}

/// A labelled text box. `kind` is `number`, `lines`, or `bare` for a hidden label, and says what is
/// typed, for a phone's capitals: `letters`, a `name`, or a `sentence`, which alone is autocorrected.
#[component]
pub fn Field(
    #[prop(into)] label: Label,
    value: RwSignal<String>,
    #[prop(optional)] kind: &'static str,
    #[prop(optional, into)] example: Label,
) -> AnyView {
    let edit = move |event: leptos::ev::Event| value.set(event_target_value(&event));
    let shown = move || value.get();
    let capitals = [("letters", "characters"), ("name", "words"), ("sentence", "sentences")];
    let capitals = capitals.into_iter().find(|it| kind.contains(it.0)).map_or("none", |it| it.1);
    let input = if kind == "lines" {
        view! { <textarea rows="4" spellcheck="false" autocapitalize="none" prop:value=shown on:input=edit /> }.into_any()
    } else {
        view! {
            <input
                dir="auto"
                autocomplete="off"
                autocapitalize=capitals
                inputmode=if kind == "number" { "numeric" } else { "text" }
                placeholder=example
                prop:value=shown
                on:input=edit
            />
        }
        .attr("autocorrect", if capitals == "sentences" { "on" } else { "off" })
        .into_any()
    };
    view! { <label class=format!("field {kind}")><span>{label}</span>{input}</label> }.into_any()
}

/// One of a few, by its index.
#[component]
pub fn Options(
    #[prop(into)] legend: Label,
    labels: Vec<Label>,
    chosen: RwSignal<usize>,
) -> AnyView {
    let group = random().to_string();
    let option = |(index, label): (usize, Label)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=group.clone()
                    prop:checked=move || chosen.get() == index
                    on:change=move |_| chosen.set(index)
                />
                {label}
            </label>
        }
        .into_any()
    };
    let options = labels.into_iter().enumerate().map(option).collect_view();
    view! { <fieldset class="options"><legend>{legend}</legend><div>{options}</div></fieldset> }
        .into_any()
}

#[component]
pub fn Toggle(#[prop(into)] label: Label, on: RwSignal<bool>) -> AnyView {
    view! {
        <label class="toggle">
            <input
                type="checkbox"
                prop:checked=move || on.get()
                on:change=move |event| on.set(event_target_checked(&event))
            />
            {label}
        </label>
    }
    .into_any()
}
