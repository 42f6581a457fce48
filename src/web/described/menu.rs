//! A described solitaire's menu.

use leptos::prelude::*;

use super::{coach::Coach, description, habits::Habits};
use crate::{
    games::solitaire::{described::Goal, solver::Grade},
    midend::words::t,
    saves::{settings::KlondikeSettings, solitaire::KLONDIKE},
    web::{
        settings::{self, bound},
        solitaire::{Session, menu},
        widgets::{Button, Group, Options, Toggle},
    },
};

/// A signal that shows and sets one of the habits.
fn habit<V: Copy + PartialEq + Send + Sync + 'static>(
    habits: Habits,
    get: fn(KlondikeSettings) -> V,
    set: fn(&mut KlondikeSettings, V),
) -> RwSignal<V> {
    let store = move |value: V| {
        let mut changed = untrack(|| habits.get());
        set(&mut changed, value);
        habits.set(changed);
    };
    bound(Signal::derive(move || get(habits.get())), Callback::new(store))
}

fn new_deals(habits: Habits, is_graded: bool) -> AnyView {
    if !is_graded {
        let on =
            habit(habits, |it| it.grade.is_some(), |it, on| it.grade = on.then_some(Grade::Easy));
        return view! { <Toggle label=t("Deal only games that can be won") on /> }.into_any();
    }
    let chosen = habit(
        habits,
        |it| it.grade.map_or(Grade::ALL.len(), |grade| grade as usize),
        |it, index| it.grade = Grade::ALL.get(index).copied(),
    );
    let labels = [t("Easy"), t("Medium"), t("Hard"), t("Any shuffle")].map(Into::into).into();
    view! { <Options legend=t("New deals") labels chosen /> }.into_any()
}

pub fn view(session: Session, habits: Habits, coach: Coach) -> AnyView {
    let ask = move |question: fn(Coach, Session)| {
        move || {
            session.screen.close();
            question(coach, session);
        }
    };
    let toggle =
        |label: &'static str, get, set| view! { <Toggle label on=habit(habits, get, set) /> };
    let game = description(&session.game.read_untracked());
    let is_won = session.is_won();
    let has_spares = matches!(game.goal, Goal::Foundations { .. }) && !game.wraps;
    let is_scored = session.host().family().id == KLONDIKE.id && !game.is_own;
    let clock = if is_scored { t("Show the clock and the score") } else { t("Show the clock") };
    view! {
        <Group kind="grid">
            <Button label=t("New deal") kind="primary" on_press=menu::closing(session, Session::deal_again) />
            {menu::restart_button(session)}
            <Button label=t("Ways to play") on_press=move || menu::open_ways(session, t("Ways to play")) />
            {menu::record_button(session)}
            {menu::share_buttons(session)}
        </Group>
        {new_deals(habits, game.is_graded)}
        <Group kind="grid">
            <Button label=t("Can I still win?") disabled=is_won on_press=ask(Coach::say_outlook) />
            <Button label=t("What lost?") disabled=is_won on_press=ask(Coach::find_what_lost) />
        </Group>
        {game.is_vegas.then(|| toggle(t("Keep a running total"), |it| it.keeps_total, |it, on| it.keeps_total = on))}
        {has_spares.then(|| toggle(t("Send spare cards home"), |it| it.auto_home, |it, on| it.auto_home = on))}
        {toggle(clock, |it| it.shows_clock, |it, on| it.shows_clock = on)}
        {settings::button(session.screen)}
    }
    .into_any()
}
