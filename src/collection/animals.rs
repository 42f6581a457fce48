use super::Listed;
use crate::{
    midend::{
        Daily, Kind, Line, Stored,
        challenge::Referee,
        words::{plural, t},
    },
    page, picture,
    present::today,
    saves::{
        animals::{
            Album, NamedTree, OpenRiddle, OpenRound, RiddleSave, RoundSave, TreeSave, Words,
        },
        replays,
    },
};

pub const LISTING: Listed = Listed {
    id: "animals",
    title: "Animals",
    gist: "Think of one. The owl guesses, and learns.",
    picture: picture!("animals"),
    routes: &[
        "animals",
        "animals/riddle",
        "animals/riddle/day/",
        "animals/riddle/seed/",
        "animals/riddle/wall/",
        "animals/album",
        "animals/tree",
        "animals/library",
        "animals/share/",
    ],
    page: page!(animals, crate::web::animals::view),
    saves: &[
        Kind::of::<RoundSave>(OpenRound::KEY),
        Kind::of::<RiddleSave>(OpenRiddle::KEY),
        Kind::of::<TreeSave>(NamedTree::KEY_PREFIX),
        Kind::of::<Words>(Words::KEY),
        Kind::of::<Album>(Album::KEY),
    ],
    records,
    dailies: &[Daily {
        id: today::RIDDLE,
        place: 1,
        name: "You guess",
        name_on: None,
        picture: picture!("animals"),
        route: "animals/riddle/day/",
        score: |tries| plural(tries, "1 try", "{0} tries"),
    }],
    referee: Some(Referee {
        judges: |game| game == today::RIDDLE,
        file: Some("zoo.json"),
        replay: replays::riddle,
    }),
};

fn records(stored: Stored) -> Vec<Line> {
    let tally = stored.read::<RoundSave>(OpenRound::KEY).unwrap_or_default().extras;
    let riddles = stored.read::<RiddleSave>(OpenRiddle::KEY).unwrap_or_default().extras;
    let counts = [
        (t("Owl guesses: it found yours"), tally.guessed),
        (t("Owl guesses: you stumped it"), tally.stumped),
        (t("You guess: found"), riddles.found),
        (t("You guess: fewest tries"), riddles.best.unwrap_or(0)),
        (t("Album"), stored.read::<Album>(Album::KEY).unwrap_or_default().0.len() as u32),
    ];
    let counted = counts.into_iter().filter(|&(_, count)| count > 0);
    counted.map(|(what, count)| (what.into(), count.to_string())).collect()
}
