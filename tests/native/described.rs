//! The solitaires that are played from a description.

use std::collections::HashSet;

use parlour::{
    games::{
        history::{Entry, State},
        solitaire::{
            DECK, Game, Grip, Move, Solitaire, Table, Variation,
            described::{Description, Goal, NO_ROOM, Role, catalogue::*},
        },
    },
    midend::Save,
    present::{
        Point,
        cues::Cue,
        solitaire::{
            Presentation,
            aim::dropped_on,
            described,
            scene::{Manner, Scene},
            speech,
        },
    },
    saves::solitaire::{DESCRIBED, Deal, Family, KLONDIKE, SolitaireSave, entries_of, read_moves},
};

use crate::{
    support::{assert_whole_deck, legal_moves, pick, rng, table},
    table::geometries,
};

const WINS: &str = include_str!("../cases/solitaire_wins.tsv");

fn every_way()
-> impl Iterator<Item = (&'static Family, &'static dyn Variation, &'static Description)> {
    let ways = |family: &'static Family| {
        family.ways.iter().map(move |&way| (family, way, way.description().unwrap()))
    };
    DESCRIBED.iter().flat_map(ways)
}

fn codes(table: &Table, pile: usize) -> String {
    table.pile(pile).cards().iter().map(|card| card.code()).collect::<Vec<_>>().join(" ")
}

/// A table with nothing but these cards, face up.
fn laid(game: &Description, piles: &[(usize, &str)]) -> Table {
    let mut table = game.set_up(game.deck());
    (0..table.piles().len()).for_each(|pile| *table.pile_mut(pile) = Default::default());
    for &(pile, cards) in piles {
        let cards =
            cards.split(' ').map(|code| code.parse::<parlour::games::cards::Card>().unwrap());
        *table.pile_mut(pile) = cards.map(|card| card.turned(pile != DECK)).collect();
    }
    table
}

fn shift(pile: usize, count: usize, to: usize) -> Move {
    Move::Shift { grip: Grip { pile, count }, to }
}

pub fn assert_can_be_made(game: &Solitaire, mv: Move, felt: usize) {
    let (table, mut geometries) = (game.table(), geometries(game));
    let geometry = geometries.swap_remove(felt % geometries.len());
    let (grip, to) = match mv {
        Move::Shift { grip, to } => (grip, to),
        _ => (Grip::top(DECK), DECK),
    };
    let case = format!("{} {mv:?} {:?}", game.variation().name(), geometry.size);
    let from = geometry.bounds(table, grip).from;
    assert_eq!(geometry.grip_at(table, from + Point::new(8.0, 1.0)), Some(grip), "{case}");
    if to == DECK {
        assert_eq!(game.tap(grip), Ok(mv), "{case}");
    } else {
        let offset = geometry.bounds(table, Grip::top(to)).from - from;
        assert_eq!(dropped_on(game, &geometry, grip, offset), Some(to), "{case}");
        assert!(grip.count <= game.variation().reach(table, grip.pile), "{case}");
    }
    // The arrow keys visit the piles that show, and take as many cards as are in reach.
    for pile in [grip.pile, to] {
        assert!(
            geometry.shows(table, pile) && geometry.reading_order(table).contains(&pile),
            "{case}"
        );
    }
}

#[test]
fn in_every_game_cards_last_undo_is_exact_links_replay_and_each_move_can_be_made() {
    for ((family, way, description), seed) in every_way().zip(0..) {
        let mut rng = rng(seed);
        for deal in [seed, seed + 1000, u32::MAX - seed] {
            let mut game = Game::new(way, deal);
            let mut positions = vec![game.history.now().clone()];
            for turn in 0..80 {
                let now = game.history.now().clone();
                assert_whole_deck(&now);
                let moves = legal_moves(&now);
                if moves.is_empty() {
                    break;
                }
                let allowed: HashSet<_> =
                    description.allowed_moves(now.table()).into_iter().collect();
                assert_eq!(allowed, moves.iter().copied().collect());
                moves.iter().for_each(|&mv| assert_can_be_made(&now, mv, turn));
                game.history.push(Entry { mv: pick(&mut rng, &moves), joined: false }).unwrap();
                positions.push(game.history.now().clone());
            }
            let link = family.write_link(&game, game.history.entries());
            assert_eq!(family.read_link(&link).unwrap().history.now(), game.history.now());
            for position in positions.iter().rev() {
                assert_eq!(game.history.now(), position);
                game.history.undo();
            }
        }
    }
}

#[test]
fn each_game_deals_what_its_rules_say() {
    // The cards in the deck, in the tableau, and face up in it.
    let expected = [
        ("klondike", 24, 28, 7),
        ("freecell", 0, 52, 52),
        ("spider", 50, 54, 10),
        ("pyramid", 24, 28, 28),
        ("tripeaks", 23, 28, 10),
        ("golf", 16, 35, 35),
        ("yukon", 0, 52, 31),
        ("forty-thieves", 64, 40, 40),
        ("black-hole", 0, 51, 51),
        ("simple-simon", 0, 52, 52),
        ("seahaven", 0, 50, 50),
        ("bakers-game", 0, 52, 52),
    ];
    for (id, deck, tableau, face_up) in expected {
        for &way in Family::with_id(id).unwrap().ways {
            let (game, dealt) = (way.description().unwrap(), Solitaire::deal(way, 5));
            let table = dealt.table();
            let up: usize = game.piles().tableau.map(|pile| table.pile(pile).face_up_count()).sum();
            assert_eq!(
                (game.cards_in_deck(table), game.cards_in_tableau(table), up),
                (deck, tableau, face_up),
                "{id}"
            );
        }
    }
    for (spider, count) in [(SPIDER, 1), (SPIDER_TWO_SUITS, 2), (SPIDER_FOUR_SUITS, 4)] {
        let suits: HashSet<_> = spider.deck().cards().iter().map(|card| card.suit()).collect();
        assert_eq!(suits.len(), count);
    }
    assert_eq!(codes(Solitaire::deal(&BLACK_HOLE, 9).table(), 1), "AS");
}

#[test]
fn freecell_has_microsofts_deals_and_offers_the_first_million() {
    for (deal, column) in [
        (1, "JD KD 2S 4C 3S 6D 6S"),
        (617, "7D TD TH KD 4C 4S JD"),
        (11982, "AH 3D KD JC 6C JD KC"),
    ] {
        assert_eq!(
            codes(Solitaire::deal(&FREECELL, deal).table(), FREECELL.piles().tableau.start),
            column
        );
    }
    assert_eq!([1, 1_000_000, 1_000_001].map(|it| FREECELL.deal_for(it)), [1, 1_000_000, 1]);
}

/// The moves are those of `fc-solve -m -snx -l lg`, version 5.0.0.
#[test]
fn another_solvers_win_of_deal_617_replays() {
    let (mut game, piles) = (Solitaire::deal(&FREECELL, 617), FREECELL.piles());
    let pile = |letter: u8| match letter {
        b'a'..=b'd' => piles.cells.start + usize::from(letter - b'a'),
        _ => piles.tableau.start + usize::from(letter - b'1'),
    };
    for step in include_str!("../cases/freecell_617.txt").split_whitespace() {
        let &[from, to] = step.as_bytes() else { panic!("{step}") };
        let mv = match to {
            b'h' => game.tap(Grip::top(pile(from))).unwrap(),
            // Between columns, it means the run that fits.
            _ => (1..=13)
                .map(|count| shift(pile(from), count, pile(to)))
                .find(|&mv| game.check(mv).is_ok())
                .unwrap(),
        };
        game.play(&mv).unwrap();
    }
    assert!(game.is_won());
}

#[test]
fn every_game_has_a_win_and_a_newcomer_gets_that_deal() {
    let wins = table(WINS);
    for row in &wins {
        let family = Family::with_id(row[0]).unwrap();
        let game = family.read_link(&format!("{}/{}/{}", row[2], row[1], row[3])).unwrap();
        assert!(game.history.now().is_won(), "{}", row[0]);
    }
    for family in DESCRIBED.iter().filter(|family| family.id != KLONDIKE.id) {
        let first = family.ways[0].description().unwrap();
        let won = [family.id, first.way.id, &first.first_deal.to_string()].map(String::from);
        assert!(wins.iter().any(|row| row[..3] == won), "{}", family.id);
    }
}

#[test]
fn a_run_moves_as_far_as_there_is_room_and_a_refusal_says_how_far() {
    let [a, b, c, gap, other_gap] = [0, 1, 2, 6, 7].map(|n| FREECELL.piles().tableau.start + n);
    let cell = FREECELL.piles().cells.start;
    let piles = [
        (a, "9S 8H 7S 6H 5S"),
        (b, "TD"),
        (c, "KD"),
        (c + 1, "KH"),
        (c + 2, "KS"),
        (c + 3, "KC"),
        (cell, "2C"),
        (cell + 1, "3C"),
        (cell + 2, "4C"),
    ];
    let mut table = laid(&FREECELL, &piles);
    assert_eq!([b, gap].map(|to| FREECELL.room(&table, to)), [8, 4]);
    assert_eq!(FREECELL.check(&table, shift(a, 5, b)), Ok(()));
    assert_eq!(FREECELL.check(&table, shift(a, 5, gap)), Err(NO_ROOM));
    let grip = Grip { pile: a, count: 5 };
    assert!(FREECELL.explain(&table, NO_ROOM, grip, Some(gap)).contains("only 4 cards"));
    table.shift(Grip::top(cell), gap);
    table.shift(Grip::top(cell + 1), other_gap);
    assert_eq!(FREECELL.destination(&table, grip), Err(NO_ROOM));
    assert!(FREECELL.explain(&table, NO_ROOM, grip, None).contains("only 4 cards"));
    // A gap that takes only a king is no room.
    assert_eq!(SEAHAVEN.room(&laid(&SEAHAVEN, &[]), SEAHAVEN.piles().tableau.start), 5);
}

#[test]
fn spider_dims_what_cannot_move_and_a_whole_suit_flies_off_card_by_card() {
    let (game, first) = (SPIDER_FOUR_SUITS, SPIDER.piles().tableau.start);
    let suit = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS";
    let mut table = laid(
        &game,
        &[
            (DECK, "2D"),
            (first, "9D 8C 7H 6H"),
            (first + 1, "8D"),
            (first + 2, "8H"),
            (first + 3, suit),
        ],
    );
    assert_eq!((game.reach(&table, first), game.dimmed(&table, first)), (2, 2));
    assert_eq!(game.destination(&table, Grip { pile: first, count: 2 }), Ok(first + 2));
    assert!(game.check(&table, Move::Deal).unwrap_err().0.contains("every gap"));

    let geometry = game.geometry(Point::new(360.0, 488.0), Default::default());
    let before = Scene::of(&geometry, &table, None);
    let leaves = game.finished_suit(&table).unwrap();
    game.apply(&mut table, leaves);
    let flight = before.motions_to(&Scene::of(&geometry, &table, None), Manner::Gliding);
    assert!(flight.len() == 13 && flight.is_sorted_by(|a, b| a.wait_ms < b.wait_ms));
    assert!(codes(&table, game.piles().foundations.start).ends_with("QS KS"));
}

#[test]
fn a_chain_wraps_only_where_it_may_and_climbs_in_pitch() {
    for (game, wraps) in [(GOLF, false), (TRIPEAKS, true), (BLACK_HOLE, true)] {
        let last = game.piles().tableau.end - 1;
        let fits = |card, waste| {
            game.check(&laid(&game, &[(1, waste), (last, card)]), shift(last, 1, 1)).is_ok()
        };
        assert_eq!([fits("KS", "AD"), fits("AD", "KS")], [wraps; 2]);
        assert_eq!(
            [fits("QS", "KD"), fits("6S", "5S"), fits("5D", "5S"), fits("7S", "5S")],
            [true, true, false, false]
        );
    }
    let moves = entries_of(&[shift(2, 1, 1), Move::Deal, shift(2, 1, 1), shift(3, 1, 1)]);
    assert_eq!(
        [1, 2, 3, 4].map(|made| GOLF.cue(&moves[..made])),
        [Cue::Run(1), Cue::Move, Cue::Run(1), Cue::Run(2)]
    );
    let pitches = (1..=15).map(|cards| Cue::Run(cards).notes()[0].hertz);
    assert!(pitches.is_sorted_by(|a, b| a < b));
}

#[test]
fn pyramid_says_what_a_card_needs_and_allows_three_passes() {
    let (piles, top) = (PYRAMID.piles(), PYRAMID.piles().tableau.start);
    let mut table = laid(
        &PYRAMID,
        &[(piles.turned.start, "6D"), (DECK, "2C"), (top, "6S"), (top + 1, "7H"), (top + 2, "4C")],
    );
    assert_eq!(PYRAMID.need(&table, top), None);
    assert_eq!(
        PYRAMID.need(&table, top + 1).unwrap(),
        "The seven of hearts needs any six. Tap one."
    );
    assert!(PYRAMID.need(&table, top + 2).unwrap().ends_with("any nine, and none is free."));
    assert!(PYRAMID.check(&table, shift(top + 1, 1, top)).is_err());
    let pair = shift(top + 1, 1, piles.turned.start);
    PYRAMID.apply(&mut table, pair);
    assert_eq!(
        speech::report(&PYRAMID, &table, pair),
        "Removed the seven of hearts and the six of diamonds."
    );
    assert_eq!(codes(&table, piles.turned.start), "2C");

    let (mut game, mut draws) = (Solitaire::deal(&PYRAMID, 1), 0);
    while let mv = PYRAMID.deck_move(game.table())
        && game.play(&mv).is_ok()
    {
        draws += usize::from(mv == Move::Deal);
    }
    assert_eq!((draws, game.table().pass()), (72, 3));
}

#[test]
fn a_card_goes_home_by_itself_only_if_nothing_could_lie_on_it() {
    let mut above_two = 0;
    for row in table(WINS) {
        let way = Family::with_id(row[0]).unwrap().way(row[1]).unwrap();
        let (rules, mut game) =
            (way.description().unwrap(), Solitaire::deal(way, row[2].parse().unwrap()));
        for entry in read_moves(row[3]).unwrap() {
            if let Some(Move::Shift { grip, .. }) = rules.safe_move_home(game.table()) {
                let card = game.table().pile(grip.pile).top().unwrap();
                let away = (0..game.table().piles().len())
                    .filter(|&pile| rules.role(pile) != Role::Foundation);
                let column = rules.piles().tableau.start;
                let could_lie_on_it =
                    away.flat_map(|pile| game.table().pile(pile).cards()).any(|other| {
                        let two =
                            laid(rules, &[(column, &card.code()), (column + 1, &other.code())]);
                        other.rank().number() > 1
                            && rules.check(&two, shift(column + 1, 1, column)).is_ok()
                    });
                assert!(
                    !could_lie_on_it && matches!(rules.goal, Goal::Foundations { .. }),
                    "{}",
                    row[0]
                );
                above_two += usize::from(card.rank().number() > 2);
            }
            game.play(&entry.mv).unwrap();
        }
    }
    assert!(above_two > 50);
}

#[test]
fn house_rules_limit_the_passes_and_vegas_pays_for_each_card_once() {
    for (way, passes) in [
        ("draw=1,passes=3", 3),
        ("draw=3,passes=1", 1),
        ("draw=1,score=vegas", 1),
        ("draw=3,score=vegas", 3),
    ] {
        let mut game = Solitaire::deal(KLONDIKE.way(way).unwrap(), 1);
        while game.play(&game.tap(Grip::top(DECK)).unwrap()).is_ok() {}
        assert_eq!(game.table().pass(), passes, "{way}");
    }
    let win = table(WINS).into_iter().find(|row| row[1].contains("vegas")).unwrap();
    let way = KLONDIKE.way(win[1]).unwrap();
    let mut save =
        SolitaireSave::new(Deal::new(&KLONDIKE, Game::new(way, win[2].parse().unwrap())));
    assert_eq!(save.vegas_total(), -52);
    for _ in 0..2 {
        read_moves(win[3]).unwrap().into_iter().for_each(|entry| save.play(entry).unwrap());
        save = SolitaireSave::read(&save.write()).unwrap();
        assert_eq!(save.vegas_total(), 208);
        save.restart();
    }
    save.open(Game::new(way, 77_777));
    assert_eq!(save.vegas_total(), 156);
}

#[test]
fn the_words_follow_from_the_description() {
    let rules: HashSet<_> = every_way().map(|(.., game)| described::rules(game)).collect();
    assert!(rules.len() > 20);
    assert!(described::rules(&SEAHAVEN).contains("Only a king fills a gap"));
    assert!(described::rules(&PYRAMID).contains("go through it 3 times"));
    for (.., game) in every_way() {
        let names: HashSet<_> = (0..game.piles().tableau.end).map(|pile| game.pile(pile)).collect();
        let prompts: HashSet<_> =
            (0..20).filter_map(|moves| described::lesson(game, moves)).collect();
        assert_eq!((names.len(), prompts.len()), (game.piles().tableau.end, 3), "{}", game.name);
    }
}
