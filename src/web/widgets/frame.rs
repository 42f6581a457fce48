use leptos::{html, prelude::*};

use super::{Button, Icon, Label, Screen, icons, screen::Status};

/// The frame's own texts, which Animals takes from its messages.
#[derive(Clone)]
pub struct FrameWords {
    pub language: Label,
    pub title: Label,
    pub home: Label,
    pub rules: Label,
    pub close: Label,
    /// Paragraphs, one a line.
    pub rules_text: Label,
}

impl FrameWords {
    pub fn english(title: &'static str, rules_text: impl Into<Label>) -> Self {
        Self {
            language: "en".into(),
            title: title.into(),
            home: "All games".into(),
            rules: "Rules".into(),
            close: "Close".into(),
            rules_text: rules_text.into(),
        }
    }
}

/// A screen's header, status line and dialog, around its `.stats`, `.stage` and `.controls`.
#[component]
pub fn Frame(
    screen: Screen,
    words: FrameWords,
    /// What the status line shows when nothing has been said.
    #[prop(optional, into)]
    prompt: Label,
    #[prop(optional, into)] on_menu: Option<Callback<()>>,
    children: Children,
) -> AnyView {
    let FrameWords { language, title, home, rules, close, rules_text } = words;
    let tab_title = title.clone();
    Effect::new(move || document().set_title(&format!("{} · Parlour", tab_title.get())));

    let rules_button = (!untrack(|| rules_text.get()).is_empty()).then(|| {
        let label = rules.clone();
        let show = move || {
            let text = rules_text.clone();
            screen.open(rules.clone(), move || prose(&text.get()));
        };
        view! { <Button label icon=icons::HELP kind="icon" on_press=show /> }
    });
    let menu_button = on_menu
        .map(|on_press| view! { <Button label="Menu" icon=icons::MENU kind="icon" on_press /> });
    let status = Memo::new(move |_| match screen.status.get() {
        said if !said.text.is_empty() && screen.dialog.read().is_none() => said,
        _ => Status { text: prompt.get(), is_refusal: false },
    });

    view! {
        <main class="screen" tabindex="-1" lang=language data-screen=untrack(|| screen.route.screen())>
            <header>
                <a class="button icon" href="#/">
                    <Icon path=icons::BACK />
                    <span>{home}</span>
                </a>
                <h1>{title}</h1>
                {rules_button}
                {menu_button}
            </header>
            {children()}
            {status_line(status.into())}
            <p class="unseen" aria-live="polite">{screen.announcement}</p>
            {dialog(screen, close)}
        </main>
    }
    .into_any()
}

fn status_line(status: Signal<Status>) -> AnyView {
    let class = move || if status.read().is_refusal { "status refusal" } else { "status" };
    view! { <p class=class role="status">{move || status.get().text}</p> }.into_any()
}

/// One element serves every dialog, so the browser traps the focus and gives it back.
fn dialog(screen: Screen, close: Label) -> AnyView {
    let element = NodeRef::<html::Dialog>::new();
    Effect::new(move || match (element.get(), screen.dialog.read().is_some()) {
        (Some(element), true) if !element.open() => drop(element.show_modal()),
        (Some(element), false) => element.close(),
        _ => {}
    });
    let content = move || {
        screen.dialog.get().map(|dialog| {
            view! {
                <header>
                    <h2 id="dialog-title">{dialog.title}</h2>
                    <Button label=close.clone() icon=icons::CLOSE kind="icon" on_press=move || screen.close() />
                </header>
                <div class="sheet" tabindex="0">{untrack(|| (dialog.content)())}</div>
                {status_line(screen.status.into())}
            }
            .into_any()
        })
    };
    // The event comes late: by then another dialog may have been opened.
    let closed = move |_| {
        if element.get_untracked().is_some_and(|element| !element.open()) {
            screen.close();
        }
    };
    let on_backdrop = move |event: leptos::ev::MouseEvent| {
        if event.target() == event.current_target() {
            screen.close();
        }
    };
    view! {
        <dialog node_ref=element aria-labelledby="dialog-title" on:close=closed on:click=on_backdrop>
            {content}
        </dialog>
    }
    .into_any()
}

/// A paragraph for each line, or a heading for one that starts with `#`.
pub fn prose(text: &str) -> AnyView {
    let block = |line: &str| match line.strip_prefix("# ") {
        Some(heading) => view! { <h3>{heading.to_owned()}</h3> }.into_any(),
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
