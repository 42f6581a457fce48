//! A year of the days' sets, played by the solvers and by simple players.

use parlour::{
    games::{
        animals::owl::{Guesser, Verdict},
        carpet::{
            BestTimes, TimedHunt,
            mend::{Hint, Recipe, Stitch},
        },
        solitaire::{Game, Move, Solitaire, solver::simple_wins},
    },
    midend::{Attempt, Day, thinking::Search},
    present::today,
    saves::{
        animals::{NamedTree, OpenRiddle},
        diary::{Diary, Now},
        hunt,
        mend::{Mend, MendSave},
        solitaire::{Deal, Family, PUZZLES},
    },
    searches::{
        described::{AnyWin, GradedDeal},
        narcotic::NextPuzzle,
    },
};

pub fn zoo() -> Guesser {
    Guesser::new(&NamedTree::from_file(include_str!("../../public/zoo.json")).unwrap().knowledge)
}

pub fn played(family: &'static Family, mut game: Game, moves: Vec<Move>) -> Deal {
    moves.into_iter().for_each(|mv| game.history.play(mv).unwrap());
    Deal::new(family, game)
}

/// The day's solitaire as the solver wins it.
pub fn solitaire(day: Day) -> Deal {
    let (id, grade) = today::solitaire(day);
    let family = Family::with_id(id).unwrap();
    let (way, from) = (family.ways[0], family.first_deal_of(day));
    let deal =
        GradedDeal { game: id.into(), way: way.way().id.into(), from, grade, is_awaited: false };
    let game = Game::new(way, deal.finish().flatten().unwrap());
    let win = AnyWin::of(&Deal::new(family, game.clone())).finish().unwrap().outlook.moves();
    played(family, game, win)
}

pub fn puzzle(day: Day) -> Deal {
    let (way, from) = (today::puzzle_way(day), PUZZLES.first_deal_of(day));
    let (deal, win) = NextPuzzle { passes: way[4..].parse().unwrap(), from }.finish().unwrap();
    played(&PUZZLES, Game::new(PUZZLES.way(way).unwrap(), deal), win.moves())
}

/// Mended by the reasoning that the hints would give, with none asked for.
pub fn mend(day: Day) -> Mend {
    let mut save = MendSave::new(Mend::new(Recipe::plain(today::mend_grade(day), day.number())));
    while let Some(Hint::Next(step)) = save.game.history.now().hint() {
        let stitch = |&(square, colour)| Stitch { square, colour: Some(colour) };
        save.stitch(&step.colours.iter().map(stitch).collect::<Vec<_>>()).unwrap();
    }
    save.game
}

/// The player looks at each square in turn, for a third of a second.
pub fn hunt(day: Day) -> TimedHunt {
    let mut timed = TimedHunt::new(today::hunt_size(day), day.number());
    let (hunt, side) = (timed.hunt().unwrap(), timed.size.side());
    for place in hunt.carpet().find(hunt.pattern()) {
        timed.note_elapsed((place.y * side + place.x + 1) as u32 * 333);
        timed.tap(place, &mut BestTimes::default());
    }
    timed
}

pub fn riddle(day: Day, zoo: &Guesser) -> (OpenRiddle, u32) {
    let (riddle, par) = today::riddle(day, zoo).unwrap();
    let riddle = riddle.played_by_the_owl(zoo);
    assert_eq!(riddle.verdict(), Some(Verdict::Found), "{day}");
    (OpenRiddle { tree: None, riddle: Some(riddle) }, par)
}

/// For each weekday: the days, and the sums of the owl's tries, the hunt's squares, the simple
/// player's wins of 20 solitaires, the carpet's holes and the puzzle's passes.
fn play_the_days(months: i32) -> [[u32; 6]; 7] {
    let (zoo, mut week) = (zoo(), [[0; 6]; 7]);
    for day in (0..months)
        .filter_map(|months| today::NEW_SETS.months_on(months))
        .flat_map(Day::days_of_month)
    {
        let (solitaire, puzzle, mend, timed, (riddle, tries)) =
            (solitaire(day), puzzle(day), mend(day), hunt(day), riddle(day, &zoo));
        let won = |deal: &Deal| deal.attempt(&deal.play, false);
        let attempts: [(&str, Attempt, u32); 5] = [
            (today::RIDDLE, riddle.attempt().unwrap(), tries),
            (today::HUNT, hunt::attempt(&timed).unwrap(), today::hunt_par(day)),
            (
                today::SOLITAIRE,
                won(&solitaire),
                today::solitaire_par(solitaire.moves().len() as u32),
            ),
            (today::MEND, mend.attempt().unwrap(), 0),
            (today::PUZZLE, won(&puzzle), u32::MAX),
        ];
        let mut diary = Diary::default();
        for (game, attempt, par) in attempts {
            diary.begin(day, game, attempt.id, Some(par), Now { day, zone: 0 });
            diary.note(game, attempt);
            assert_eq!(diary.stars(day, game), Some(3), "{day} {game}");
        }
        let way = solitaire.play.variation();
        assert_eq!(way.name(), today::solitaire_name(day));
        let measures = [
            1,
            tries,
            timed.size.side().pow(2) as u32,
            simple_wins(
                way.description().unwrap(),
                Solitaire::deal(way, solitaire.play.deal).table(),
                20,
                1,
            ),
            mend.history.now().puzzle.given.iter().filter(|it| it.is_none()).count() as u32,
            puzzle.play.history.now().table().pass() - 1,
        ];
        week[day.weekday() as usize].iter_mut().zip(measures).for_each(|(sum, it)| *sum += it);
    }
    week
}

fn saturday_is_harder_than_monday(months: i32) {
    let week =
        play_the_days(months).map(|sums| sums.map(|sum| f64::from(sum) / f64::from(sums[0])));
    week.iter().for_each(|means| println!("{:.1?}", &means[1..]));
    let (monday, saturday) = (week[0], week[5]);
    assert!(saturday[1] < monday[1] - 0.5, "the owl is harder to match");
    assert!(
        [2, 4, 5].iter().all(|&it| saturday[it] > 1.2 * monday[it])
            && saturday[3] < monday[3] / 5.0
    );
}

#[test]
fn a_month_of_games_can_all_earn_three_stars() {
    saturday_is_harder_than_monday(1);
}

#[test]
#[ignore = "slow"]
fn a_year_of_games_can_all_earn_three_stars() {
    saturday_is_harder_than_monday(12);
}
