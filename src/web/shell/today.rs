//! A day's page: its five games, a way to share them, and the calendar.

use std::fmt::Write;

use leptos::{html, prelude::*};
use web_sys::Element;

use super::home::{TILES, all, translate};
use crate::{
    midend::{
        Day,
        words::{fill, t},
    },
    present::today::{self, Daily, Outcome},
    saves::diary::Diary,
    web::{
        midend::{Frame, FrameWords, Screen, use_now},
        platform::{effect, files},
        widgets::{Button, Group, Label, escape, icons},
    },
};

fn about() -> &'static str {
    t("Each day has five short games, the same for everyone. Only your first attempt counts.\n\
    Finish any one to keep your streak. A game belongs to the day on which you began it, even if \
    you finish after midnight.\n\
    The calendar opens past days. Their games are ticked, but do not mend a streak.")
}

/// Fills in the five links of a `.set`, which stand in the order of [`Daily::ALL`].
pub(super) fn show_results(root: &Element, diary: &Diary, day: Day) {
    for (link, game) in all(root, ".set a").zip(Daily::ALL) {
        let outcome = diary.result(day, game);
        link.set_class_name(
            outcome.map_or("", |it| if it == Outcome::Missed { "missed-it" } else { "ticked" }),
        );
        let result = outcome.map(|outcome| game.result(outcome));
        all(&link, "small").for_each(|it| it.set_text_content(result.as_deref()));
    }
}

pub fn view(screen: Screen) -> AnyView {
    let (now, diary) = (use_now(), screen.store.diary());
    let asked = Memo::new(move |_| match screen.route.rest() {
        rest if rest.is_empty() => Ok(now.get().day),
        rest => now.get().day_in(&rest),
    });
    let day = Memo::new(move |_| asked.get().unwrap_or(now.get().day));
    effect(move || asked.get().map_or_else(|cause| screen.refuse(cause), |_| screen.hush()));

    let set = NodeRef::<html::Div>::new();
    let links =
        TILES.split_once("<div class=\"set\">").and_then(|(_, rest)| rest.split("</div>").next());
    set.on_load(|set| translate(&set));
    effect(move || {
        let Some(set) = set.get() else { return };
        show_results(&set, &diary.read(), day.get());
        for (link, game) in all(&set, "a").zip(Daily::ALL) {
            let _ = link.set_attribute("href", &format!("#/{}{}", game.route(), day.get()));
        }
    });
    let share = move || {
        let link = screen.route.link(&day.get().to_string());
        let text = format!("{}\n{link}", diary.peek().share(day.get(), now.get()));
        screen.run_errand((screen, text), |(screen, text)| async move {
            if !files::share(&text).await {
                screen.copy(text, t("Copy this text").into(), t("Your day is copied.").into());
            }
        });
    };
    let streak = move || match diary.read().streak(now.get()) {
        0 => t("Finish one to begin a streak.").into(),
        days => today::streak(days),
    };

    let month = RwSignal::new(day.get_untracked());
    effect(move || month.set(day.get()));
    let turned =
        move |months: i32| month.get().months_on(months).filter(|&first| first <= now.get().day);
    let turn = move |label: &'static str, icon: &'static str, months: i32| {
        let on_press = move || month.set(turned(months).unwrap_or(month.get()));
        view! { <Button label icon kind="icon" disabled=move || turned(months).is_none() on_press /> }
    };
    let words = FrameWords {
        title: (move || {
            if now.get().day == day.get() { t("Today").into() } else { day.get().name() }
        })
        .into(),
        ..FrameWords::titled("", about())
    };
    view! {
        <Frame screen words kind="text">
            <Group kind="page day">
                <div class="set" node_ref=set inner_html=links />
                <Group kind="row entry">
                    <p>{Label::from(streak)}</p>
                    <Button label=t("Share") kind="primary" on_press=share />
                </Group>
                <Group kind="month">
                    {turn(t("Earlier month"), icons::BACK, -1)}
                    <h2>{Label::from(move || month.get().month_and_year())}</h2>
                    {turn(t("Later month"), icons::NEXT, 1)}
                </Group>
                <div class="calendar" inner_html=move || calendar(&diary.read(), now.get().day, month.get(), day.get()) />
                <a class="button quiet" href="#/records">{t("Records")}</a>
            </Group>
        </Frame>
    }
    .into_any()
}

fn calendar(diary: &Diary, today: Day, month: Day, shown: Day) -> String {
    let weekdays = t("Mo,Tu,We,Th,Fr,Sa,Su").split(',');
    let mut markup: String =
        weekdays.map(|name| format!("<i aria-hidden='true'>{}</i>", escape(name))).collect();
    for day in month.days_of_month() {
        let (number, finished) = (day.of_month(), diary.finished_on(day));
        let place = format!("style='grid-column:{};--done:{finished}'", day.weekday() + 1);
        let current = if day == shown { " aria-current='date'" } else { "" };
        let label = escape(&fill("{0}: {1} of 5 finished", &[&day.name(), &finished]));
        let _ = match day <= today {
            true => write!(
                markup,
                "<a href='#/today/{day}' {place}{current}><span aria-hidden='true'>{number}</span><span class='unseen'>{label}</span></a>"
            ),
            false => write!(markup, "<i {place}>{number}</i>"),
        };
    }
    markup
}
