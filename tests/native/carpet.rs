use parlour::{
    games::carpet::{BestTimes, TimedHunt},
    games::{
        carpet::{
            Carpet, CarpetError, Colour, Dimensions, Hunt, HuntSize, Pattern, Place, Stroke, Tap,
        },
        history::State,
    },
};
use parlour::{
    midend::Save,
    saves::carpet::{CarpetSave, Painting, read_link, size_of_rows},
};
use rand::RngExt;

use crate::support::{pick, rng};

#[path = "../oracles/carpet.rs"]
mod oracle;

fn size(width: usize, height: usize) -> Dimensions {
    Dimensions::new(width, height, Dimensions::LIMIT).unwrap()
}

#[test]
fn the_search_agrees_with_the_nested_loop() {
    let mut rng = rng(0);
    for _ in 0..500 {
        let size = size(rng.random_range(2..80), rng.random_range(2..20));
        let letters = &['R', 'g', 'B', 'y', 'W'][..rng.random_range(1..=5)];
        let text: String =
            (0..size.width() * size.height()).map(|_| pick(&mut rng, letters)).collect();
        let carpet = Carpet::parse(size, &text).unwrap();
        let rows: Vec<_> = carpet.rows().collect();
        let counts = carpet.pattern_counts();
        assert_eq!(
            counts.iter().map(|(_, n)| n).sum::<usize>(),
            (size.width() - 1) * (size.height() - 1)
        );
        for (pattern, count) in [counts[0], counts[counts.len() - 1]] {
            let found: Vec<_> = carpet.find(pattern).collect();
            assert_eq!(found, oracle::nested_loop(&rows, pattern));
            assert_eq!(found.len(), count);
        }
    }
}

#[test]
fn length_is_counted_in_characters_and_checked_before_colour() {
    let error = |text: &str| text.parse::<Pattern>().unwrap_err();
    assert_eq!([error("XYZ"), error("éé"), error("RRRRR")], [CarpetError::WrongAmount; 3]);
    assert_eq!([error("RRRé"), error("RRR🐘")], [CarpetError::UnknownColour; 2]);
    assert_eq!(Carpet::parse(size(2, 2), "\u{feff} r g\r\n\tb y\r\n").unwrap().letters(), "RGBY");
}

#[test]
fn sizes_are_refused_with_their_limit() {
    assert_eq!(Dimensions::new(1, 9, 256), Err(CarpetError::TooSmall));
    assert_eq!(Dimensions::new(2, 257, 256), Err(CarpetError::TooLarge(256)));
    assert_eq!(Dimensions::new(usize::MAX, 2, usize::MAX), Err(CarpetError::TooLarge(4096)));
}

#[test]
fn a_fast_stroke_leaves_no_gaps() {
    let mut carpet = Carpet::parse(size(4, 2), "WWWW WWWW").unwrap();
    let (from, to) = (Place { x: 3, y: 0 }, Place { x: 0, y: 1 });
    carpet.play(&Stroke::Line { from, to, colour: Colour::Red }).unwrap();
    assert_eq!(carpet.letters(), "WWRRRRWW");
}

#[test]
fn every_hunt_has_a_match_and_a_wrong_tap_costs_time() {
    for (size, seed) in HuntSize::ALL.into_iter().cycle().zip(0..900) {
        let hunt = Hunt::new(size, seed);
        let matches: Vec<_> = hunt.carpet().find(hunt.pattern()).collect();
        assert!(!matches.is_empty());
        let mut squares =
            (0..size.side().pow(2)).map(|n| Place { x: n % size.side(), y: n / size.side() });
        let wrong = squares.find(|&place| hunt.clone().tap(place) == Tap::Wrong).unwrap();

        let (mut timed, best) = (TimedHunt::new(size, seed), &mut BestTimes::default());
        // Two tabs, each with its own clock.
        [1_000, 900].into_iter().for_each(|reading| timed.note_elapsed(reading));
        assert_eq!([timed.tap(wrong, best), timed.tap(wrong, best)], [Tap::Wrong, Tap::Idle]);
        for place in &matches {
            assert!(timed.is_under_way());
            let square = Place { x: place.x + 1, y: place.y + 1 };
            assert_eq!(timed.tap(square, best), Tap::Found(*place));
        }
        assert_eq!(timed.tap(wrong, best), Tap::Idle);
        assert_eq!((timed.is_under_way(), best.of(size)), (false, Some(6_000)));
    }
}

#[test]
fn a_stroke_that_leaves_the_carpet_paints_nothing_between_and_is_one_step() {
    let mut save = CarpetSave::new(Painting::new(read_link("4x2/WWWWWWWW").unwrap().unwrap()));
    save.game.stroke(
        &[Some(Place { x: 0, y: 0 }), None, Some(Place { x: 3, y: 0 }), Some(Place { x: 3, y: 1 })],
        Colour::Red,
    );
    let mut history = CarpetSave::read(&save.write()).unwrap().game.0;
    assert_eq!(history.now().letters(), "RWWRWWWR");
    history.undo();
    assert_eq!(history.now().letters(), "WWWWWWWW");
}

#[test]
fn typed_rows_give_their_own_size() {
    assert_eq!(size_of_rows("\u{feff}r g b\r\n\r\nYWR\r\n"), Some(Ok((3, 2))));
    assert_eq!(size_of_rows("RGB\nYW"), Some(Err("Row 2 has 2 letters, but row 1 has 3.".into())));
    assert_eq!(size_of_rows("RGBY\n"), None);
}
