use super::Listed;
use crate::{
    midend::{Daily, Kind, words::fill},
    page, picture,
    present::today,
    saves::{
        settings::KlondikeSettings,
        solitaire::{KLONDIKE, SolitaireSave},
    },
};

pub const LISTING: Listed = Listed {
    id: "klondike",
    title: "Klondike",
    gist: "The solitaire that everyone knows.",
    picture: picture!("klondike"),
    routes: &["klondike", "klondike/deal/", "klondike/day/"],
    page: page!(klondike, crate::web::klondike::view),
    saves: &[
        Kind::of::<SolitaireSave>(KLONDIKE.key),
        Kind::of::<KlondikeSettings>(KlondikeSettings::KEY),
    ],
    records: |stored| {
        stored.read(KLONDIKE.key).iter().flat_map(SolitaireSave::record_lines).collect()
    },
    dailies: &[Daily {
        id: today::KLONDIKE,
        place: 2,
        name: "Klondike",
        picture: picture!("klondike"),
        route: "klondike/day/",
        score: |moves| fill("{0} moves", &[&moves]),
    }],
};
