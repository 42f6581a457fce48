//! A day's page: its games, a way to share them, and the calendar.

use std::fmt::Write;

use leptos::prelude::*;

use super::Games;
use crate::{
    midend::{
        Day, dailies_of,
        words::{fill, t},
    },
    present::{home, today},
    saves::diary::Diary,
    web::{
        midend::{Frame, Screen, use_now},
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

pub fn view(screen: Screen, games: Games) -> AnyView {
    let (now, diary) = (use_now(), screen.store.diary());
    let asked = Memo::new(move |_| match screen.route.rest() {
        rest if rest.is_empty() => Ok(now.get().day),
        rest => now.get().day_in(&rest),
    });
    let day = Memo::new(move |_| asked.get().unwrap_or(now.get().day));
    effect(move || asked.get().map_or_else(|cause| screen.refuse(cause), |_| screen.hush()));

    let set = Memo::new(move |_| {
        let (dailies, day) = (dailies_of(games), day.get());
        let results: Vec<_> = dailies.iter().map(|it| diary.read().result(day, it.id)).collect();
        home::set(&dailies, &day.to_string(), &results)
    });
    let share = move || {
        let link = screen.route.link(&day.get().to_string());
        let text =
            format!("{}\n{link}", diary.peek().share(&dailies_of(games), day.get(), now.get()));
        screen.run_errand((screen, text), |(screen, text)| async move {
            if !files::share(&text).await {
                screen.copy(text, t("Copy this text"), t("Your day is copied."));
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
    let title =
        move || if now.get().day == day.get() { t("Today").into() } else { day.get().name() };
    view! {
        <Frame screen title rules=about() kind="text">
            <Group kind="page day">
                <div class="set" inner_html=move || set.get() />
                <Group kind="row entry">
                    <p>{Label::from(streak)}</p>
                    <Button label=t("Share") kind="primary" on_press=share />
                </Group>
                <Group kind="month">
                    {turn(t("Earlier month"), icons::BACK, -1)}
                    <h2>{Label::from(move || month.get().month_and_year())}</h2>
                    {turn(t("Later month"), icons::NEXT, 1)}
                </Group>
                <div class="calendar" inner_html=move || calendar(&diary.read(), dailies_of(games).len(), now.get().day, month.get(), day.get()) />
                <a class="button quiet" href="#/records">{t("Records")}</a>
            </Group>
        </Frame>
    }
    .into_any()
}

fn calendar(diary: &Diary, games: usize, today: Day, month: Day, shown: Day) -> String {
    let weekdays = t("Mo,Tu,We,Th,Fr,Sa,Su").split(',');
    let mut markup: String =
        weekdays.map(|name| format!("<i aria-hidden='true'>{}</i>", escape(name))).collect();
    for day in month.days_of_month() {
        let (number, finished) = (day.of_month(), diary.finished_on(day));
        let place =
            format!("style='grid-column:{};--done:{finished};--of:{games}'", day.weekday() + 1);
        let current = if day == shown { " aria-current='date'" } else { "" };
        let label = escape(&fill("{0}: {1} of {2} finished", &[&day.name(), &finished, &games]));
        let _ = if day <= today {
            write!(
                markup,
                "<a href='#/today/{day}' {place}{current}><span aria-hidden='true'>{number}</span><span class='unseen'>{label}</span></a>"
            )
        } else {
            write!(markup, "<i {place}>{number}</i>")
        };
    }
    markup
}
