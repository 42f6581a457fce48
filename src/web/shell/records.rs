//! One page of records for all games.

use leptos::prelude::*;

use crate::{
    midend::words::t,
    saves::records::{Line, records},
    web::{
        midend::{Frame, FrameWords, Screen, now},
        widgets::{Group, live},
    },
};

pub fn view(screen: Screen) -> AnyView {
    let line =
        |(what, figures): Line| view! { <div><dt>{what}</dt><dd>{figures}</dd></div> }.into_any();
    let section = move |(title, route, lines): (&'static str, &str, Vec<Line>)| {
        let lines = match lines.is_empty() {
            true => view! { <p class="small">{t("Nothing yet.")}</p> }.into_any(),
            false => view! { <dl>{lines.into_iter().map(line).collect_view()}</dl> }.into_any(),
        };
        view! { <section><h2><a href=format!("#/{route}")>{title}</a></h2>{lines}</section> }
            .into_any()
    };
    let sections = move || {
        let sections = screen.store.read(|vault| records(&|key| vault.text(key), now()));
        sections.into_iter().map(section).collect_view().into_any()
    };
    view! {
        <Frame screen words=FrameWords::titled(t("Records"), "") kind="text">
            <Group kind="page records">{live(sections)}</Group>
        </Frame>
    }
    .into_any()
}
