use leptos::prelude::*;

use super::Games;
use crate::{
    midend::dailies_of,
    present::{
        home::{News, markup},
        today,
    },
    web::midend::{Store, use_now},
};

pub fn view(store: Store, games: RwSignal<Games>) -> AnyView {
    document().set_title("Parlour");
    store.at_a_quiet_moment();
    let (now, diary) = (use_now(), store.diary());
    let markup = Memo::new(move |_| {
        let (games, now) = (games.get(), now.get());
        let resumptions = games.iter().map(|game| store.resumption(game.saves)).collect();
        let diary = diary.read();
        let today = match diary.streak(now).days {
            0 => now.day.name(),
            days => format!("{} · {}", now.day.name(), today::streak(days)),
        };
        let stars = dailies_of(games).iter().map(|it| diary.stars(now.day, it.id)).collect();
        let has_copy_to_offer = store.read(|vault| vault.has_copy_to_offer());
        markup(games, &News { today, day: Some(now.day), stars, resumptions, has_copy_to_offer })
    });
    view! { <main class="home" tabindex="-1" inner_html=move || markup.get() /> }.into_any()
}
