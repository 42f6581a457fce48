//! The menu: how the open tab is played, and the way to what is for parents and teachers.

use leptos::prelude::*;

use super::{Controller, setting, zoo};
use crate::{
    midend::words::t,
    saves::animals::Album,
    web::{
        settings::bound,
        widgets::{Button, Group, Options, heading, prose},
    },
};

pub fn view(game: Controller) -> AnyView {
    let own = match untrack(|| game.screen.route.rest()).split('/').next() {
        Some("riddle") => you_guess(game),
        Some("album") => album(game),
        _ => owl_guesses(game),
    };
    let go = move |route: &str| {
        game.screen.close();
        game.screen.route.go(route);
    };
    view! {
        {own}
        <Button label=t("riddle.send") on_press=move || game.screen.open(t("riddle.send"), game, setting::view) />
        {heading(t("menu.adults"))}
        <Group kind="grid">
            <Button label=t("tab.tree") on_press=move || go("animals/tree") />
            <Button label=t("tab.library") on_press=move || go("animals/library") />
        </Group>
    }
    .into_any()
}

fn owl_guesses(game: Controller) -> AnyView {
    let choose = Callback::new(move |way: usize| game.change_tally(|it| it.is_classic = way == 1));
    let chosen = bound(Signal::derive(move || game.tally.get().is_classic.into()), choose);
    let labels = ["way.forgiving", "way.classic"].map(|key| t(key).into()).into();
    let reset = move || {
        game.confirm("score.reset", game.score(), game, |game| {
            game.change_tally(|it| (it.guessed, it.stumped) = (0, 0))
        });
    };
    view! {
        <Options legend=t("way") labels chosen />
        {prose(t("way.help"))}
        <Button label=t("score.reset") on_press=reset />
    }
    .into_any()
}

fn you_guess(game: Controller) -> AnyView {
    let riddles = zoo::riddles(game);
    let choose =
        Callback::new(move |level: usize| riddles.update(|it| it.extras.by_hand = level == 1));
    let chosen = bound(Signal::derive(move || riddles.read().extras.by_hand.into()), choose);
    let labels = ["level.easy", "level.hand"].map(|key| t(key).into()).into();
    view! { <Options legend=t("level") labels chosen /> }.into_any()
}

fn album(game: Controller) -> AnyView {
    let empty = move || {
        game.confirm("album.empty", t("album.empty.sure").into(), game, |game| {
            game.album().update(|album| *album = Album::default());
        });
    };
    view! { <Button label=t("album.empty") kind="danger" on_press=empty /> }.into_any()
}
