//! Whatever is displaced comes back, and is counted once.

use parlour::{
    games::{
        carpet::{Carpet, Colour, Dimensions, Place},
        history::Entry,
        solitaire::{
            Game, Move,
            klondike::Klondike,
            narcotic::{Solver, Verdict},
        },
        tictactoe::{Contest, Series},
    },
    midend::{GameSave, Playable, SHELF_SIZE, Save},
    saves::{
        carpet::{CarpetSave, Painting, read_link},
        solitaire::{Deal, Family, KLONDIKE, NARCOTIC, SolitaireSave},
        tictactoe::ContestSave,
    },
};

fn reloaded<G: Playable>(save: &GameSave<G>) -> GameSave<G> {
    GameSave::read(&save.write()).unwrap()
}

fn titles<G: Playable>(save: &GameSave<G>) -> Vec<String> {
    reloaded(save).shelf.iter().map(G::title).collect()
}

fn solitaire(family: &'static Family, link: &str) -> SolitaireSave {
    SolitaireSave::new(Deal::new(family, family.read_link(link).unwrap()))
}

fn open(save: &mut SolitaireSave, link: &str) -> bool {
    save.open(save.game.family.read_link(link).unwrap())
}

fn play(save: &mut SolitaireSave, mv: Move) {
    save.play(Entry { mv, joined: false }).unwrap();
}

fn winning_moves(game: &Game) -> Vec<Move> {
    let now = game.history.now();
    let Verdict::Won(win) = Solver::new(now.rules().unwrap(), now.table()).finish() else {
        panic!()
    };
    win.moves
}

/// Makes so many moves of a Narcotic win, or all.
fn advance(save: &mut SolitaireSave, moves: usize) {
    winning_moves(&save.game.play).into_iter().take(moves).for_each(|mv| play(save, mv));
}

#[test]
fn links_and_new_deals_displace_no_deal_for_good() {
    let mut save = solitaire(&KLONDIKE, "7");
    play(&mut save, Move::Deal);
    assert_eq!([open(&mut save, "9/draw-1/d"), open(&mut save, "9/draw-1/d")], [true, false]);
    play(&mut save, Move::Deal);
    assert!(open(&mut save, "5"));
    assert_eq!(titles(&save), ["Deal 9 (Draw one), at move 2", "Deal 7 (Draw one), at move 1"]);
    assert!(!open(&mut save, "7"));
    assert_eq!((save.game.play.deal, save.game.moves().len(), save.shelf.len()), (7, 1, 1));
}

#[test]
fn the_shelf_holds_the_last_ten() {
    let mut save = solitaire(&KLONDIKE, "0");
    for deal in 1..=15 {
        play(&mut save, Move::Deal);
        open(&mut save, &deal.to_string());
    }
    let titles = titles(&save);
    assert_eq!(titles.len(), SHELF_SIZE);
    assert!(titles[0].starts_with("Deal 14 ") && titles[9].starts_with("Deal 5 "));
}

#[test]
fn a_restart_shelves_the_attempt_and_both_are_one_game_in_the_record() {
    let mut save = solitaire(&NARCOTIC, "8");
    advance(&mut save, 5);
    assert!(save.restart());
    assert_eq!(titles(&save), ["Deal 8 (Full, Standard), at move 5"]);
    advance(&mut save, usize::MAX);
    save = reloaded(&save);
    save.bring_back(0).unwrap();
    advance(&mut save, usize::MAX);
    let record = save.record("standard");
    assert_eq!((record.played, record.won, record.streak), (1, 1, 1));
}

#[test]
fn a_streak_does_not_depend_on_the_order_in_which_games_are_finished() {
    for order in [[8, 1, 2], [8, 2, 1], [1, 8, 2], [1, 2, 8], [2, 8, 1], [2, 1, 8]] {
        let mut save = solitaire(&NARCOTIC, "0");
        for (deals, moves) in [([8, 1, 2], 1), (order, usize::MAX)] {
            for deal in deals {
                open(&mut save, &deal.to_string());
                advance(&mut save, moves);
                save = reloaded(&save);
            }
        }
        let streak_after = |save: &mut SolitaireSave, deal: &str, moves| {
            open(save, deal);
            advance(save, moves);
            save.record("standard").streak
        };
        assert_eq!(streak_after(&mut save, "3", 1), 3);
        assert_eq!(streak_after(&mut save, "4", usize::MAX), 1, "deal 3 was left");
        assert_eq!(streak_after(&mut save, "3", usize::MAX), 5);
    }
}

#[test]
fn a_deal_that_was_won_or_shown_earns_no_second_win_without_help() {
    let mut save = solitaire(&NARCOTIC, "8");
    advance(&mut save, usize::MAX);
    save.note_result(5);
    save.game.play.history.go_to(0);
    advance(&mut save, usize::MAX);
    save.note_result(0);
    assert_eq!(save.record("standard").best, Some(5));
    open(&mut save, "1");
    save.note_help();
    for deal in ["2", "8", "1"] {
        save = reloaded(&save);
        open(&mut save, deal);
        advance(&mut save, usize::MAX);
    }
    let ledger = save.ledger("standard").unwrap();
    assert_eq!(
        (ledger.record.won, ledger.record.won_with_help, ledger.percent_won()),
        (2, 2, Some(100))
    );
}

#[test]
fn no_restart_turns_klondikes_clock_back() {
    let mut save = solitaire(&KLONDIKE, "40");
    play(&mut save, Move::Deal);
    save.game.note_elapsed(9_000);
    save.restart();
    save = reloaded(&save);
    save.game.note_elapsed(2_000);
    while let Some(mv) = Klondike::DrawOne.hint(save.game.play.history.now().table()) {
        play(&mut save, mv);
    }
    assert_eq!(save.ledger("draw-1").unwrap().best_ms, Some(9_000));
}

#[test]
fn a_friends_finished_game_is_not_the_players_win() {
    let mut friend = solitaire(&NARCOTIC, "8");
    advance(&mut friend, usize::MAX);
    let mut save = solitaire(&NARCOTIC, "8");
    advance(&mut save, 3);
    open(&mut save, &NARCOTIC.write_link(&friend.game.play, friend.game.moves()));
    assert!(reloaded(&save).game.is_anothers_win() && !friend.game.is_anothers_win());
    assert_eq!((save.resume(), save.record("standard").played), (None, 1));
    assert_eq!(titles(&save), ["Deal 8 (Full, Standard), at move 3"]);
}

#[test]
fn a_painting_keeps_its_undo_and_outlasts_two_links() {
    let woven = |link| Painting::new(read_link(link).unwrap().unwrap());
    let mut save = CarpetSave::default();
    assert!(!save.start(woven("2x2/WWWW")));
    save.game.stroke(&[Place { x: 0, y: 0 }, Place { x: 1, y: 0 }].map(Some), Colour::Red);
    save.game.stroke(&[Some(Place { x: 0, y: 1 })], Colour::Blue);
    for link in ["2x2/GGGG", "2x2/YYYY", "2x2/YYYY"] {
        save.start(woven(link));
    }
    save = reloaded(&save);
    assert_eq!(save.shelf.len(), 2);
    save.bring_back(1).unwrap();
    let mut seen = Vec::new();
    while save.game.0.can_undo() {
        seen.push(save.game.0.now().letters());
        save.game.0.undo();
        save = reloaded(&save);
    }
    assert_eq!((seen, save.game.0.can_redo()), (vec!["RRBW".to_owned(), "RRWW".into()], true));
}

#[test]
fn carpets_that_were_only_looked_at_make_room_before_a_painting() {
    let mut save = CarpetSave::default();
    save.game.stroke(&[Some(Place::default())], Colour::Red);
    for seed in 0..20 {
        save.start(Painting::new(Carpet::seeded(Dimensions::new(9, 9, 9).unwrap(), seed)));
    }
    assert_eq!(titles(&save)[SHELF_SIZE - 1], "A carpet of 10×10, with strokes of paint: 1");
}

#[test]
fn a_long_painting_stays_small_and_whole() {
    let size = Dimensions::new(100, 100, 256).unwrap();
    let mut save = CarpetSave::new(Painting::new(Carpet::seeded(size, 1)));
    for y in 0..100 {
        save.game.stroke(&(0..100).map(|x| Some(Place { x, y })).collect::<Vec<_>>(), Colour::Red);
    }
    assert!(save.write().len() < 25_000);
    assert_eq!(reloaded(&save).game.0.now().letters(), "R".repeat(10_000));
}

#[test]
fn a_tally_outlasts_a_restart_a_new_tally_and_practice() {
    let mut series = Series::default();
    series.seats[1].computer = None;
    let mut save = ContestSave::new(Contest::new(1, series.clone()));
    let mark = |save: &mut ContestSave, squares: &[usize]| {
        squares.iter().for_each(|&square| save.game.series.mark(square).unwrap());
    };
    mark(&mut save, &[8]);
    assert!(save.start(save.game.with_next_game()));
    mark(&mut save, &[0, 3, 1, 4, 2]);
    save.game.practise_from(3);
    mark(&mut save, &[2, 8, 4, 7, 5]);
    assert_eq!(reloaded(&save).game.tally(), [1, 0, 0]);
    assert!(!save.start(save.game.with_next_game()));
    assert_eq!(save.resume(), Some("tictactoe"));

    assert!(save.start(Contest::new(2, series)));
    assert_eq!(save.resume(), None);
    save.bring_back(1).unwrap();
    assert_eq!((save.game.tally(), save.game.series.game.cursor()), ([1, 0, 0], 1));
    assert!(save.shelf.is_empty());
}
