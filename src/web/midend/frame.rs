//! What stands round every screen.

use leptos::prelude::*;

use super::{
    Screen, dialog,
    status::{Status, status_line},
};
use crate::{
    midend::words::t,
    web::{
        platform::effect,
        widgets::{Button, Group, Icon, Label, icons, prose},
    },
};

/// A screen's header, status line and dialog, around its `.stats`, `.stage` and `.controls`.
#[component]
pub fn Frame(
    screen: Screen,
    #[prop(into)] title: Label,
    /// Paragraphs, one a line.
    #[prop(optional, into)]
    rules: Option<Label>,
    /// The name and the route of the page that the arrow leads to, if not the home screen.
    #[prop(default = None)]
    up: Option<(&'static str, &'static str)>,
    #[prop(default = t("en"))] language: &'static str,
    /// What the status line shows when nothing has been said.
    #[prop(optional, into)]
    prompt: Label,
    #[prop(optional, into)] on_menu: Option<Callback<()>>,
    /// `cards` and `board` give the stage all the width. `text` is a page with no stage.
    #[prop(optional, into)]
    kind: Label,
    /// Paragraphs that follow the rules, where there is a keyboard.
    #[prop(optional)]
    keys: &'static str,
    /// What stands beside the title.
    #[prop(optional)]
    figures: Option<AnyView>,
    children: Children,
) -> AnyView {
    let tab_title = title.clone();
    effect(move || document().set_title(&format!("{} · Parlour", tab_title.get())));

    let (up_name, up_route) = up.unwrap_or((t("All games"), ""));
    let rules_button = rules.map(|rules| {
        let on_press = move || {
            screen.open(t("Rules"), (rules.get(), keys), |(rules, keys)| {
                view! { {prose(&rules)} <Group kind="keys">{prose(keys)}</Group> }.into_any()
            });
        };
        view! { <Button label=t("Rules") icon=icons::HELP kind="icon" on_press /> }
    });
    let menu_button = on_menu
        .map(|on_press| view! { <Button label=t("Menu") icon=icons::MENU kind="icon" on_press /> });
    let day = Label::from(move || screen.daily.get().map(|it| it.day.name()).unwrap_or_default());
    let goal = Label::from(move || screen.daily.get().map(|it| it.goal).unwrap_or_default());
    let status = Memo::new(move |_| match screen.status.get() {
        said if !said.text.is_empty() && screen.dialog.read().is_none() => said,
        _ => Status { text: prompt.get(), is_refusal: false },
    });

    view! {
        <main class=move || format!("screen {}", kind.get()) on:contextmenu=keep_menu_shut tabindex="-1" lang=language data-screen=untrack(|| screen.route.screen())>
            <header>
                <a class="button icon" href=format!("#/{up_route}")>
                    <Icon path=icons::BACK />
                    <span>{up_name}</span>
                </a>
                <h1 data-day=day data-goal=goal>{title}</h1>
                {figures}
                {rules_button}
                {menu_button}
            </header>
            {children()}
            {status_line(status.into())}
            <p class="unseen" aria-live="polite">{screen.announcement}</p>
            {dialog::view(screen)}
        </main>
    }
    .into_any()
}

/// A finger that rests on a game is about to move something.
fn keep_menu_shut(event: leptos::ev::MouseEvent) {
    let in_game = event_target::<web_sys::Element>(&event).closest(".felt, .viewport, button");
    if in_game.is_ok_and(|it| it.is_some()) {
        event.prevent_default();
    }
}

/// Links to the parts of a screen, each as the rest of its route and its label.
#[component]
pub fn Tabs(screen: Screen, tabs: Vec<(&'static str, Label)>) -> AnyView {
    let base = untrack(|| screen.route.screen());
    let link = |(rest, label): (&'static str, Label)| {
        let address = format!("#/{base}/{rest}").trim_end_matches('/').to_owned();
        let current = move || (screen.route.rest() == rest).then_some("page");
        view! { <a href=address aria-current=current on:click=move |_| screen.hush()>{label}</a> }
            .into_any()
    };
    // A day's game leads on to the next, and nowhere else.
    let is_hidden = move || screen.is_daily().then_some("");
    view! { <nav class="tabs" hidden=is_hidden>{tabs.into_iter().map(link).collect_view()}</nav> }
        .into_any()
}
