//! Text and figures.

use leptos::prelude::*;

use super::Label;

/// Text as it may stand between the tags of markup.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

pub fn heading(text: &str) -> AnyView {
    view! { <h3>{text.to_owned()}</h3> }.into_any()
}

/// A paragraph for each line, or a heading for one that starts with `#`.
pub fn prose(text: &str) -> AnyView {
    let block = |line: &str| match line.strip_prefix("# ") {
        Some(text) => heading(text),
        None => view! { <p>{line.to_owned()}</p> }.into_any(),
    };
    text.lines().map(block).collect_view().into_any()
}

pub fn list(lines: impl IntoIterator<Item = String>) -> AnyView {
    let item = |line: String| view! { <li>{line}</li> }.into_any();
    view! { <ul class="lines">{lines.into_iter().map(item).collect_view()}</ul> }.into_any()
}

/// Labelled figures in a row. The one at `lit` stands out.
#[component]
pub fn Stats(
    #[prop(into)] figures: Signal<Vec<(String, String)>>,
    #[prop(optional, into)] lit: Option<Signal<Option<usize>>>,
) -> AnyView {
    let figure = move |(index, (label, value)): (usize, (String, String))| {
        let class = if lit.get().flatten() == Some(index) { "lit" } else { "" };
        view! { <div class=class><dt dir="auto">{label}</dt><dd>{value}</dd></div> }.into_any()
    };
    let figures =
        move || figures.get().into_iter().enumerate().map(figure).collect_view().into_any();
    view! { <dl class="stats">{figures}</dl> }.into_any()
}

/// A note that lies on the stage. A `won` one comes with confetti.
#[component]
pub fn Banner(
    title: &'static str,
    #[prop(into)] text: Label,
    #[prop(optional)] kind: &'static str,
    #[prop(optional)] children: Option<Children>,
) -> AnyView {
    let confetti = (kind == "won").then(|| {
        let scraps: String =
            (0..28).map(|n| format!("<i style='--n:{n};--m:{}'></i>", n * 11 % 7)).collect();
        view! { <div class="confetti" aria-hidden="true" inner_html=scraps /> }
    });
    view! {
        {confetti}
        <section class=format!("banner {kind}")>
            <h2>{title}</h2>
            <p aria-live="polite">{text}</p>
            <div class="row">{children.map(|children| children())}</div>
        </section>
    }
    .into_any()
}
