use std::collections::HashSet;

use parlour::games::{
    cards::{Card, Deck},
    history::{Entry, History, State},
    solitaire::{
        DECK, Game, Grip, Move, Solitaire, Table, Variation,
        narcotic::{
            CLEARED, Finder, Narcotic, PILES, PlainFate, Solver, Verdict, last_choice,
            repeated_pass,
        },
    },
};

use crate::support::{assert_whole_deck, legal_moves, pick, rng, table};

const STANDARD: Narcotic = Narcotic::STANDARD;

/// A game whose deck begins with these cards.
fn starting(narcotic: &'static Narcotic, first: &str) -> Solitaire {
    let all = Deck::full();
    let rest = all.cards().iter().map(|card| card.code()).filter(|code| !first.contains(code));
    let deck = format!("{first} {}", rest.collect::<Vec<_>>().join(" "));
    Solitaire::with_deck(narcotic, deck.parse().unwrap())
}

fn shift(from: usize, to: usize) -> Move {
    Move::Shift { grip: Grip::top(from), to }
}

fn refusal(game: &Solitaire, mv: Move) -> &'static str {
    game.check(mv).unwrap_err().0
}

/// Plain play by the ordinary rules, to the win or the loop.
fn play_plainly(game: Solitaire) -> (History<Solitaire>, PlainFate) {
    let narcotic = game.rules::<Narcotic>().unwrap();
    let mut history = History::new(game);
    loop {
        let mv = narcotic.plain_move(history.now().table());
        history.play(mv).unwrap();
        let (won, pass) = (history.now().is_won(), history.now().table().pass());
        if won || (mv == Move::Gather && repeated_pass(&history).is_some()) {
            return (history, PlainFate { won, passes: pass - u32::from(!won) });
        }
    }
}

fn assert_wins(mut game: Solitaire, verdict: &Verdict) -> u32 {
    let Verdict::Won(win) = verdict else { panic!("{verdict:?}") };
    win.moves.iter().for_each(|mv| game.play(mv).unwrap());
    assert!(game.is_won());
    assert_eq!(game.table().pile(CLEARED).len(), game.variation().deck().cards().len());
    assert_eq!(game.table().pass(), win.pass);
    win.pass
}

#[test]
fn cards_move_left_onto_their_rank_before_the_next_deal() {
    let mut game = starting(&STANDARD, "7C 2D 7H 7S");
    assert_eq!((game.table().pile(DECK).len(), game.table().pass()), (48, 1));
    assert_eq!(game.tap(Grip::top(4)), Ok(shift(4, 1)));
    assert_eq!(refusal(&game, shift(1, 3)), "Cards move only to the left.");
    assert_eq!(refusal(&game, shift(3, 2)), "A card moves only onto one of the same rank.");
    assert!(refusal(&game, Move::Deal).starts_with("A pair is showing"));
    assert!(game.check(Move::Gather).is_err() && game.check(Move::Remove).is_err());
    game.play(&shift(3, 1)).unwrap();
    assert_eq!(refusal(&game, shift(4, 3)), "Nothing moves onto an empty pile.");
    game.play(&shift(4, 1)).unwrap();
    game.play(&Move::Deal).unwrap();
    assert_eq!(game.table().pile(DECK).len(), 44);
}

#[test]
fn four_of_a_kind_can_only_be_removed() {
    let mut game = starting(&STANDARD, "9C 9D 9H 9S");
    assert_eq!(legal_moves(&game), [Move::Remove]);
    game.play(&Move::Remove).unwrap();
    assert_eq!(game.table().pile(CLEARED).len(), 4);
}

#[test]
fn under_clarkes_rules_an_uncovered_card_stays() {
    for (narcotic, allowed) in [(&STANDARD, true), (&Narcotic::CLARKE, false)] {
        let mut game = starting(narcotic, "2C 3C 4C 5C 9C 5D KC 9D");
        game.play(&Move::Deal).unwrap();
        game.play(&shift(4, 1)).unwrap();
        assert_eq!(game.check(shift(4, 2)).is_ok(), allowed);
        assert_eq!(game.check(Move::Deal).is_ok(), !allowed);
    }
}

#[test]
fn every_reference_deck_meets_its_fate() {
    for row in table(include_str!("../cases/narcotic_decks.tsv")) {
        let deck: Deck = row[0].parse().unwrap();
        for (narcotic, column) in [(&STANDARD, 1), (&Narcotic::CLARKE, 3)] {
            let passes = row[column + 1].parse().unwrap();
            let fate = PlainFate { won: row[column] == "won", passes };
            assert_eq!(PlainFate::of(&deck, narcotic.rules), fate);
            assert_eq!(play_plainly(Solitaire::with_deck(narcotic, deck.clone())).1, fate);
        }
        let game = Solitaire::with_deck(&STANDARD, deck);
        let verdict = Solver::new(STANDARD, game.table()).finish();
        assert_eq!(assert_wins(game, &verdict).to_string(), row[5]);
    }
}

#[test]
fn random_play_keeps_every_card_and_is_never_stuck() {
    for (&variation, deal) in Narcotic::WAYS.iter().cycle().zip(0..30) {
        let (mut game, mut rng) = (Solitaire::deal(variation, deal), rng(deal));
        for _ in 0..300 {
            if !game.is_won() {
                game.play(&pick(&mut rng, &legal_moves(&game))).unwrap();
            }
            assert_whole_deck(&game);
        }
    }
}

/// The fewest passes, by trying every legal move in every order.
fn fewest_passes(game: &Solitaire) -> Option<u32> {
    let ranks = |table: &Table| -> Vec<Vec<_>> {
        let mark = |card: &Card| (card.rank(), table.was_just_dealt(*card));
        (DECK..PILES.end).map(|pile| table.pile(pile).cards().iter().map(mark).collect()).collect()
    };
    let (mut seen, mut this_pass, mut next_pass) = (HashSet::new(), vec![game.clone()], vec![]);
    while let Some(game) = this_pass.pop() {
        if game.is_won() {
            return Some(game.table().pass());
        }
        if seen.insert(ranks(game.table())) {
            for mv in legal_moves(&game) {
                let mut next = game.clone();
                next.play(&mv).unwrap();
                if mv == Move::Gather { &mut next_pass } else { &mut this_pass }.push(next);
            }
        }
        if this_pass.is_empty() {
            this_pass = std::mem::take(&mut next_pass);
        }
    }
    None
}

#[test]
fn the_solver_agrees_with_brute_force_from_any_position() {
    let (mut won, mut lost) = (0, 0);
    for deal in 0..300 {
        let variation = Narcotic::WAYS[if deal % 2 == 0 { 2 } else { 5 }];
        let (mut game, mut rng) = (Solitaire::deal(variation, deal), rng(deal));
        for _ in 0..deal % 23 {
            if !game.is_won() {
                game.play(&pick(&mut rng, &legal_moves(&game))).unwrap();
            }
        }
        let verdict = Solver::new(game.rules().unwrap(), game.table()).finish();
        if let Some(passes) = fewest_passes(&game) {
            assert_eq!(assert_wins(game, &verdict), passes, "deal {deal}");
            won += 1;
        } else {
            assert_eq!(verdict, Verdict::CannotBeWon, "deal {deal}");
            lost += 1;
        }
    }
    assert!(won > 0 && lost > 0, "{won} won, {lost} lost");
}

#[test]
fn a_deck_that_strands_a_rank_is_lost_at_once() {
    let deal = (0..).map(|deal| Solitaire::deal(Narcotic::WAYS[2], deal)).find(|game| {
        let rank = |pile: usize| game.table().pile(pile).cards()[0].rank();
        [2, 3, DECK].iter().all(|&pile| rank(pile) == rank(1))
    });
    assert_eq!(fewest_passes(&deal.unwrap()), None);

    let rest: Vec<_> = Deck::full().cards().iter().map(|card| card.code()).collect();
    let middle: Vec<_> = rest.into_iter().filter(|code| !code.starts_with('A')).collect();
    let deck = format!("AS AH AD {} AC", middle.join(" "));
    let mut solver = Solver::new(STANDARD, &STANDARD.set_up(deck.parse().unwrap()));
    assert_eq!(solver.finish(), Verdict::CannotBeWon);
    assert!(solver.positions() < 20);
}

#[test]
fn where_the_shortest_win_is_out_of_reach_another_is_found() {
    for deal in 1..=5 {
        let game = Solitaire::deal(&Narcotic::CLARKE, deal);
        let mut finder = Finder::new(Narcotic::CLARKE, game.table());
        assert!(assert_wins(game, &finder.finish()) < 50 && !finder.is_exact());
    }
}

#[test]
fn no_deal_of_the_first_thousand_is_undecided() {
    for deal in 1..=1_000 {
        let table = STANDARD.set_up(Deck::full().shuffled(deal));
        assert_ne!(Finder::new(STANDARD, &table).finish(), Verdict::Undecided, "deal {deal}");
    }
}

#[test]
fn a_search_out_of_budget_is_undecided_and_slices_change_nothing() {
    let table = STANDARD.set_up(Deck::full().shuffled(1));
    assert_eq!(Solver::with_budget(STANDARD, &table, 50).finish(), Verdict::Undecided);
    let mut sliced = Solver::new(STANDARD, &table);
    let verdict = std::iter::repeat_with(|| sliced.advance(7)).flatten().next();
    assert_eq!(verdict, Some(Solver::new(STANDARD, &table).finish()));
}

#[test]
fn plain_play_wins_as_often_as_published() {
    for (narcotic, published, margin) in [(STANDARD, 8.67, 0.3), (Narcotic::CLARKE, 54.55, 1.0)] {
        let wins = |&deal: &u32| PlainFate::of(&Deck::full().shuffled(deal), narcotic.rules).won;
        let percent = (1..=100_000).filter(wins).count() as f64 / 1000.0;
        assert!((percent - published).abs() <= margin, "{percent}");
    }
}

#[test]
fn a_loop_offers_an_earlier_choice_in_words() {
    let (mut history, fate) = play_plainly(Solitaire::with_deck(&STANDARD, Deck::full()));
    assert!(!fate.won);
    history.undo();
    assert_eq!(repeated_pass(&history), None);
    history.redo();
    history.go_to(last_choice(STANDARD, &history).unwrap());
    let table = history.now().table();
    assert!(STANDARD.is_choice(table) && STANDARD.forced_move(table).is_none());
    let rank = PILES.map(|pile| table.pile(pile).rank().unwrap().plural());
    let words = STANDARD.describe(table, Move::Gather);
    assert!(
        rank.into_iter().any(|rank| words == format!("Leave the {rank}, and gather.")),
        "{words}"
    );
}

#[test]
#[expect(deprecated, reason = "it was released, so it must keep working")]
fn the_record_counts_a_game_once_and_helped_wins_apart() {
    use parlour::games::solitaire::Sitting;

    let win = |sitting: &mut Sitting| {
        let game = sitting.game.history.now();
        let Verdict::Won(win) = Solver::new(STANDARD, game.table()).finish() else { panic!() };
        win.moves.iter().for_each(|&mv| sitting.play(Entry { mv, joined: false }).unwrap());
    };
    let record = |sitting: &Sitting| {
        let record = sitting.record("standard");
        (record.played, record.won, record.won_with_help, record.streak, record.best)
    };
    let mut sitting = Sitting::new(Game::new(&STANDARD, 1));
    win(&mut sitting);
    sitting.note_result(2);
    sitting.game.history.go_to(0);
    win(&mut sitting);
    assert_eq!(record(&sitting), (1, 1, 0, 1, Some(2)));

    sitting.start(Game { helped: true, ..Game::new(&STANDARD, 2) });
    win(&mut sitting);
    sitting.note_result(0);
    assert_eq!(record(&sitting), (2, 1, 1, 1, Some(2)));

    for deal in [3, 4] {
        sitting.start(Game::new(&STANDARD, deal));
        let mv = STANDARD.plain_move(sitting.game.history.now().table());
        sitting.play(Entry { mv, joined: false }).unwrap();
    }
    assert_eq!(record(&sitting), (4, 1, 1, 0, Some(2)));
    sitting.resume_previous();
    assert_eq!((sitting.game.deal, sitting.previous.as_ref().unwrap().deal), (3, 4));
    for deal in [3, 4, 3] {
        sitting.open(Game::new(sitting.game.variation(), deal));
        assert_eq!((sitting.game.deal, sitting.game.is_under_way()), (deal, true));
    }
}
