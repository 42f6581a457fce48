//! Values that must be the same on every platform, for ever. It runs natively and in the browser.

use parlour::{
    games::{
        animals::owl::Guesser,
        cards::Deck,
        carpet::{
            Carpet, Dimensions, Hunt, HuntSize,
            mend::{Puzzle, Recipe},
        },
        solitaire::{
            Solitaire,
            narcotic::{Narcotic, Solver, Verdict},
        },
        tictactoe::{Board, Level, Size},
    },
    midend::{Day, thinking::Search},
    present::today,
    saves::{
        animals::NamedTree,
        solitaire::{Family, KLONDIKE, PUZZLES},
    },
    searches::{described::GradedDeal, narcotic::NextPuzzle},
};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

#[test]
fn deal_numbers_never_change() {
    let deal = |number| {
        let deck = Deck::full().shuffled(number);
        deck.cards().iter().map(|card| card.code()).collect::<String>()
    };
    assert_eq!(
        deal(0),
        "KD9C5H2CTC9H7H8D5CTS7SAH6CAS4HAD4S2SACQSKCTD8SJS4D7D8C9D3DQCTH8HJH3C4C5D7C3HQHJC6DQD2HKS6HKH9S5S3S6S2DJD"
    );
    assert_eq!(
        deal(1),
        "ASTD6S2DTH2H3D4DACKS4S4H8S5HQH7H2CJSQC6CAH7CJC4CQDADKH5C6HTS2S8H9CJH3C5DJD6D7DQS3S7S9SKC8C8DKD9H5STC3H9D"
    );
    assert_eq!(
        deal(u32::MAX),
        "5C3C7DTCQCJCKS9HKH2H4H2D4SAD7SJSAS6CKD9S6D6H8C7H4C9CACQH5H3S4DTS5S2C2SJD6SQD8STD9DJHAH8HKC5DTH8DQS3D3H7C"
    );
}

#[test]
fn seeded_carpets_are_those_of_libstdcxx() {
    let rows: Vec<_> = include_str!("cases/carpet_seeds.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 6);
    for row in rows {
        let cells: Vec<_> = row.split('\t').collect();
        let size = Dimensions::new(cells[0].parse().unwrap(), cells[1].parse().unwrap(), 99);
        assert_eq!(Carpet::seeded(size.unwrap(), cells[2].parse().unwrap()).letters(), cells[3]);
    }
}

#[test]
fn hunts_never_change() {
    let hunt = Hunt::new(HuntSize::Small, 20_261_225);
    assert_eq!(
        format!("{} {}", hunt.pattern(), hunt.carpet().letters()),
        "BWBW BWWYBRRBWGGWRYYWRYBRRBWYBBGGBWWBWWYGRGBWWRGGWBWWB"
    );
}

#[test]
fn searches_give_the_same_answers() {
    let game = Solitaire::deal(&Narcotic::STANDARD, 1);
    let mut solver = Solver::new(Narcotic::STANDARD, game.table());
    let Verdict::Won(win) = solver.finish() else { panic!("deal 1 can be won") };
    assert_eq!((win.pass, solver.positions()), (22, 30_155));

    let mut board = Board::new(Size::Five);
    for seed in 0..8 {
        board = board.marked(Level::Best.choose(board, Some(seed)).unwrap()).unwrap();
    }
    assert_eq!(board.to_string().replace([' ', '\n'], ""), "______XXO__OXX___OO______");
}

fn deal_of_the_day(game: &str, way: &str, from: u32) -> u32 {
    let (game, way) = (game.into(), way.into());
    GradedDeal { game, way, from, grade: None, is_awaited: false }.finish().flatten().unwrap()
}

/// They depend on the order in which the solver tries moves, and on its budget.
#[test]
fn klondikes_deals_of_the_day_never_change() {
    let passed_over = |way: &str| -> String {
        let offered = |from| deal_of_the_day("klondike", way, from) - from;
        (1..=31).map(|day| offered((20_270_100 + day) * 100).to_string()).collect()
    };
    assert_eq!(
        ["draw-1", "draw-3"].map(passed_over),
        ["0000000000000000000001000000000", "0100000000011001000001020100100"]
    );
}

/// They depend on the weights in the solver's plans.
#[test]
fn the_other_solitaires_deals_of_the_day_never_change() {
    let passed_over = |game: &str| -> String {
        let offered = |from| deal_of_the_day(game, "standard", from) - from;
        (1..=12).map(|day| offered((20_270_100 + day) * 100).to_string()).collect()
    };
    let games = ["golf", "pyramid", "black-hole", "yukon", "bakers-game"];
    assert_eq!(
        games.map(passed_over).join(" "),
        "3800212011508 100104002020 000000100000 001010000010 001000010100"
    );
}

/// Each line holds a date, the puzzle's deal, the solitaire's deal, the carpet to mend (its holes in
/// lower case), the hunt's pattern and places, and the owl's animal.
#[test]
fn a_year_of_daily_sets_never_changes() {
    let zoo = NamedTree::zoo("Zoo", include_str!("../public/zoo.csv")).unwrap();
    let guesser = Guesser::new(&zoo.knowledge);
    let set = |day: Day| {
        let (from, seed) = (PUZZLES.first_deal_of(day), day.number());
        let puzzle = NextPuzzle { passes: today::puzzle_way(day)[4..].parse().unwrap(), from }
            .finish()
            .unwrap()
            .0;
        let (solitaire, grade) = today::solitaire(day);
        let way = Family::with_id(solitaire).unwrap().ways[0].way().id.into();
        let from = KLONDIKE.first_deal_of(day);
        let deal = GradedDeal { game: solitaire.into(), way, from, grade, is_awaited: false }
            .finish()
            .flatten()
            .unwrap();
        let mend = Puzzle::new(Recipe::plain(today::mend_grade(day), seed));
        let squares = mend.solution.iter().zip(&mend.given);
        let mend: String = squares
            .map(
                |(it, given)| {
                    if given.is_some() { it.letter() } else { it.letter().to_ascii_lowercase() }
                },
            )
            .collect();
        let hunt = Hunt::new(today::hunt_size(day), seed);
        let places: String =
            hunt.carpet().find(hunt.pattern()).map(|it| format!("{:x}{:x}", it.x, it.y)).collect();
        let animal = today::riddle(day, &guesser).unwrap().0.animal;
        assert_eq!(PUZZLES.deal_name(puzzle), KLONDIKE.deal_name(deal));
        format!("{day}\t{puzzle}\t{deal}\t{mend}\t{} {places}\t{animal}", hunt.pattern())
    };
    let months = (0..12).filter_map(|months| Day::parse("2026-12-01")?.months_on(months));
    let sets: Vec<_> = months.flat_map(Day::days_of_month).map(set).collect();
    assert_eq!(sets, include_str!("cases/daily_sets.tsv").lines().collect::<Vec<_>>());
}
