//! The solitaires that are played from a description, and the page that lists them.

mod host;
mod klondike;
mod list;

use host::DescribedHost;
use leptos::prelude::*;

use super::{midend::Screen, solitaire};
use crate::{
    games::solitaire::{
        Solitaire,
        described::{Description, catalogue::DRAW_ONE},
    },
    saves::{
        settings::SolitaireSettings,
        solitaire::{Family, KLONDIKE},
    },
};

pub fn view(screen: Screen) -> AnyView {
    let settings = screen.store.slot(SolitaireSettings::KEY, SolitaireSettings::default);
    match Family::with_id(&screen.route.screen()) {
        None => list::view(screen, settings),
        Some(family) if family.id == KLONDIKE.id => {
            klondike::view(screen, DescribedHost { family, settings })
        }
        Some(family) => solitaire::view(screen, DescribedHost { family, settings }),
    }
}

/// Every game on these screens has one.
fn description(game: &Solitaire) -> &'static Description {
    game.variation().description().unwrap_or(&DRAW_ONE)
}
