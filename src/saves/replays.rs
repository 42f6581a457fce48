//! What each game makes of a play that has come in a link.

use std::sync::Arc;

use super::{
    animals::NamedTree,
    hunt,
    mend::Mend,
    solitaire::{Family, NARCOTIC, PUZZLES},
};
use crate::{
    games::{
        animals::owl::{Guesser, Verdict},
        carpet::{BestTimes, Hunt, Place},
    },
    midend::{
        challenge::{Play, Replayed},
        words::{fill, plural, t},
    },
    present::{self, frames, precisely, riddle::Setup, today},
};

fn unreadable() -> String {
    t("its moves cannot be read").into()
}

fn unfinished() -> String {
    t("its game is not finished").into()
}

fn with_help(words: String, play: &Play) -> String {
    if play.help > 0 { fill("{0}, with help", &[&words]) } else { words }
}

pub fn solitaire(play: &Play, _: &str) -> Result<Replayed, String> {
    let family = Family::with_id(&play.game).ok_or_else(unreadable)?;
    let way = family.read_link(&play.setup)?;
    let (deal, way) = (way.deal, way.variation());
    let (moves, penalties) = play.moves.split_once('-').unwrap_or((&play.moves, "0"));
    let penalties: u32 = penalties.parse().map_err(|_| unreadable())?;
    let history = family.read_link(&format!("{deal}/{}/{moves}", way.way().id))?.history;
    let (steps, passes) =
        (history.cursor(), history.now().table().pass().saturating_add(penalties));
    let (score, words) = match way.description() {
        _ if !history.now().is_won() => return Err(unfinished()),
        Some(_) => (steps as u32, fill("{0} moves", &[&steps])),
        None if family.id == PUZZLES.id => (0, t("solved").into()),
        None => (passes, plural(passes, "1 pass", "{0} passes")),
    };
    let title = if family.id == NARCOTIC.id {
        fill("{0}: {1}", &[&t("Narcotic"), &family.title_of(way)])
    } else {
        family.title_of(way)
    };
    Ok(Replayed {
        title,
        score: Some(score),
        words: with_help(words, play),
        route: format!("{}/deal/{deal}/{}", family.id, way.way().id),
        daily: if family.id == PUZZLES.id { today::PUZZLE } else { today::SOLITAIRE },
        steps,
        frame: Arc::new(move |moves| frames::table(&history.state_at(moves))),
    })
}

pub fn carpet(play: &Play, _: &str) -> Result<Replayed, String> {
    if play.game == today::MEND { mend(play) } else { hunt(play) }
}

fn mend(play: &Play) -> Result<Replayed, String> {
    let mend = Mend::read_link(&format!("{}/{}", play.setup, play.moves)).ok_or_else(unreadable)?;
    if !mend.history.now().is_mended() {
        return Err(unfinished());
    }
    let (route, history) = (format!("carpet/mend/puzzle/{}", mend.write_link(false)), mend.history);
    Ok(Replayed {
        title: fill("Mend: {0}", &[&present::mend::sort(mend.recipe.twist, mend.recipe.grade)]),
        score: Some(0),
        words: present::mend::hints(play.help),
        route,
        daily: today::MEND,
        steps: history.cursor(),
        frame: Arc::new(move |stitches| {
            let mending = history.state_at(stitches);
            frames::carpet(mending.puzzle.width, mending.squares(), &[], &[])
        }),
    })
}

fn hunt(play: &Play) -> Result<Replayed, String> {
    let fresh = hunt::read_setup(&play.setup).ok_or_else(unreadable)?;
    let (side, mut timed) = (fresh.size.side(), fresh.clone());
    let place = |square: &str| {
        let square = square.parse::<usize>().ok().filter(|&it| it < side * side)?;
        Some(Place { x: square % side, y: square / side })
    };
    // Each tap replays all before it, and no one taps so often.
    let taps: Vec<Place> =
        play.moves.split('.').take(500).map(place).collect::<Option<_>>().ok_or_else(unreadable)?;
    timed.note_elapsed(play.time_ms);
    taps.iter().for_each(|&tap| _ = timed.tap(tap, &mut BestTimes::default()));
    let start: Hunt = fresh.hunt().filter(|_| !timed.is_under_way()).ok_or_else(unfinished)?;
    Ok(Replayed {
        title: fill("Hunt: {0}", &[&t(fresh.size.name())]),
        score: Some(timed.time_ms() / 100),
        words: with_help(precisely(timed.time_ms()), play),
        route: format!("carpet/hunt/seed/{}", play.setup),
        daily: today::HUNT,
        steps: taps.len(),
        frame: Arc::new(move |made| {
            let (mut hunt, taps) = (start.clone(), &taps[..made.min(taps.len())]);
            taps.iter().for_each(|&tap| _ = hunt.tap(tap));
            let squares: Vec<_> = hunt.carpet().colours().iter().copied().map(Some).collect();
            frames::carpet(side, &squares, hunt.found(), taps)
        }),
    })
}

/// `zoo` is the text of `zoo.json`.
pub fn riddle(play: &Play, zoo: &str) -> Result<Replayed, String> {
    let zoo = NamedTree::from_file(zoo).map_err(|_| t("the zoo could not be loaded"))?;
    let (zoo, setup) =
        (Guesser::new(&zoo.knowledge), Setup::read(&play.setup).ok_or_else(unreadable)?);
    let riddle = setup.riddle(&zoo).and_then(|it| it.replay(&zoo, &play.moves));
    let riddle = riddle.ok_or_else(unreadable)?;
    let steps = riddle.tries.len();
    let score = (riddle.verdict() == Some(Verdict::Found)).then_some(riddle.tries_spent() as u32);
    Ok(Replayed {
        title: t("You guess").into(),
        score,
        words: score.map_or(t("missed").into(), |tries| plural(tries, "1 try", "{0} tries")),
        route: setup.route(),
        daily: today::RIDDLE,
        steps,
        frame: Arc::new(move |tries| frames::riddle(&riddle, &zoo, tries)),
    })
}
