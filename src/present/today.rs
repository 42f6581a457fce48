//! How the day's games are played. What a date gives is a format, so none of this changes.

use super::riddle::Setup;
use crate::{
    games::{
        animals::owl::{Guesser, Riddle},
        carpet::{Hunt, HuntSize, mend::Grade},
        solitaire::solver,
    },
    midend::{Day, words::plural},
};

/// The ids in the diary.
pub const PUZZLE: &str = "puzzle";
pub const SOLITAIRE: &str = "klondike";
pub const MEND: &str = "mend";
pub const HUNT: &str = "hunt";
pub const RIDDLE: &str = "riddle";

/// Earlier days keep the games that they had. From this one on, a week grows harder to its Saturday.
pub const NEW_SETS: Day = Day::NEW_YEAR_2027;

/// `week` begins on Monday.
fn on<T: Copy>(day: Day, at_first: T, week: [T; 7]) -> T {
    if day < NEW_SETS { at_first } else { week[day.weekday() as usize] }
}

pub fn puzzle_way(day: Day) -> &'static str {
    on(day, "win-3", ["win-2", "win-2", "win-2", "win-3", "win-3", "win-4", "win-2"])
}

/// Its id, and the grade of its deal if not any that can be won. It is played in its usual way.
pub fn solitaire(day: Day) -> (&'static str, Option<solver::Grade>) {
    let [easy, medium, hard] = solver::Grade::ALL.map(Some);
    let week = [
        ("tripeaks", easy),
        ("pyramid", easy),
        ("klondike", easy),
        ("tripeaks", medium),
        ("golf", None),
        ("pyramid", hard),
        ("black-hole", None),
    ];
    on(day, ("klondike", None), week)
}

/// The home screen says it before any solitaire has been fetched.
pub fn solitaire_name(day: Day) -> &'static str {
    match solitaire(day).0 {
        "tripeaks" => "TriPeaks",
        "pyramid" => "Pyramid",
        "golf" => "Golf",
        "black-hole" => "Black Hole",
        _ => "Klondike",
    }
}

/// A tenth over the solver's moves, since it has seen every card.
pub fn solitaire_par(solvers_moves: u32) -> u32 {
    solvers_moves + solvers_moves / 10
}

pub fn mend_grade(day: Day) -> Grade {
    use Grade::{Easy, Hard, Medium};
    let at_first = [Easy, Easy, Medium, Medium, Medium, Hard, Medium][day.weekday() as usize];
    on(day, at_first, [Easy, Easy, Easy, Medium, Medium, Hard, Easy])
}

pub fn hunt_size(day: Day) -> HuntSize {
    use HuntSize::{Large, Medium, Small};
    on(day, Large, [Small, Medium, Medium, Medium, Large, Large, Medium])
}

/// In milliseconds: for each place, as many seconds as the carpet is wide. However few the places,
/// there is time to look at three squares a second.
pub fn hunt_par(day: Day) -> u32 {
    let size = hunt_size(day);
    let (side, places) = (size.side(), Hunt::new(size, day.number()).still_hidden());
    ((places * side).max((side * side).div_ceil(3)) * 1000) as u32
}

/// Whether a day could have this riddle. The same seed gives another with a wall than without.
pub fn could_be_a_days(setup: Setup) -> bool {
    setup.has_wall == (setup.seed >= NEW_SETS.number() * 100)
}

/// With the owl's own count of tries. The new sets have a wall: of seven, Monday has the one that the
/// owl is slowest at, which is the easiest to match, and Saturday one that it is quick at.
pub fn riddle(day: Day, zoo: &Guesser) -> Option<(Riddle, u32)> {
    let counted = |seed: u32| {
        let riddle = Setup { seed, has_wall: day >= NEW_SETS }.riddle(zoo)?;
        let tries = riddle.played_by_the_owl(zoo).tries_spent() as u32;
        Some((riddle, tries))
    };
    let Some(place) = on(day, None, [6, 5, 4, 3, 2, 1, 4].map(Some)) else {
        return counted(day.number());
    };
    let seeds = (0..100).map(|offset| day.number() * 100 + offset);
    // The player has a try to spare.
    let fair =
        seeds.filter_map(counted).filter(|(riddle, tries)| (*tries as usize) < riddle.tries_left());
    let mut riddles: Vec<(Riddle, u32)> = fair.take(7).collect();
    riddles.sort_unstable_by_key(|(riddle, tries)| (*tries, riddle.seed));
    riddles.into_iter().nth(place)
}

/// As in "★★☆".
pub fn stars(count: u32) -> String {
    (0..3).map(|star| if star < count { '★' } else { '☆' }).collect()
}

pub fn streak(days: u32) -> String {
    plural(days, "1 day in a row", "{0} days in a row")
}

pub fn stars_said(count: u32) -> String {
    plural(count, "1 star", "{0} stars")
}
