//! The solitaires that are played from a description, the page that lists them, and the one on
//! which a player makes another.

mod coach;
mod dealer;
mod habits;
mod host;
mod house;
mod list;
mod make;
mod menu;

use host::DescribedHost;
use leptos::prelude::*;

use super::{
    midend::{Screen, lazily},
    solitaire,
};
use crate::{
    games::solitaire::{
        Solitaire,
        described::{Description, catalogue::DRAW_ONE},
    },
    saves::solitaire::Family,
};

pub fn view(screen: Screen) -> AnyView {
    let id = screen.route.screen();
    match Family::with_id(&id) {
        Some(family) => solitaire::view(screen, DescribedHost::new(screen, family)),
        None if id == "make" => lazily!(more, make::view(screen: Screen)),
        None => list::view(screen),
    }
}

/// Every game on these screens has one.
fn description(game: &Solitaire) -> &'static Description {
    game.variation().description().unwrap_or(&DRAW_ONE)
}
