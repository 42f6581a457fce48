use super::Listed;
use crate::{
    midend::{Daily, Kind, Line, Stored, challenge::Referee, words::t},
    page, picture,
    present::today,
    saves::{
        replays,
        settings::NarcoticSettings,
        solitaire::{NARCOTIC, PUZZLES, SolitaireSave},
    },
};

pub const LISTING: Listed = Listed {
    id: "narcotic",
    title: "Narcotic",
    gist: "It goes round for ever, unless you know when to stop.",
    picture: picture!("narcotic"),
    routes: &[
        "narcotic",
        "narcotic/deal/",
        "narcotic/day/",
        "puzzles",
        "puzzles/deal/",
        "puzzles/day/",
    ],
    page: page!(narcotic, crate::web::narcotic::view),
    saves: &[
        Kind::of::<SolitaireSave>(NARCOTIC.key),
        Kind::of::<SolitaireSave>(PUZZLES.key),
        Kind::of::<NarcoticSettings>(NarcoticSettings::KEY),
    ],
    records,
    dailies: &[Daily {
        id: today::PUZZLE,
        place: 5,
        name: "Puzzle",
        name_on: None,
        picture: picture!("narcotic"),
        route: "puzzles/day/",
        score: |_| t("first try").into(),
    }],
    referee: Some(Referee {
        judges: |game| [NARCOTIC.id, PUZZLES.id].contains(&game),
        file: None,
        replay: replays::solitaire,
    }),
};

fn records(stored: Stored) -> Vec<Line> {
    let saves = [NARCOTIC.key, PUZZLES.key].map(|key| stored.read(key));
    saves.iter().flatten().flat_map(SolitaireSave::record_lines).collect()
}
