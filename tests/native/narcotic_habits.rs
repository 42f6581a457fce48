//! Narcotic's grades, its trap, its guided way, and how a choice is put.

use std::collections::HashSet;

use parlour::{
    games::{
        history::Entry,
        solitaire::{
            Game,
            narcotic::{Narcotic, deck_name},
            solver::Grade,
        },
    },
    midend::{Save, thinking::Search},
    present::solitaire::{
        endings::{Ending, endings},
        miniature::NextPass,
    },
    saves::{
        replays,
        solitaire::{Deal, NARCOTIC, SolitaireSave},
    },
    searches::{
        Outlook,
        narcotic::{BestWin, Ruling, Setback},
    },
};
use rand::RngExt;

use crate::{
    chooser::{graded, next_choice, take, wins},
    support::rng,
};

/// Each choice in some games that are played at random.
fn each_choice(way: &str, deals: u32, mut check: impl FnMut(&Deal, &[Ending])) {
    for number in 0..deals {
        let mut deal = Deal::new(&NARCOTIC, Game::new(NARCOTIC.way(way).unwrap(), number));
        let mut rng = rng(number);
        for _ in 0..6 {
            let decks = next_choice(&mut deal.play.history);
            if !decks.is_empty() {
                check(&deal, &decks);
                take(&mut deal.play.history, &decks[rng.random_range(0..decks.len())]);
            }
        }
    }
}

#[test]
fn the_first_deck_wins_an_easy_deal_and_chance_mostly_does_not() {
    for way in ["standard-4", "standard-7", "standard"] {
        let deals: Vec<_> = (0..20).map(|n| graded(way, n * 50_000, Some(Grade::Easy))).collect();
        let mut rng = rng(1);
        let lucky = deals.iter().filter(|deal| wins(deal, |count| rng.random_range(0..count)));
        assert!(lucky.count() < 10, "{way}");
        assert!(deals.iter().all(|deal| wins(deal, |_| 0)), "{way}");
    }
}

#[test]
fn a_harder_deal_can_be_won_but_not_by_the_first_deck() {
    for (way, grade) in
        [("standard-4", Grade::Medium), ("standard-4", Grade::Hard), ("guided-7", Grade::Hard)]
    {
        for from in [0, 50_000, 100_000] {
            let deal = graded(way, from, Some(grade));
            assert!(BestWin::after(&deal, &[]).finish().unwrap().pass().is_some());
            assert!(!wins(&deal, |_| 0), "{way} {}", deal.play.deal);
        }
    }
}

#[test]
fn a_deck_that_is_marked_as_a_trap_loses_and_comes_last() {
    let mut traps = 0;
    each_choice("standard-4", 150, |deal, decks| {
        assert!(decks.is_sorted_by_key(|it| it.trap.is_some()));
        for trap in decks.iter().filter(|it| it.trap.is_some()) {
            let prospect = BestWin::after(deal, &trap.moves).finish().unwrap();
            assert_eq!(prospect.outlook, Outlook::CannotBeWon);
            traps += 1;
        }
    });
    assert!(traps > 50, "{traps}");
    each_choice("clarke-4", 50, |_, decks| assert!(decks.iter().all(|it| it.trap.is_none())));
}

#[test]
fn the_decks_in_view_never_read_alike() {
    let (mut views, mut alike) = (0, 0);
    each_choice("standard-7", 200, |_, decks| {
        for view in decks.chunks(3) {
            let plain: Vec<_> =
                view.iter().filter(|it| it.trap.is_none() && !it.is_repeat).collect();
            let captions: HashSet<_> = plain.iter().map(|it| &it.caption).collect();
            (views, alike) = (views + 1, alike + usize::from(captions.len() < plain.len()));
        }
    });
    assert!(alike == 0 && views > 500, "{alike} of {views}");
}

#[test]
fn the_miniature_stacks_a_card_on_one_of_its_rank() {
    let mut stackings = 0;
    each_choice("standard-7", 40, |deal, decks| {
        for deck in decks {
            for it in NextPass::of(Narcotic::of(deal.play.history.now()), deck).stackings {
                assert!(it.card.rank() == it.onto.rank() && it.height > 0, "{it:?}");
                assert!(it.deal < deck.rows.len());
                stackings += 1;
            }
        }
    });
    assert!(stackings > 100);
}

/// Plays on as the page does. Any deck will do that has not been taken back.
fn play_guided(save: &mut SolitaireSave, seed: u32) {
    let mut rng = rng(seed);
    while !save.game.play.history.now().is_won() {
        let mut decks = endings(&save.game.play.history);
        decks.retain(|it| !save.game.lost_decks.contains(&deck_name(&it.gathered)));
        let moves = match Narcotic::of(save.game.play.history.now())
            .quick_move(save.game.play.history.now().table())
        {
            Some(mv) => vec![mv],
            None => decks.swap_remove(rng.random_range(0..decks.len())).moves,
        };
        let pass = save.game.play.history.now().table().pass();
        moves.into_iter().for_each(|mv| save.play(Entry { mv, joined: false }).unwrap());
        if save.game.play.history.now().table().pass() > pass
            && let Ruling::BackTo(choice) = Setback::of(&save.game).finish().unwrap()
        {
            save.game.take_back(choice);
        }
        assert!(pass < 2_000);
    }
}

#[test]
fn every_guided_game_ends_in_a_win_whatever_is_chosen() {
    let mut penalties = 0;
    for (way, games) in [("guided-4", 30), ("guided-7", 6), ("guided", 2)] {
        for n in 0..games {
            let mut save = SolitaireSave::new(graded(way, n * 1_000, Some(Grade::Easy)));
            play_guided(&mut save, n);
            assert_eq!((save.record(way).won, save.record("standard-4").played), (1, 0));
            penalties += save.game.penalties();
        }
    }
    assert!(penalties > 30, "{penalties}");
}

#[test]
fn a_penalty_outlasts_a_reload_and_a_restart_and_goes_with_a_challenge() {
    let mut save = SolitaireSave::new(graded("guided-4", 0, Some(Grade::Hard)));
    play_guided(&mut save, 1);
    let (penalties, end) = (save.game.penalties(), &save.game.play);
    let replayed = replays::solitaire(&save.game.finished_play(end).unwrap(), "").unwrap();
    assert!(penalties > 0);
    assert_eq!(replayed.score, Some(end.history.now().table().pass() + penalties));

    let sample = include_str!("../formats/v2/guided.json").trim_end();
    let mut save = SolitaireSave::read(sample).unwrap();
    assert_eq!((save.write(), save.game.penalties()), (sample.into(), 1));
    save.restart();
    assert_eq!(save.game.penalties(), 1);
}

#[test]
fn a_deal_that_no_choice_wins_is_called_hopeless_and_costs_nothing() {
    let way = NARCOTIC.way("guided-4").unwrap();
    let mut deals = (0..).map(|number| Deal::new(&NARCOTIC, Game::new(way, number)));
    let mut deal =
        deals.find(|it| BestWin::after(it, &[]).finish().unwrap().pass().is_none()).unwrap();
    while deal.play.history.now().table().pass() == 1 {
        let game = deal.play.history.now();
        deal.play.history.play(Narcotic::of(game).plain_move(game.table())).unwrap();
    }
    assert_eq!(Setback::of(&deal).finish(), Some(Ruling::Hopeless), "deal {}", deal.play.deal);
}

#[test]
fn what_the_guided_way_shows_is_help_in_the_standard_one() {
    let game = |way| Game::new(NARCOTIC.way(way).unwrap(), 10);
    let deal = |save: &mut SolitaireSave| {
        let game = save.game.play.history.now();
        save.play(Entry { mv: Narcotic::of(game).plain_move(game.table()), joined: false })
            .unwrap();
    };
    let shows: [fn(&mut SolitaireSave); 3] =
        [|_| (), SolitaireSave::note_help, |save| save.game.lost_decks.push("A234".into())];
    let helped = shows.map(|show| {
        let mut save = SolitaireSave::new(Deal::new(&NARCOTIC, game("standard-4")));
        deal(&mut save);
        save.open(game("guided-4"));
        deal(&mut save);
        show(&mut save);
        save.bring_back(0).unwrap();
        deal(&mut save);
        save.game.play.helped
    });
    assert_eq!(helped, [false, true, true]);
}
