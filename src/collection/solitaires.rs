use super::Listed;
use crate::{
    midend::{Daily, Kind, challenge::Referee, words::fill},
    page, picture,
    present::today,
    saves::{
        replays,
        settings::{KlondikeSettings, SolitaireSettings},
        solitaire::{DESCRIBED, OwnGames, SolitaireSave},
    },
    with_solitaires,
};

macro_rules! routes {
    ($($id:literal: $ways:expr,)*) => {
        &["solitaires", "solitaires/day/", "make/", $($id, concat!($id, "/way/"), concat!($id, "/deal/"), concat!($id, "/day/")),*]
    };
}

macro_rules! saves {
    ($($id:literal: $ways:expr,)*) => {
        &[
            $(Kind::of::<SolitaireSave>(concat!("parlour.", $id)),)*
            Kind::of::<OwnGames>(OwnGames::KEY),
            Kind::of::<SolitaireSettings>(SolitaireSettings::KEY),
            Kind::of::<KlondikeSettings>(KlondikeSettings::KEY),
        ]
    };
}

pub const LISTING: Listed = Listed {
    id: "solitaires",
    title: "Solitaires",
    gist: "Klondike, FreeCell, Spider, Pyramid and more.",
    picture: picture!("klondike"),
    routes: with_solitaires!(routes),
    page: page!(solitaires, crate::web::described::view),
    saves: with_solitaires!(saves),
    records: |stored| {
        let saves = DESCRIBED.iter().filter_map(|family| stored.read::<SolitaireSave>(family.key));
        saves.flat_map(|save| save.record_lines()).collect()
    },
    dailies: &[Daily {
        id: today::SOLITAIRE,
        place: 3,
        name: "Solitaire",
        name_on: Some(today::solitaire_name),
        picture: picture!("klondike"),
        route: "solitaires/day/",
        score: |moves| fill("{0} moves", &[&moves]),
    }],
    referee: Some(Referee {
        judges: |game| DESCRIBED.iter().any(|it| it.id == game),
        file: None,
        replay: replays::solitaire,
    }),
};
