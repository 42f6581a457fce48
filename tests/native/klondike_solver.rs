//! Klondike's solver, and all that stands on it.

#[path = "../oracles/klondike.rs"]
mod oracle;

use parlour::{
    games::{
        cards::{Card, Deck, Stack},
        history::{History, State},
        solitaire::{
            DECK, Grip, Move, Solitaire, Table, Variation,
            klondike::{
                COLUMNS, FOUNDATIONS, Klondike, WASTE, score,
                solver::{Solver, is_dead_end, simple_wins},
            },
            solver::{Fate, Grade},
        },
    },
    midend::thinking::Search,
    saves::solitaire::{Deal, KLONDIKE, entries_of, read_moves},
    searches::{
        KnownWin, Outlook,
        described::{AnyWin, FIRST_DEALS, Finding, GradedDeal, WhatLost},
    },
};

use crate::support::{pick, rng, table};

const WAYS: [Klondike; 2] = [Klondike::DrawOne, Klondike::DrawThree];

fn dealt(klondike: Klondike, deal: u32) -> Solitaire {
    Solitaire::deal(KLONDIKE.way(klondike.way().id).unwrap(), deal)
}

fn fate(klondike: Klondike, table: &Table) -> Fate {
    Solver::new(klondike, table, Solver::BUDGET).finish()
}

/// The deal, played by the guessed hints until they give up.
fn by_rule_of_thumb(klondike: Klondike, deal: u32) -> Deal {
    let mut game = KLONDIKE.read_link(&format!("{deal}/{}", klondike.way().id)).unwrap();
    while let Some(mv) = klondike.hint(game.history.now().table()) {
        game.history.play(mv).unwrap();
    }
    Deal::new(&KLONDIKE, game)
}

fn agrees_with_the_cases(klondike: Klondike) {
    let (mut lengths, mut undecided) = (Vec::new(), 0);
    for row in table(include_str!("../cases/klondike_deals.tsv")) {
        let (mut game, verdict) =
            (dealt(klondike, row[0].parse().unwrap()), row[klondike as usize]);
        match fate(klondike, game.table()) {
            Fate::Won(moves) => {
                moves.iter().for_each(|mv| game.play(mv).unwrap());
                assert!(game.is_won() && verdict != "lost", "{row:?}");
                lengths.push(moves.len());
            }
            Fate::Lost => assert_ne!(verdict, "won", "{row:?}"),
            Fate::Undecided => undecided += 1,
        }
    }
    lengths.sort_unstable();
    assert!(undecided <= 10 && lengths[lengths.len() / 2] <= 150, "{undecided} {lengths:?}");
}

#[test]
fn a_thousand_deals_drawing_one() {
    agrees_with_the_cases(Klondike::DrawOne);
}

#[test]
fn a_thousand_deals_drawing_three() {
    agrees_with_the_cases(Klondike::DrawThree);
}

/// The top `ranks` of each suit in `columns` columns and the deck, with the rest at home. The other
/// columns would make it too easy if they took kings, so those start there.
fn short_deal(ranks: u8, columns: usize, deal: u32) -> Table {
    let deck = Deck::full();
    let mut table = Table::new(deck.clone(), COLUMNS.end);
    *table.pile_mut(DECK) = Stack::default();
    let is_home = |card: &Card| card.rank().number() <= 13 - ranks;
    for card in deck.cards().iter().filter(|card| is_home(card)) {
        table.pile_mut(FOUNDATIONS.start + card.suit() as usize).push(card.turned(true));
    }
    let mut cards: Vec<_> =
        deck.shuffled(deal).cards().iter().copied().filter(|it| !is_home(it)).collect();
    for (n, column) in COLUMNS.enumerate() {
        let is_king = |card: &Card| card.rank().number() == 13;
        let count = if n < 7 - columns {
            cards.iter().position(is_king).map(|at| cards.swap(0, at)).map_or(0, |()| 1)
        } else {
            n + 1
        };
        *table.pile_mut(column) = cards.drain(..count.min(cards.len())).collect();
        table.pile_mut(column).turn_top_up();
    }
    *table.pile_mut(DECK) = cards.into_iter().collect();
    table
}

/// Compares the solver with the plain search, where that can tell. Counts the losses and the wins.
fn cross_check(positions: impl Iterator<Item = (Klondike, Table)>) -> [u32; 2] {
    let mut counts = [0; 2];
    for (klondike, table) in positions {
        let plain = oracle::can_reach(klondike, &table, 2_000, |table| klondike.is_won(table));
        let Some(is_won) = plain else { continue };
        assert_eq!(fate(klondike, &table) != Fate::Lost, is_won, "{klondike:?} {table:?}");
        counts[usize::from(is_won)] += 1;
    }
    counts
}

fn rounds() -> u32 {
    std::env::var("KLONDIKE_ROUNDS").map_or(400, |rounds| rounds.parse().unwrap())
}

#[test]
fn the_prunings_change_no_verdict_on_short_decks() {
    let deals =
        (0..rounds()).map(|deal| short_deal(6 + deal as u8 % 3, 3 + deal as usize / 3 % 2, deal));
    let counts =
        cross_check(deals.flat_map(|table| WAYS.map(|klondike| (klondike, table.clone()))));
    println!("short decks, lost and won: {counts:?}");
    assert!(counts.iter().all(|&count| count > 50), "{counts:?}");
}

#[test]
fn the_prunings_change_no_verdict_late_in_a_game() {
    let late = |(klondike, deal): (Klondike, u32)| {
        let (mut rng, mut table) = (rng(deal), dealt(klondike, deal).table().clone());
        for turn in 0..40 + deal % 120 {
            let (hint, moves) = (klondike.hint(&table), oracle::moves(klondike, &table));
            let Some(&first) = moves.first().filter(|_| !klondike.is_won(&table)) else { break };
            let mv = if turn % 5 == 0 { pick(&mut rng, &moves) } else { hint.unwrap_or(first) };
            klondike.apply(&mut table, mv);
        }
        (klondike, table)
    };
    let counts = cross_check(WAYS.into_iter().cycle().zip(0..2 * rounds()).map(late));
    println!("late positions, lost and won: {counts:?}");
    assert!(counts.iter().all(|&count| count > 50), "{counts:?}");
}

#[test]
fn a_small_budget_gives_no_verdict() {
    let mut solver = Solver::new(Klondike::DrawOne, dealt(Klondike::DrawOne, 1).table(), 10);
    assert_eq!((solver.finish(), solver.positions()), (Fate::Undecided, 10));
}

#[test]
fn a_dead_end_is_announced_only_where_no_move_makes_progress() {
    for (klondike, deal) in [(WAYS[0], 109), (WAYS[0], 323), (WAYS[1], 211), (WAYS[1], 759)] {
        let given_up = by_rule_of_thumb(klondike, deal).play.history.now().table().clone();
        assert!(
            !is_dead_end(klondike, &given_up) && matches!(fate(klondike, &given_up), Fate::Won(_))
        );
    }
    let measures = |table: &Table| {
        let sum = |piles: std::ops::Range<usize>, of: fn(&Stack) -> usize| -> usize {
            piles.map(|pile| of(table.pile(pile))).sum()
        };
        let hidden = sum(COLUMNS, |pile| pile.len() - pile.face_up_count());
        (hidden, sum(DECK..WASTE + 1, Stack::len), sum(FOUNDATIONS, Stack::len))
    };
    let mut dead_ends = 0;
    for (klondike, deal) in WAYS.into_iter().cycle().zip(0..200) {
        let end = by_rule_of_thumb(klondike, deal).play.history.now().table().clone();
        if is_dead_end(klondike, &end) {
            let (hidden, deck, home) = measures(&end);
            let is_progress = |table: &Table| matches!(measures(table), (a, b, c) if a < hidden || b < deck || c > home);
            assert_eq!(
                oracle::can_reach(klondike, &end, 1_000_000, is_progress),
                Some(false),
                "{deal}"
            );
            dead_ends += 1;
        }
    }
    assert!(dead_ends > 50, "{dead_ends}");
}

#[test]
fn hints_keep_to_one_win_and_are_found_anew_off_it() {
    for (klondike, deal) in WAYS.into_iter().zip([1, 2]) {
        let mut game = dealt(klondike, deal);
        let outlook = AnyWin::of(&Deal::new(
            &KLONDIKE,
            KLONDIKE.read_link(&format!("{deal}/{}", klondike.way().id)).unwrap(),
        ));
        let known = KnownWin { from: game.clone(), outlook: outlook.finish().unwrap().outlook };
        assert_eq!(known.rest(&dealt(klondike, 3)), None);
        for _ in known.outlook.moves() {
            game.play(&known.rest(&game).unwrap().moves()[0]).unwrap();
        }
        assert!(game.is_won());
    }
}

#[test]
fn what_lost_is_the_first_move_after_which_there_is_no_win() {
    let [mut blamed, mut never, mut alive] = [0; 3];
    for (klondike, number) in WAYS.into_iter().cycle().zip(1..=60) {
        let deal = by_rule_of_thumb(klondike, number);
        let at = |moves| deal.play.history.state_at(moves);
        match WhatLost::of(&deal).finish().unwrap() {
            Finding::Lost { moves, win, is_proved } => {
                let mut game = at(moves);
                win.moves().iter().for_each(|mv| game.play(mv).unwrap());
                assert!(game.is_won() && win.moves()[0] != deal.moves()[moves].mv);
                assert!(!is_proved || fate(klondike, at(moves + 1).table()) == Fate::Lost);
                blamed += 1;
            }
            Finding::NeverWinnable(Outlook::CannotBeWon) => {
                assert_eq!(fate(klondike, at(0).table()), Fate::Lost);
                never += 1;
            }
            Finding::NeverWinnable(outlook) => assert_eq!(outlook, Outlook::Undecided),
            Finding::NotLost(_) => alive += 1,
        }
    }
    assert!(blamed > 5 && never > 0 && alive > 5, "{blamed} {never} {alive}");
}

#[test]
fn offered_deals_can_be_won_and_their_grades_differ() {
    let offered = |klondike: Klondike, from, grade| {
        let (game, way) = (KLONDIKE.id.into(), klondike.way().id.into());
        GradedDeal { game, way, from, grade: Some(grade), is_awaited: true }
            .finish()
            .flatten()
            .unwrap()
    };
    for klondike in WAYS {
        let [easy, medium, hard] = Grade::ALL.map(|grade| {
            let games = (0..20).map(|n| dealt(klondike, offered(klondike, n * 1000, grade)));
            let games =
                games.inspect(|game| assert!(matches!(fate(klondike, game.table()), Fate::Won(_))));
            games.map(|game| simple_wins(klondike, game.table(), 50, 1)).sum::<u32>()
        });
        assert!(
            easy > 700 && (100..500).contains(&medium) && hard < 50,
            "{easy} {medium} {hard} of 1000"
        );
    }
    assert_eq!(FIRST_DEALS.map(|deal| offered(Klondike::DrawOne, deal, Grade::Easy)), FIRST_DEALS);
}

#[test]
fn the_score_is_the_usual_one_and_cannot_be_farmed() {
    let scored = |moves: &str| {
        let entries = read_moves(moves).unwrap();
        let count = entries.len();
        score(&History::replay(dealt(Klondike::DrawOne, 40), entries, count).unwrap())
    };
    // Four cards are turned up, then two go home, of which one turns up a fifth.
    assert_eq!(["", "MHJLILLI3", "MHJLILLI3dBCJC"].map(scored), [0, 20, 45]);
    assert_eq!(scored(&format!("MHJL{}gIL", "d".repeat(24))), 5);

    assert_eq!(scored(&format!("MHJL{}.gIL", "d".repeat(24))), 15);

    // A card comes down, and goes home again once a new pass has taken the score to 0.
    let before = "MHJLILLI3dBCJCLJJK2ICJCKJ3KLdBGIG3KIKIGK5dBDddBEdddBDddBIdBILI2LGBGddBFLFLHdddBIddBGddBEdBLddBFMFMGMFMEMI";
    let mut history = KLONDIKE.read_link(&format!("40/draw-1/{before}CI")).unwrap().history;
    while history.now().table().pass() < 6 {
        history.play(history.now().tap(Grip::top(DECK)).unwrap()).unwrap();
    }
    history.play(read_moves("IC").unwrap()[0].mv).unwrap();
    assert_eq!(score(&history), 0);

    let Fate::Won(win) = fate(WAYS[0], dealt(WAYS[0], 40).table()) else { panic!() };
    let mut farmed = 0;
    for made in 0..win.len() {
        let history = History::replay(dealt(WAYS[0], 40), entries_of(&win[..made]), made).unwrap();
        for there in oracle::moves(WAYS[0], history.now().table()) {
            let (Move::Shift { grip, to }, mut tried) = (there, history.clone()) else { continue };
            let back = Move::Shift { grip: Grip { pile: to, ..grip }, to: grip.pile };
            if tried.play(there).and_then(|()| tried.play(back)).is_ok()
                && tried.now() == history.now()
            {
                assert!(score(&tried) <= score(&history));
                farmed += 1;
            }
        }
    }
    assert!(farmed > 10);
}
