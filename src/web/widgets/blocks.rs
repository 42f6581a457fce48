//! Text and figures.

use leptos::prelude::*;

use super::{Label, live};
use crate::web::platform::after_paint;

pub fn heading(text: &str) -> AnyView {
    view! { <h3>{text.to_owned()}</h3> }.into_any()
}

pub fn paragraph(text: &str) -> AnyView {
    view! { <p>{text.to_owned()}</p> }.into_any()
}

/// A paragraph for each line, or a heading for one that starts with `#`.
pub fn prose(text: &str) -> AnyView {
    let block = |line: &str| line.strip_prefix("# ").map_or_else(|| paragraph(line), heading);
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
    // Each text is its own node, so that a new figure changes nothing else.
    let figures = after_paint(move || figures.get());
    let figure = move |index: usize| {
        let text = move |is_value: bool| {
            Label::from(move || {
                let figure = figures.read().get(index).cloned().unwrap_or_default();
                if is_value { figure.1 } else { figure.0 }
            })
        };
        let class = move || if lit.get().flatten() == Some(index) { "lit" } else { "" };
        view! { <div class=class><dt dir="auto">{text(false)}</dt><dd>{text(true)}</dd></div> }
            .into_any()
    };
    let count = Memo::new(move |_| figures.read().len());
    let figures = move || (0..count.get()).map(figure).collect_view().into_any();
    view! { <dl class="stats">{live(figures)}</dl> }.into_any()
}

/// A note that lies on the stage.
#[component]
pub fn Banner(
    title: &'static str,
    #[prop(into)] text: Label,
    #[prop(optional)] kind: &'static str,
    #[prop(optional)] children: Option<Children>,
) -> AnyView {
    view! {
        <section class=format!("banner {kind}")>
            <h2>{title}</h2>
            <p aria-live="polite">{text}</p>
            <div class="row">{children.map(|children| children())}</div>
        </section>
    }
    .into_any()
}

/// It falls behind whatever else is on its stage, so it never hides a result.
pub fn confetti() -> AnyView {
    // Multiples of unrelated numbers scatter each scrap's place, pace and start.
    let scrap = |n: u32| {
        format!(
            "<i style='--n:{n};--x:{};--pace:{};--wait:{}'></i>",
            n * 61 % 100,
            n * 7 % 11,
            n * 17 % 23
        )
    };
    let scraps: String = (0..60).map(scrap).collect();
    view! { <div class="confetti" aria-hidden="true" inner_html=scraps /> }.into_any()
}
