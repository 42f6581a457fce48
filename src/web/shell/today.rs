//! A day's page: its games, a way to share them, and the calendar.

use std::fmt::Write;

use leptos::prelude::*;

use super::Games;
use crate::{
    midend::{
        Day,
        challenge::Challenge,
        dailies_of,
        words::{fill, plural, t},
    },
    present::{home, today},
    saves::diary::{Diary, MOST_STARS, Streak},
    web::{
        midend::{Frame, Lasting, Screen, now, sending, use_now},
        platform::{Job, effect, sleep},
        widgets::{Button, Group, Label, confetti, escape, icons, live},
    },
};

fn about() -> &'static str {
    t(
        "Each day has five short games, the same for everyone. They are gentle on Monday and hard on Saturday.\n\
    A win earns up to three stars, and what three take stands under the game’s title. Help costs a \
    star, and so does starting again or going back from a lost position.\n\
    Win any one to keep your streak. Every seven days earn a day of grace, up to two, which covers \
    a day that you miss. A game belongs to the day on which you began it, even if you finish after midnight.\n\
    The calendar opens past days. Their stars count, but do not mend a streak.",
    )
}

/// The route of the first game of the day that is `wanted`.
fn first_game(games: Games, day: Day, is_wanted: impl Fn(&str) -> bool) -> Option<String> {
    dailies_of(games).iter().find(|it| is_wanted(it.id)).map(|it| format!("{}{day}", it.route))
}

fn streak_words(Streak { days, grace }: Streak) -> String {
    match (days, grace) {
        (0, _) => t("Win one to begin a streak.").into(),
        (_, 0) => today::streak(days),
        _ => format!(
            "{} · {}",
            today::streak(days),
            plural(grace, "1 day of grace", "{0} days of grace")
        ),
    }
}

/// It keeps itself up to date.
fn time_until_tomorrow() -> Label {
    let tick = Trigger::new();
    Job::new().start(async move {
        loop {
            sleep(20_000).await;
            tick.notify();
        }
    });
    Label::from(move || {
        tick.track();
        let clock = js_sys::Date::new_0();
        let (year, month, day) =
            (clock.get_full_year(), clock.get_month() as i32, clock.get_date() as i32);
        let midnight = js_sys::Date::new_with_year_month_day(year, month, day + 1);
        let minutes = ((midnight.get_time() - clock.get_time()) / 60_000.0).ceil() as u32;
        fill("New games in {0} h {1} min", &[&(minutes / 60), &(minutes % 60)])
    })
}

impl Lasting for Day {}
impl Lasting for Games {}

/// The grid goes with a link that challenges the friend to the same games.
fn share(screen: Screen, games: Games, day: Day) {
    if screen.store.plays().peek().of_day(day).is_empty() {
        let words = fill("Parlour, {0}", &[&day.name()]);
        return screen.send(t("Share"), words, format!("today/{day}"));
    }
    screen.open(t("Challenge a friend"), (screen, games, day), |(screen, games, day)| {
        let words = screen.store.diary().peek().share(&dailies_of(games), day, now());
        let mut plays = screen.store.plays().peek().of_day(day);
        plays.truncate(dailies_of(games).len());
        sending::signed(screen, words, plays, move |sender| Challenge {
            day: Some(day),
            sender,
            friend: None,
        })
    });
}

/// Links to the challenges that have come for a day.
fn challenges(screen: Screen, day: Day) -> AnyView {
    let link = |link: &str| {
        let label = super::challenge::title(&Challenge::read(link).ok()?);
        Some(view! { <a class="button" href=format!("#/challenge/{link}")>{label}</a> })
    };
    screen.store.plays().read().challenges_of(day).filter_map(link).collect_view().into_any()
}

/// The day's stars and its main button: Next while there is a game to play, and then Share.
fn standing(
    screen: Screen,
    games: Games,
    day: Day,
    is_today: bool,
    has_just_ended: bool,
) -> AnyView {
    let diary = screen.store.diary();
    let next = first_game(games, day, |game| diary.read().result(day, game).is_none());
    let (stars, most) = (diary.read().stars_on(day), MOST_STARS * dailies_of(games).len() as u32);
    let (streak, on_press) =
        (streak_words(diary.read().streak(now())), move || share(screen, games, day));
    let Some(next) = next else {
        return view! {
            <section class="day-card">
                {has_just_ended.then(confetti)}
                <h2>{fill("{0} of {1} stars", &[&stars, &most])}</h2>
                <p>{streak}</p>
                {is_today.then(|| view! { <p class="small">{time_until_tomorrow()}</p> })}
                <Button label=t("Share") kind="primary" deliberate=true on_press />
            </section>
        }
        .into_any();
    };
    let label = if stars == 0 { t("Play") } else { t("Next") };
    view! {
        <Group kind="row entry">
            <p>{streak}</p>
            <Button label=t("Share") on_press />
            <a class="button primary" data-deliberate="" href=format!("#/{next}")>{label}</a>
        </Group>
    }
    .into_any()
}

pub fn view(screen: Screen, games: Games) -> AnyView {
    let (now, diary) = (use_now(), screen.store.diary());
    let asked = Memo::new(move |_| match screen.route.rest().trim_end_matches("/next") {
        "" => Ok(now.get().day),
        date => now.get().day_in(date),
    });
    let day = Memo::new(move |_| asked.get().unwrap_or(now.get().day));
    effect(move || asked.get().map_or_else(|cause| screen.refuse(cause), |_| screen.hush()));
    // A game that was opened and left is passed over, so that Next never leads back to it.
    let has_come_from_a_game = untrack(|| screen.route.rest().ends_with("/next"));
    effect(move || {
        if screen.route.rest().ends_with("/next") {
            let day = day.get_untracked();
            let next = first_game(games, day, |game| !diary.peek().is_dealt(day, game));
            screen.route.go(&next.unwrap_or(format!("today/{day}")));
        }
    });

    let set = Memo::new(move |_| {
        let (dailies, day) = (dailies_of(games), day.get());
        let stars: Vec<Option<u32>> =
            dailies.iter().map(|it| diary.read().stars(day, it.id)).collect();
        home::set(&dailies, Some(day), &day.to_string(), &stars)
    });
    let month_title =
        move |month: Day| match month.days_of_month().map(|day| diary.read().stars_on(day)).sum() {
            0_u32 => month.month_and_year(),
            stars => format!("{} · {stars} ★", month.month_and_year()),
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
                {live(move || standing(screen, games, day.get(), day.get() == now.get().day, has_come_from_a_game))}
                {live(move || challenges(screen, day.get()))}
                <Group kind="month">
                    {turn(t("Earlier month"), icons::BACK, -1)}
                    <h2>{Label::from(move || month_title(month.get()))}</h2>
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
        let (number, stars, most) =
            (day.of_month(), diary.stars_on(day), MOST_STARS * games as u32);
        let place = format!("style='grid-column:{};--done:{stars};--of:{most}'", day.weekday() + 1);
        let current = if day == shown { " aria-current='date'" } else { "" };
        let label = escape(&fill("{0}: {1} of {2} stars", &[&day.name(), &stars, &most]));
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
