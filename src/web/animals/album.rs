//! The album: a place for each pictured animal, and then any others that the player has met.

use leptos::prelude::*;

use super::{Controller, portrait};
use crate::{
    midend::words::{fill, t},
    present::{
        escape,
        riddle::{local_name, pictured_animals},
    },
    saves::animals::{Feat, Sticker},
    web::widgets::{heading, live},
};

/// Each with its badge and the key of its words.
const FEATS: [(Feat, &str, &str); 3] = [
    (Feat::Found, "🔍", "album.found"),
    (Feat::Stumped, "⭐", "album.stumped"),
    (Feat::Taught, "🎓", "album.taught"),
];

fn sticker(game: Controller, Sticker { animal, feats }: &Sticker) -> String {
    let earned = FEATS.iter().filter(|(feat, ..)| feats.contains(feat));
    let badge = |(_, badge, key): &(Feat, &str, &str)| {
        format!("<i role='img' aria-label=\"{}\">{badge}</i>", escape(t(key)))
    };
    let badges: String = earned.map(badge).collect();
    format!("<li>{}<em>{badges}</em>", portrait(game, local_name(animal)))
}

/// The animal's shadow, to be guessed at.
fn gap(game: Controller, animal: &str) -> String {
    let shadow = escape(game.messages.read().emoji(local_name(animal)));
    format!("<li class='gap' aria-hidden='true'><span>{shadow}</span>")
}

pub fn view(game: Controller) -> AnyView {
    let album = game.album();
    let pages = move || {
        let album = album.read();
        let is_pictured = |it: &&Sticker| pictured_animals().any(|name| *name == *it.animal);
        let (pictured, others): (Vec<&Sticker>, Vec<&Sticker>) =
            album.0.iter().partition(is_pictured);
        let place = |name: &str| match pictured.iter().find(|it| *it.animal == *name) {
            Some(it) => sticker(game, it),
            None => gap(game, name),
        };
        let places: String = pictured_animals().map(place).collect();
        let others: String = others.into_iter().map(|it| sticker(game, it)).collect();
        let others = (!others.is_empty())
            .then(|| view! { {heading(t("album.others"))} <ul class="album" inner_html=others /> });
        let key =
            FEATS.map(|(_, badge, key)| view! { <span>{format!("{badge} {}", t(key))}</span> });
        view! {
            <h2>{fill("album.count", &[&pictured.len(), &pictured_animals().count()])}</h2>
            <p class="small badges">{key}</p>
            <ul class="album" inner_html=places />
            {others}
        }
        .into_any()
    };
    view! { <div class="page" tabindex="0" role="group" aria-label=t("tab.album")>{live(pages)}</div> }.into_any()
}
