//! One page of records for all games.

use leptos::prelude::*;

use super::Games;
use crate::{
    midend::{Line, Stored, words::t},
    saves::diary::Diary,
    web::{
        midend::{Frame, Screen, now},
        widgets::{Group, live},
    },
};

fn days(diary: Diary) -> Vec<Line> {
    vec![
        (t("Streak").into(), diary.streak(now()).days.to_string()),
        (t("Longest streak").into(), diary.longest_streak().to_string()),
        (t("Games finished").into(), diary.finished().to_string()),
    ]
}

pub fn view(screen: Screen, games: Games) -> AnyView {
    let line =
        |(what, figures): Line| view! { <div><dt>{what}</dt><dd>{figures}</dd></div> }.into_any();
    let section = move |title: &'static str, route: &str, lines: Vec<Line>| {
        let lines = if lines.is_empty() {
            view! { <p class="small">{t("Nothing yet.")}</p> }.into_any()
        } else {
            view! { <dl>{lines.into_iter().map(line).collect_view()}</dl> }.into_any()
        };
        view! { <section><h2><a href=format!("#/{route}")>{title}</a></h2>{lines}</section> }
            .into_any()
    };
    let sections = move || {
        let stored = Stored(&|key| screen.store.read(|vault| vault.text(key)));
        let mut sections = vec![section(
            t("Today"),
            "today",
            stored.read(Diary::KEY).map(days).unwrap_or_default(),
        )];
        sections.extend(
            games.iter().map(|it| section(t(it.title), it.routes[0], (it.records)(stored))),
        );
        sections.into_any()
    };
    view! {
        <Frame screen title=t("Records") kind="text">
            <Group kind="page records">{live(sections)}</Group>
        </Frame>
    }
    .into_any()
}
