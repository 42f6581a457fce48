//! The menu: how the open tab is played, and the way to what is for parents and teachers.

use leptos::prelude::*;

use super::{Controller, setting, zoo};
use crate::{
    midend::words::t,
    saves::animals::Album,
    web::widgets::{Button, Group, heading, prose},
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
    let ways = [(false, t("way.forgiving")), (true, t("way.classic"))];
    let reset = move || {
        game.confirm("score.reset", game.score(), game, |game| {
            game.change_tally(|it| (it.guessed, it.stumped) = (0, 0))
        });
    };
    view! {
        {game.rounds.options(t("way"), ways, |it| it.extras.is_classic, |it, is| it.extras.is_classic = is)}
        {prose(t("way.help"))}
        <Button label=t("score.reset") on_press=reset />
    }
    .into_any()
}

fn you_guess(game: Controller) -> AnyView {
    let levels = [(false, t("level.easy")), (true, t("level.hand"))];
    zoo::riddles(game).options(
        t("level"),
        levels,
        |it| it.extras.by_hand,
        |it, is| it.extras.by_hand = is,
    )
}

fn album(game: Controller) -> AnyView {
    let empty = move || {
        game.confirm("album.empty", t("album.empty.sure").into(), game, |game| {
            game.album().update(|album| *album = Album::default());
        });
    };
    view! { <Button label=t("album.empty") kind="danger" on_press=empty /> }.into_any()
}
