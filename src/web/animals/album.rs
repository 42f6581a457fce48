//! The album: a place for each pictured animal, and then any others that the player has met.

use leptos::prelude::*;

use super::{Controller, portrait};
use crate::{
    midend::words::{fill, t},
    present::{
        animals::pictured,
        riddle::{local_name, pictured_animals},
    },
    saves::animals::{Feat, Sticker},
    web::widgets::{heading, live, paragraph},
};

/// Each with its badge and the key of its words.
const FEATS: [(Feat, &str, &str); 3] = [
    (Feat::Found, "🔍", "album.found"),
    (Feat::Stumped, "⭐", "album.stumped"),
    (Feat::Taught, "🎓", "album.taught"),
];

fn sticker(game: Controller, Sticker { animal, feats }: &Sticker) -> AnyView {
    let earned = FEATS.into_iter().filter(|(feat, ..)| feats.contains(feat));
    let badges = earned
        .map(|(_, badge, key)| view! { <i role="img" aria-label=t(key)>{badge}</i> }.into_any());
    view! { <li>{portrait(game, local_name(animal))}<em>{badges.collect_view()}</em></li> }
        .into_any()
}

/// The animal's shadow, to be guessed at.
fn gap(game: Controller, animal: &str) -> AnyView {
    let shadow = game.messages.read().emoji(local_name(animal)).to_owned();
    view! { <li class="gap" aria-hidden="true"><span>{shadow}</span></li> }.into_any()
}

pub fn view(game: Controller) -> AnyView {
    let album = game.album();
    let pages = move || {
        let album = album.read();
        let is_pictured = |it: &&Sticker| pictured_animals().any(|name| *name == *it.animal);
        let (placed, others): (Vec<&Sticker>, Vec<&Sticker>) =
            album.0.iter().partition(is_pictured);
        let place = |name: &str| match placed.iter().find(|it| *it.animal == *name) {
            Some(it) => sticker(game, it),
            None => gap(game, name),
        };
        let places: Vec<AnyView> = pictured_animals().map(place).collect();
        let others: Vec<AnyView> = others.into_iter().map(|it| sticker(game, it)).collect();
        let others = (!others.is_empty())
            .then(|| view! { {heading(t("album.others"))} <ul class="album">{others}</ul> });
        let latest = paragraph(&match album.0.last() {
            Some(it) => {
                fill("album.latest", &[&pictured(local_name(&it.animal), &game.messages.read())])
            }
            None => t("album.help").into(),
        });
        let key =
            FEATS.map(|(_, badge, key)| view! { <span>{format!("{badge} {}", t(key))}</span> });
        view! {
            <h2>{fill("album.count", &[&placed.len(), &pictured_animals().count()])}</h2>
            {latest}
            <p class="small badges">{key}</p>
            <ul class="album">{places}</ul>
            {others}
        }
        .into_any()
    };
    view! { <div class="page" tabindex="0" role="group" aria-label=t("tab.album")>{live(pages)}</div> }.into_any()
}
