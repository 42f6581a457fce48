//! The page of records, gathered from every game's save.

use super::{
    animals::{OpenRiddle, OpenRound, RiddleSave, RoundSave},
    diary::{Diary, Now},
    hunt::{self, HuntSave},
    mend::{self, MendSave},
    solitaire::{Family, SolitaireSave},
    tictactoe::{self, ContestSave},
};
use crate::{
    games::carpet::{HuntSize, mend::Grade},
    midend::{
        Format,
        words::{fill, t},
    },
    present::{self, minutes},
};

/// What is counted, and its figures.
pub type Line = (String, String);
type Texts<'a> = &'a dyn Fn(&str) -> Option<String>;

fn read<S: Format>(texts: Texts, key: &str) -> Option<S> {
    S::read(&texts(key)?).ok()
}

/// A title, a route and the lines of each game. `texts` gives what is stored under a key.
pub fn records(texts: Texts, now: Now) -> Vec<(&'static str, &'static str, Vec<Line>)> {
    let [narcotic, klondike, puzzles] = Family::ALL.map(|family| solitaire(texts, family));
    let contest = read::<ContestSave>(texts, tictactoe::KEY).filter(|it| it.game.tally() != [0; 3]);
    vec![
        (t("Days"), "today", read(texts, Diary::KEY).map(|it| days(&it, now)).unwrap_or_default()),
        (t("Narcotic"), "narcotic", [narcotic, puzzles].concat()),
        (t("Klondike"), "klondike", klondike),
        (
            t("Tic-tac-toe"),
            "tictactoe",
            contest.map(|it| present::tictactoe::scores(&it.game)).unwrap_or_default(),
        ),
        (t("Animals"), "animals", animals(texts)),
        (t("Mystery Carpet"), "carpet/play", carpet(texts)),
    ]
}

fn days(diary: &Diary, now: Now) -> Vec<Line> {
    vec![
        (t("Streak").into(), diary.streak(now).to_string()),
        (t("Longest streak").into(), diary.longest_streak().to_string()),
        (t("Games finished").into(), diary.finished().to_string()),
    ]
}

fn solitaire(texts: Texts, family: &Family) -> Vec<Line> {
    let Some(save) = read::<SolitaireSave>(texts, family.key) else { return Vec::new() };
    let lines = family.ways.iter().filter_map(|way| {
        let ledger = save.ledger(way.way().id).filter(|it| it.record.played > 0)?;
        let (record, time) = (ledger.record, ledger.best_ms.map(minutes));
        let mut parts = vec![fill(
            "won {0} of {1}",
            &[&record.won.saturating_add(record.won_with_help), &record.played],
        )];
        parts.extend(
            (record.won_with_help > 0).then(|| fill("{0} with help", &[&record.won_with_help])),
        );
        parts.extend((record.streak > 1).then(|| fill("streak {0}", &[&record.streak])));
        parts.extend(time.map(|time| fill("best {0}", &[&time])));
        Some((t(way.way().label).into(), parts.join(", ")))
    });
    lines.collect()
}

fn animals(texts: Texts) -> Vec<Line> {
    let tally = read::<RoundSave>(texts, OpenRound::KEY).map(|it| it.extras).unwrap_or_default();
    let riddles =
        read::<RiddleSave>(texts, OpenRiddle::KEY).map(|it| it.extras).unwrap_or_default();
    let counts = [
        (t("The owl guessed yours"), tally.guessed),
        (t("You stumped the owl"), tally.stumped),
        (t("You guessed the owl’s"), riddles.found),
        (t("Fewest tries"), riddles.best.unwrap_or(0)),
    ];
    counts
        .into_iter()
        .filter(|it| it.1 > 0)
        .map(|(what, count)| (what.into(), count.to_string()))
        .collect()
}

fn carpet(texts: Texts) -> Vec<Line> {
    let mends = read::<MendSave>(texts, mend::KEY).map(|it| it.extras).unwrap_or_default();
    let times = read::<HuntSave>(texts, hunt::KEY).map(|it| it.extras).unwrap_or_default();
    let mended = Grade::ALL[1..].iter().filter_map(|&grade| {
        let [all, unaided] = Some(mends.of(grade)).filter(|it| it[0] > 0)?;
        Some((
            fill("Mend: {0}", &[&present::mend::grade(grade)]),
            fill("{0} mended, {1} with no hint", &[&all, &unaided]),
        ))
    });
    let hunted = HuntSize::ALL.into_iter().filter_map(|size| {
        Some((
            fill("Hunt: {0}", &[&t(size.name())]),
            fill("best {0}", &[&minutes(times.of(size)?)]),
        ))
    });
    mended.chain(hunted).collect()
}
