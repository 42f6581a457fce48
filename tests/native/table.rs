//! Where cards lie, how they move, and what a tap or a drop means.

use parlour::{
    games::{
        history::State,
        solitaire::{
            DECK, Grip, Move, Solitaire,
            described::catalogue::DRAW_ONE,
            klondike::{COLUMNS, FOUNDATIONS, Klondike},
            narcotic::{Narcotic, Solver, Verdict},
        },
    },
    present::{
        Point, Rect,
        settings::Hand,
        solitaire::{
            Presentation,
            aim::{dropped_on, tapped},
            cascade::cascade,
            geometry::{Geometry, Sign},
            scene::{Manner, Scene},
        },
    },
    saves::solitaire::{Family, KLONDIKE},
};

use crate::support::{legal_moves, pick, rng};

/// The felt on screens from 320×480 to 1440×900.
const FELTS: [(f64, f64); 7] = [
    (320., 290.),
    (320., 328.),
    (360., 488.),
    (390., 692.),
    (490., 293.),
    (796., 1040.),
    (1416., 760.),
];
const LONGEST_COLUMN: &str = "66/draw-1/JMdddddddddBMdddddddddBMHMdddddBMdgddddddddddddddddBMdddddgdddddddddBMdddBMGMKMddddddBMIM";

fn presentation(game: &Solitaire) -> Box<dyn Presentation> {
    match game.variation().description() {
        Some(description) => Box::new(*description),
        None => Box::new(Narcotic::of(game)),
    }
}

pub fn geometries(game: &Solitaire) -> Vec<Geometry> {
    let at = |(x, y), hand| presentation(game).geometry(Point::new(x, y), hand);
    FELTS.into_iter().flat_map(|felt| [at(felt, Hand::Left), at(felt, Hand::Right)]).collect()
}

fn klondike(link: &str) -> Solitaire {
    KLONDIKE.read_link(link).unwrap().history.now().clone()
}

/// Positions from seeded random play in every way.
fn games() -> impl Iterator<Item = Vec<Solitaire>> {
    let ways = Family::all().flat_map(|family| family.ways);
    ways.zip(0..).map(|(&way, seed)| {
        let mut rng = rng(seed);
        let next = |game: &Solitaire| {
            let (mut next, moves) = (game.clone(), legal_moves(game));
            (!moves.is_empty()).then(|| next.play(&pick(&mut rng, &moves)).map(|()| next).unwrap())
        };
        std::iter::successors(Some(Solitaire::deal(way, seed)), next).take(150).collect()
    })
}

#[test]
fn piles_stay_on_the_felt_and_apart_and_each_open_card_can_be_tapped() {
    for game in games().flatten().chain([klondike(LONGEST_COLUMN)]) {
        let table = game.table();
        for geometry in geometries(&game) {
            let zones: Vec<_> =
                (0..table.piles().len()).map(|pile| geometry.zone(table, pile)).collect();
            let signs: Vec<_> = geometry.berths.iter().map(|berth| berth.sign).collect();
            for (pile, &zone) in zones.iter().enumerate().filter(|it| signs[it.0] != Sign::Absent) {
                let (felt, stack) =
                    (Rect::at(Point::default(), geometry.size).grown(1.0), table.pile(pile));
                assert!(felt.contains(zone.from) && felt.contains(zone.to), "{geometry:?}");
                assert!(
                    (0..pile).all(|other| zones[other].overlap(zone) == Point::default()
                        || [signs[other], signs[pile]] == [Sign::Overlapped; 2]),
                    "{geometry:?}"
                );
                for count in 1..=game.variation().reach(table, pile) {
                    let corner = geometry.corners(pile, stack)[stack.len() - count];
                    let index = corner
                        + Point::new(
                            8.0,
                            if game.rules::<Klondike>().is_some() {
                                geometry.card.y * 0.2
                            } else {
                                2.0
                            },
                        );
                    assert_eq!(geometry.grip_at(table, index), Some(Grip { pile, count }));
                }
                if game.rules::<Narcotic>().is_some() {
                    assert_eq!(geometry.note.overlap(zone), Point::default(), "{geometry:?}");
                }
            }
        }
    }
}

#[test]
fn fans_open_into_the_room_there_is_and_the_deck_follows_the_hand() {
    let game = klondike("1");
    let at = |x, y, hand| presentation(&game).geometry(Point::new(x, y), hand);
    let length = |geometry: Geometry| {
        geometry.bounds(game.table(), Grip { pile: 12, count: 7 }).size().y / geometry.card.y
    };
    assert!(length(at(390., 692., Hand::Right)) > 1.5 * length(at(390., 400., Hand::Right)));
    let deck = |hand| at(390., 692., hand).berths[DECK].corner;
    assert!(deck(Hand::Left).x < 10. && deck(Hand::Right).x > 320. && deck(Hand::Right).y > 590.);
    for (x, y) in [(796., 1040.), (1416., 760.)] {
        let [foundation, column] = [2, 6].map(|pile| at(x, y, Hand::Right).berths[pile].corner);
        assert!(foundation.y < column.y && foundation.x > column.x);
    }
}

#[test]
fn motions_lead_from_any_scene_to_any_other_with_each_pile_in_order() {
    for (positions, seed) in games().zip(0..) {
        let (mut rng, mut shown) = (rng(seed), Scene::default());
        let (mut placed, mut heights, mut highest) = (Scene::default(), [0; 104], 0);
        for _ in 0..500 {
            let game = pick(&mut rng, &positions);
            let geometry = pick(&mut rng, &geometries(&game));
            let held = pick(&mut rng, &[None, Some((Grip::top(1), Point::new(9., 9.)))]);
            let scene = Scene::of(&geometry, game.table(), held);
            for motion in shown.motions_to(&scene, presentation(&game).manner()) {
                placed.0[motion.card] = motion.to;
                highest += 1;
                heights[motion.card] =
                    if motion.is_raised { highest } else { heights[motion.card] };
            }
            assert_eq!(placed, scene);
            let mut cards: Vec<_> =
                (0..104).filter_map(|card| Some((scene.0[card]?, heights[card]))).collect();
            cards.sort_by_key(|(it, _)| (it.pile, it.position));
            assert!(cards.windows(2).all(|it| it[0].0.pile != it[1].0.pile || it[0].1 < it[1].1));
            assert!(cards.iter().filter(|it| it.0.is_overlapped).is_sorted_by_key(|it| it.1));
            shown = scene;
        }
    }
}

#[test]
fn a_klondike_draw_glides_and_a_narcotic_deal_appears() {
    let waits = |mut game: Solitaire| {
        let geometry = geometries(&game).remove(0);
        let before = Scene::of(&geometry, game.table(), None);
        game.play(&Move::Deal).unwrap();
        let motions = before
            .motions_to(&Scene::of(&geometry, game.table(), None), presentation(&game).manner());
        motions
            .iter()
            .filter(|motion| motion.is_raised)
            .map(|motion| motion.wait_ms)
            .collect::<Vec<_>>()
    };
    assert_eq!(waits(klondike("1/draw-3")), [Some(0), Some(45), Some(90)]);
    assert_eq!(waits(Solitaire::deal(&Narcotic::STANDARD, 1)), [None; 4]);

    let (game, geometry) = (klondike("1"), geometries(&klondike("1")).remove(0));
    let scene = Scene::of(&geometry, game.table(), None);
    let dealing = scene.undealt(&geometry).motions_to(&scene, Manner::Dealing);
    let piles: Vec<_> = dealing.iter().map(|motion| motion.to.unwrap().pile).collect();
    assert_eq!(piles, COLUMNS.flat_map(|first| first..COLUMNS.end).collect::<Vec<_>>());
    assert!(dealing.is_sorted_by(|a, b| a.wait_ms < b.wait_ms));
}

#[test]
fn tapping_each_hinted_card_wins_at_par() {
    let mut redirected = 0;
    for deal in 1..=34 {
        let mut game = Solitaire::deal(&Narcotic::STANDARD, deal);
        let Verdict::Won(win) = Solver::new(Narcotic::STANDARD, game.table()).finish() else {
            continue;
        };
        for hint in win.moves {
            let grip = if let Move::Shift { grip, .. } = hint { grip } else { Grip::top(DECK) };
            redirected += usize::from(tapped(&game, grip, None) != Ok(hint));
            game.play(&tapped(&game, grip, Some(hint)).unwrap()).unwrap();
        }
        assert!(game.is_won() && game.table().pass() == win.pass, "deal {deal}");
    }
    assert!(redirected > 0);
}

#[test]
fn cards_that_are_put_back_stay_and_a_drop_anywhere_in_a_lane_counts() {
    let (mut into_gaps, mut by_the_tail) = (0, 0);
    for game in games().flatten().chain([klondike("13")]) {
        let table = game.table();
        for (mv, geometry) in
            legal_moves(&game).into_iter().zip(geometries(&game).into_iter().cycle())
        {
            let Move::Shift { grip, to } = mv else { continue };
            let drop = |offset| dropped_on(&game, &geometry, grip, offset);
            for (x, y) in [(7., 0.), (-7., 0.), (7., 7.), (0., -7.), (-7., 7.)] {
                assert_eq!(drop(Point::new(x, y)), None);
            }
            let (run, zone) = (geometry.bounds(table, grip), geometry.zone(table, to));
            assert_eq!(drop(geometry.bounds(table, Grip::top(to)).from - run.from), Some(to));
            let is_column = game.rules::<Klondike>().is_some() && COLUMNS.contains(&to);
            if is_column {
                assert_eq!(drop(zone.to - geometry.card - run.from), Some(to));
                into_gaps += usize::from(table.pile(to).is_empty());
            }
            if is_column && run.size().y > geometry.card.y * 1.3 {
                let above = zone.from - Point::new(0., geometry.card.y);
                assert_eq!(drop(above - run.from), Some(to));
                by_the_tail += 1;
            }
        }
    }
    assert!(into_gaps > 0 && by_the_tail > 0, "{into_gaps} {by_the_tail}");
}

#[test]
fn only_cards_that_no_column_can_need_go_home_by_themselves() {
    let mut above_two = 0;
    for deal in 0..100 {
        let mut game = Solitaire::deal(&Klondike::DrawOne, deal);
        while let Some(hint) = Klondike::DrawOne.hint(game.table()) {
            if let Some(Move::Shift { grip, to }) = DRAW_ONE.safe_move_home(game.table()) {
                let card = game.table().pile(grip.pile).top().unwrap();
                let away = (0..COLUMNS.end).filter(|pile| !FOUNDATIONS.contains(pile));
                let mut away = away.flat_map(|pile| game.table().pile(pile).cards());
                let fits_on_it = |other: &parlour::games::cards::Card| {
                    other.suit().is_red() != card.suit().is_red()
                        && other.rank().number() + 1 == card.rank().number()
                };
                assert!(
                    FOUNDATIONS.contains(&to)
                        && (card.rank().number() <= 2 || !away.any(fits_on_it))
                );
                above_two += usize::from(card.rank().number() > 2);
            }
            game.play(&hint).unwrap();
        }
    }
    assert!(above_two > 0);
}

#[test]
fn every_card_of_a_cascade_leaves_by_a_side_and_never_by_the_floor() {
    let game = klondike("1");
    for geometry in geometries(&game) {
        let flights = cascade(&Scene::of(&geometry, game.table(), None), &geometry);
        assert_eq!(flights.len(), 52);
        for flight in flights {
            let end = flight.path.last().unwrap().x;
            assert!(end < -geometry.card.x || end > geometry.size.x);
            assert!(flight.path.iter().all(|at| at.y <= geometry.size.y - geometry.card.y + 1.));
        }
    }
}
