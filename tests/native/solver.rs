//! The solver that reads a description, and all that stands on it.

#[path = "../oracles/described.rs"]
mod oracle;

use std::collections::HashSet;

use parlour::{
    games::{
        cards::{Card, Deck},
        history::State,
        solitaire::{
            DECK, Game, Move, Solitaire, Table, Variation,
            described::{
                Build, Description, FaceUp, Goal, Space, Stock, Tableau, Together, catalogue::*,
            },
            solver::{Effort, Fate, Grade, Solver, simple_wins},
        },
    },
    midend::thinking::Search,
    saves::solitaire::{DESCRIBED, Deal, Family, read_moves},
    searches::{
        KnownLine, KnownWin, Outlook,
        described::{AnyWin, Finding, GradedDeal, Sample, Tally, WON_DEALS, WhatLost},
    },
};
use rand::RngExt;
use rand_pcg::Pcg32;

use crate::support::{pick, rng, table};

/// Any win is replayed by the ordinary rules.
fn verdict(game: &Solitaire, effort: Effort) -> &'static str {
    match Solver::new(game.variation().description().unwrap(), game.table(), effort).finish() {
        Fate::Won(moves) => {
            let mut game = game.clone();
            moves.iter().for_each(|mv| game.play(mv).unwrap());
            assert!(game.is_won());
            "won"
        }
        Fate::Lost => "lost",
        Fate::Undecided => "?",
    }
}

fn way(game: &str, id: &str) -> &'static dyn Variation {
    let family = Family::with_id(game).unwrap();
    if id == "-" { family.ways[0] } else { family.way(id).unwrap() }
}

#[test]
fn every_case_is_decided_as_others_decided_it() {
    let mut differing = Vec::new();
    for (row, line) in table(include_str!("../cases/solitaires.tsv")).into_iter().zip(2..) {
        let solve = |way: &'static dyn Variation| {
            let cards: Vec<_> = row[2].split(' ').collect();
            let deck = way.description().unwrap().read_deck(&cards).unwrap();
            let game = Solitaire::with_deck(way, deck);
            (verdict(&game, Effort::Console), game)
        };
        let (ours, game) = solve(way(row[0], row[1]));
        assert_ne!(ours, "?", "line {line}");
        if ours != row[3] && row[3] != "?" {
            let plain =
                oracle::can_be_won(game.variation().description().unwrap(), game.table(), 1_000);
            differing.push((line, ours, plain));
        }
        if row[0] == "simple-simon" {
            assert_eq!(solve(way(row[0], "wraps=yes")).0, row[3], "line {line}");
        }
    }
    // These three deals of Simple Simon can be won only if a king may go on an ace. The plain
    // search soon sees so in two of them.
    assert_eq!(
        differing,
        [(210, "lost", Some(false)), (263, "lost", None), (267, "lost", Some(false))]
    );
}

fn random_stock(rng: &mut Pcg32) -> Stock {
    let passes = pick(rng, &[None, Some(1), Some(2)]);
    Stock::Draw { cards: rng.random_range(1..=3), passes }
}

fn random_builder(rng: &mut Pcg32) -> Description {
    let (decks, ranks) = pick(rng, &[(1, 3), (1, 4), (1, 4), (1, 5), (1, 6), (2, 2), (2, 3)]);
    let (cards, columns) = (4 * usize::from(decks * ranks), rng.random_range(2..=4));
    let is_whole_suits = rng.random_bool(0.25);
    let stock = match rng.random_bool(0.5) {
        false => Stock::None,
        true if is_whole_suits => Stock::Row,
        true => random_stock(rng),
    };
    let dealt = cards - if stock == Stock::None { 0 } else { rng.random_range(3..=8) };
    let heights: Vec<_> = (0..columns).map(|column| (dealt - column).div_ceil(columns)).collect();
    let game = Description {
        decks,
        ranks,
        stock,
        tableau: Tableau::Columns(heights.leak()),
        face_up: pick(rng, &[FaceUp::All, FaceUp::Last(1), FaceUp::Last(2)]),
        cells: pick(rng, &[0, 0, 1, 1, 2]),
        goal: Goal::Foundations { give_back: decks == 1 && rng.random_bool(0.4) },
        build: pick(rng, &[Build::Alternate, Build::Alternate, Build::Suit, Build::Any]),
        together: pick(rng, &[Together::OneCard, Together::Run, Together::Run, Together::Anything]),
        space: pick(rng, &[Space::Any, Space::Any, Space::King, Space::None]),
        wraps: rng.random_bool(0.15),
        ..Description::USUAL
    };
    if !is_whole_suits {
        return game;
    }
    let (goal, together) = (Goal::WholeSuits, Together::RunOfOneSuit);
    Description { goal, together, build: Build::Any, suits: pick(rng, &[1, 2, 4]), ..game }
}

/// A game that clears, with few ranks so that it has moves, and a short deck.
fn random_clearer(rng: &mut Pcg32, deal: u32) -> (Description, Table) {
    let rows = Tableau::Rows(&["   x", "  x x", " x x x", "x x x x"]);
    let (game, ranks): (_, &[u8]) = match rng.random_range(0..3) {
        0 => {
            let stock = Stock::Draw { cards: 1, passes: pick(rng, &[None, Some(1), Some(2)]) };
            (Description { tableau: rows, stock, ..PYRAMID }, &[5, 6, 7, 8, 13])
        }
        kind => {
            let drawing = Stock::Draw { cards: rng.random_range(1..=3), passes: Some(1) };
            let stock = if kind == 1 { drawing } else { Stock::None };
            let tableau = pick(rng, &[rows, Tableau::Columns(&[2; 6]), Tableau::Columns(&[3; 4])]);
            let ranks = pick(rng, &[&[1, 2, 12, 13][..], &[1, 2, 3, 13], &[4, 5, 6, 7]]);
            (Description { tableau, stock, wraps: rng.random_bool(0.6), ..GOLF }, ranks)
        }
    };
    let deck = Deck::full().shuffled(deal);
    let mut cards = deck.cards().iter().filter(|card| ranks.contains(&card.rank().number()));
    let mut table = game.set_up(Deck::full());
    let in_deck = if game.stock == Stock::None { 0 } else { rng.random_range(2..9) };
    for pile in (0..table.piles().len()).rev() {
        let count = if pile == DECK { in_deck } else { table.pile(pile).len() };
        let pile_of = cards.by_ref().take(count).map(|card: &Card| card.turned(pile != DECK));
        *table.pile_mut(pile) = pile_of.collect();
    }
    (game, table)
}

#[test]
fn on_small_decks_with_random_rules_the_prunings_change_no_verdict() {
    let rounds = std::env::var("SOLVER_ROUNDS").map_or(900, |rounds| rounds.parse().unwrap());
    let mut counts = [[0; 2]; 3];
    for seed in 0..rounds {
        let rng = &mut rng(seed);
        let (game, mut table) = match seed % 3 {
            0 => random_clearer(rng, seed),
            _ => {
                let game = random_builder(rng);
                (game, game.set_up(game.shuffled(seed)))
            }
        };
        for _ in 0..pick(rng, &[0, 0, 2, 6]) {
            let moves = game.allowed_moves(&table);
            if !moves.is_empty() && !game.is_won(&table) {
                game.apply(&mut table, pick(rng, &moves));
            }
        }
        let Some(is_won) = oracle::can_be_won(&game, &table, 1_000) else { continue };
        let fate = Solver::new(&game, &table, Effort::Page).finish();
        let is_right = if is_won { matches!(fate, Fate::Won(_)) } else { fate == Fate::Lost };
        assert!(is_right, "seed {seed}: {fate:?} {game:?}");
        assert!(!is_won || !game.is_dead_end(&table), "seed {seed}");
        let family = usize::from(game.builds()) + usize::from(game.goal == Goal::WholeSuits);
        counts[family][usize::from(is_won)] += 1;
    }
    println!("lost and won, of games that clear, build up, and make suits: {counts:?}");
    assert!(counts.as_flattened().iter().all(|&count| count >= 5), "{counts:?}");
}

#[test]
fn freecells_famous_deals() {
    let verdicts = [1_941, 98_714, 11_982, 146_692, 781_948]
        .map(|deal| verdict(&Solitaire::deal(&FREECELL, deal), Effort::Console));
    assert_eq!(verdicts, ["won", "won", "lost", "lost", "lost"]);
}

#[test]
fn a_small_budget_gives_no_verdict() {
    let game = Solitaire::deal(&FREECELL, 11_982);
    assert_eq!(verdict(&game, Effort::Dealing), "?");
}

fn offered(game: &str, way: &str, from: u32, grade: Option<Grade>) -> Option<u32> {
    GradedDeal { game: game.into(), way: way.into(), from, grade, is_awaited: true }
        .finish()
        .unwrap()
}

/// What the page does by itself after a move.
fn follow_up(game: &Solitaire) -> Option<Move> {
    let (rules, table) = (game.variation().description().unwrap(), game.table());
    rules.finished_suit(table).or_else(|| rules.safe_move_home(table))
}

#[test]
fn in_every_way_a_new_deal_is_won_by_its_hints_while_spare_cards_go_by_themselves() {
    let own =
        [("freecell", "columns=7,cells=5"), ("klondike", "cells=1,draw=2"), ("golf", "wraps=yes")];
    let own = own.map(|(game, id)| (Family::with_id(game).unwrap(), way(game, id)));
    let listed =
        DESCRIBED.iter().flat_map(|family| family.ways.iter().map(move |&way| (family, way)));
    for (family, way) in listed.chain(own) {
        let deal = offered(family.id, way.way().id, 500, None).unwrap();
        let mut game = Solitaire::deal(way, deal);
        let advice = AnyWin::of(&Deal::new(family, Game::new(way, deal))).finish().unwrap();
        let known = KnownWin { from: game.clone(), outlook: advice.outlook };
        // Klondike's own solver takes no notice of them, and its hints are found anew.
        let follows_up = way.description().unwrap().klondike().is_none();
        let mut seen = HashSet::new();
        while !game.is_won() {
            assert!(seen.insert(game.table().clone()), "{} circles", family.id);
            let hint = || known.rest(&game).unwrap_or_else(|| panic!("{way:?}")).moves()[0];
            let mv = follow_up(&game).filter(|_| follows_up).unwrap_or_else(hint);
            game.play(&mv).unwrap();
        }
        assert!(seen.len() < 400, "{} takes {} moves", family.id, seen.len());
    }
}

#[test]
fn a_line_does_not_hold_once_its_pass_has_gone_by() {
    let mut game = Solitaire::deal(way("klondike", "passes=2"), 1);
    let line = KnownLine { from: game.clone(), moves: vec![Move::Deal] };
    assert_eq!(line.rest(&game), Some(&[Move::Deal][..]));
    while game.table().pass() == 1 {
        game.play(&game.variation().deck_move(game.table())).unwrap();
    }
    assert_eq!((game.table().piles(), line.rest(&game)), (line.from.table().piles(), None));
}

#[test]
fn grades_hold_in_games_that_the_grading_did_not_see() {
    for id in ["freecell", "spider", "pyramid", "tripeaks", "golf", "yukon"] {
        let game = Family::with_id(id).unwrap().usual().unwrap();
        let [easy, medium, hard] = Grade::ALL.map(|grade| {
            let deals = (1..=5).map(|n| offered(id, game.way.id, n * 1000, Some(grade)).unwrap());
            let wins =
                deals.map(|deal| simple_wins(game, Solitaire::deal(game, deal).table(), 40, 1));
            wins.sum::<u32>()
        });
        assert!(
            easy > 60 && easy > medium && medium > hard && hard < 20,
            "{id}: {easy} {medium} {hard} of 200"
        );
    }
}

#[test]
fn rules_that_no_deal_wins_give_no_deal() {
    assert_eq!(offered("simple-simon", "columns=4,spaces=none", 1, None), None);
}

fn shipped_deals_are_won(every: usize) {
    for (game, deals) in WON_DEALS {
        for &deal in deals.iter().step_by(every) {
            assert_eq!(
                verdict(&Solitaire::deal(game, deal.into()), Effort::Dealing),
                "won",
                "{deal}"
            );
        }
    }
}

#[test]
fn some_of_the_shipped_deals_are_won() {
    shipped_deals_are_won(30);
}

#[test]
#[ignore = "slow"]
fn all_of_the_shipped_deals_are_won() {
    shipped_deals_are_won(1);
}

#[test]
fn what_lost_finds_the_move_in_other_games_too() {
    let mut blamed = 0;
    for (id, from) in ["golf", "pyramid", "seahaven", "black-hole"].into_iter().cycle().zip(0..12) {
        let (family, rng) = (Family::with_id(id).unwrap(), &mut rng(from));
        let mut game =
            Game::new(family.ways[0], offered(id, "standard", from * 100, None).unwrap());
        for _ in 0..40 {
            let moves = family.usual().unwrap().allowed_moves(game.history.now().table());
            if !moves.is_empty() {
                game.history.play(pick(rng, &moves)).unwrap();
            }
        }
        let deal = Deal::new(family, game);
        if let Finding::Lost { moves, is_proved: true, .. } = WhatLost::of(&deal).finish().unwrap()
        {
            let around = [moves, moves + 1].map(|at| deal.play.history.state_at(at));
            assert_eq!(around.map(|game| verdict(&game, Effort::Console)), ["won", "lost"]);
            blamed += 1;
        }
    }
    assert!(blamed >= 8, "{blamed}");
}

#[test]
fn an_undecided_search_guesses_moves_that_can_be_made() {
    let family = Family::with_id("forty-thieves").unwrap();
    let undecided = (1..20).find_map(|deal| {
        let advice =
            AnyWin::of(&Deal::new(family, Game::new(family.ways[0], deal))).finish().unwrap();
        (advice.outlook == Outlook::Undecided).then_some((deal, advice.guess))
    });
    let (deal, guess) = undecided.unwrap();
    let (mut game, moves) = (Solitaire::deal(family.ways[0], deal), read_moves(&guess).unwrap());
    assert!(!moves.is_empty());
    moves.iter().for_each(|entry| game.play(&entry.mv).unwrap());
}

#[test]
fn a_dead_end_is_more_than_having_no_move_and_tells_nothing_of_the_deck() {
    let mut shuffling = 0;
    for (game, deal) in [SIMPLE_SIMON, YUKON, FREECELL].iter().cycle().zip(0..90) {
        let (mut table, rng) = (game.set_up(game.shuffled(deal)), &mut rng(deal));
        for _ in 0..60 {
            let moves = game.allowed_moves(&table);
            if game.is_dead_end(&table) {
                assert_eq!(oracle::can_be_won(game, &table, 1_000), Some(false));
                shuffling += u32::from(!moves.is_empty());
                break;
            }
            game.apply(&mut table, pick(rng, &moves));
        }
    }
    assert!(shuffling > 10, "{shuffling}");
    let mut golf = Solitaire::deal(&GOLF, 2);
    for _ in 0..16 {
        assert!(!GOLF.is_dead_end(golf.table()));
        golf.play(&Move::Deal).unwrap();
    }
    assert!(GOLF.is_dead_end(golf.table()));
}

#[test]
fn a_sample_counts_each_fate_and_its_doubt_shrinks() {
    let sample =
        |from| Sample { game: "freecell".into(), way: "cells=1".into(), from }.finish().unwrap();
    let mut tally = sample(1);
    let first_doubt = tally.doubt();
    while tally.deals < 200 {
        tally.add(sample(1 + tally.deals));
    }
    // Of the first 32,000 deals, 6,289 can be won with one cell.
    let (least, most) = tally.doubt();
    assert!((least..most).contains(&(6_289.0 / 32_000.0)), "{tally:?}");
    assert!(most - least < (first_doubt.1 - first_doubt.0) / 2.0);
    assert_eq!(
        verdict(
            &Solitaire::deal(way("freecell", "cells=1"), tally.example.unwrap()),
            Effort::Sample
        ),
        "won"
    );
    let (least, most) = Tally { deals: 100, won: 60, ..Tally::default() }.doubt();
    assert_eq!([least, most].map(|it| (it * 1000.0).round()), [502.0, 691.0]);
}
