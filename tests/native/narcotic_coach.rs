//! What is built on Narcotic's solver: the lesson, the quick pace, the review and the puzzles.

use parlour::{
    games::{
        history::{History, State},
        solitaire::{
            Game, Move, Solitaire,
            narcotic::{Narcotic, Puzzle, last_choice, quick_follow_up, repeated_pass},
        },
    },
    midend::thinking::Search,
    present::solitaire::{
        endings::{endings, made_by},
        lesson::{self, Idea, Stage},
    },
    saves::solitaire::{Deal, NARCOTIC},
    searches::narcotic::{BestWin, LastHope, NextPuzzle, Review},
};

use crate::support::{pick, rng};

fn deal(link: &str) -> Deal {
    Deal::new(&NARCOTIC, NARCOTIC.read_link(link).unwrap())
}

fn play(history: &mut History<Solitaire>, moves: &[Move]) {
    moves.iter().for_each(|&mv| history.play(mv).unwrap());
}

fn play_quickly(history: &mut History<Solitaire>) {
    while let Some(mv) = quick_follow_up(history) {
        history.play(mv).unwrap();
    }
}

fn best_pass(deal: &Deal) -> Option<u32> {
    BestWin::after(deal, &[]).finish().unwrap().pass()
}

#[test]
fn the_lesson_brings_up_five_ideas_and_has_one_right_deck() {
    let mut history = Game::new(&lesson::WAY, lesson::DEAL).history;
    let mut stages = vec![lesson::stage(&history)];
    while let Some(mv) = quick_follow_up(&history) {
        history.play(mv).unwrap();
        stages.push(lesson::stage(&history));
    }
    stages.dedup();
    let ideas = [Idea::Deal, Idea::Pair, Idea::Gather, Idea::Four, Idea::Choice];
    assert_eq!(
        stages,
        ideas.into_iter().zip(1..).map(|(idea, n)| Stage::Learning(idea, n)).collect::<Vec<_>>()
    );

    let choice = history.cursor();
    let outcomes = endings(&history).into_iter().map(|ending| {
        let mut history = history.clone();
        play(&mut history, &ending.moves);
        let stage = lesson::stage(&history);
        play_quickly(&mut history);
        (stage, history.now().is_won() && history.now().table().pass() == 3)
    });
    let astray = (Stage::Astray(choice), false);
    assert_eq!(outcomes.collect::<Vec<_>>(), [(Stage::Clearing, true), astray, astray]);
    assert!(endings(&history)[2].trap.is_some());
}

#[test]
fn an_ending_shows_the_cards_as_they_will_be_dealt() {
    for number in 1..=30 {
        let mut history = Game::new(Narcotic::WAYS[number as usize % 6], number).history;
        play_quickly(&mut history);
        let all = endings(&history);
        for ending in &all {
            let mut history = history.clone();
            play(&mut history, &ending.moves);
            for (n, row) in ending.rows.iter().enumerate() {
                let narcotic = Narcotic::of(history.now());
                while narcotic.plain_move(history.now().table()) != Move::Deal {
                    history.play(narcotic.plain_move(history.now().table())).unwrap();
                }
                history.play(Move::Deal).unwrap();
                let table = history.now().table();
                assert_eq!(row.ranks(), [1, 2, 3, 4].map(|pile| table.pile(pile).rank().unwrap()));
                assert_eq!(row.four().is_some(), history.now().check(Move::Remove).is_ok());
                assert_eq!(row.is_common, all.iter().all(|it| it.rows[n].ranks() == row.ranks()));
            }
            assert!(ending.rows.iter().any(|row| !row.is_common));
        }
    }
}

#[test]
fn the_quick_pace_asks_for_few_choices_and_loses_no_pass() {
    let mut choices: Vec<u32> = (1..=51)
        .map(|number| {
            let (mut deal, mut choices) = (deal(&number.to_string()), 0);
            let par = best_pass(&deal).unwrap();
            play_quickly(&mut deal.play.history);
            while !deal.play.history.now().is_won() {
                let moves = BestWin::after(&deal, &[]).finish().unwrap().outlook.moves();
                let all = endings(&deal.play.history);
                let chosen = made_by(&all, deal.play.history.now(), &moves).unwrap();
                play(&mut deal.play.history, &all[chosen].moves);
                play_quickly(&mut deal.play.history);
                choices += 1;
            }
            assert_eq!(deal.play.history.now().table().pass(), par);
            choices
        })
        .collect();
    choices.sort();
    assert!(choices[25] <= 20, "{choices:?}");
}

#[test]
fn the_way_out_of_a_loop_leads_to_the_last_choice_that_can_win() {
    let mut further_back = 0;
    for number in 1..=120 {
        let mut deal = deal(&format!("{number}/standard-4"));
        let can_be_won = best_pass(&deal).is_some();
        let history = &mut deal.play.history;
        while !history.now().is_won() && repeated_pass(history).is_none() {
            history.play(lesson::WAY.plain_move(history.now().table())).unwrap();
        }
        if history.now().is_won() {
            continue;
        }
        let hope = LastHope::of(&deal).finish().unwrap();
        assert_eq!(hope.is_some(), can_be_won, "deal {number}");
        while let Some(choice) = last_choice(lesson::WAY, &deal.play.history) {
            deal.play.history.go_to(choice);
            assert_eq!(best_pass(&deal).is_some(), hope == Some(choice), "deal {number}");
            if hope == Some(choice) {
                break;
            }
            further_back += usize::from(number == 40);
        }
    }
    assert!(further_back > 0);
}

#[test]
fn what_the_choices_cost_adds_up_to_the_passes_over_par() {
    let (mut over_par, mut lost) = (0, 0);
    for number in 1..=80 {
        let (mut deal, mut rng) = (deal(&format!("{number}/standard-4")), rng(number));
        let Some(par) = best_pass(&deal) else { continue };
        for _ in 0..30 {
            play_quickly(&mut deal.play.history);
            let all = endings(&deal.play.history);
            if !all.is_empty() {
                play(
                    &mut deal.play.history,
                    &pick(&mut rng, &all.iter().collect::<Vec<_>>()).moves,
                );
            }
        }
        let review = Review::of(&deal).finish().unwrap();
        let cost: Option<u32> = review.iter().map(|choice| choice.cost).sum();
        assert_eq!(cost, best_pass(&deal).map(|pass| pass - par), "deal {number}");
        over_par += usize::from(cost > Some(0));
        lost += usize::from(cost.is_none());
    }
    assert!(over_par > 0 && lost > 0, "{over_par} over par, {lost} lost");
}

/// By the ordinary rules.
fn winning_lines(mut game: Solitaire, puzzle: Puzzle) -> u32 {
    while !puzzle.is_over(game.table()) {
        let Some(mv) = Puzzle::RULES.quick_move(game.table()) else {
            let after = |moves: Vec<Move>| {
                let mut game = game.clone();
                moves.iter().for_each(|mv| game.play(mv).unwrap());
                winning_lines(game, puzzle)
            };
            return endings(&History::new(game.clone()))
                .into_iter()
                .map(|ending| after(ending.moves))
                .sum();
        };
        game.play(&mv).unwrap();
    }
    game.is_won().into()
}

#[test]
fn a_puzzle_has_one_right_line_and_a_wrong_turn_is_found() {
    for (&way, passes) in Puzzle::WAYS.iter().zip(2..) {
        for from in (0..40).map(|n| n * 1_000) {
            let (number, win) = NextPuzzle { passes, from }.finish().unwrap();
            let (start, solution) = (Game::new(way, number).history, win.moves());
            assert_eq!(winning_lines(start.now().clone(), Puzzle { passes }), 1);

            let mut solved = start.clone();
            play(&mut solved, &solution);
            assert!(solved.now().is_won() && solved.now().table().pass() == passes + 1);
            assert_eq!(Puzzle::wrong_turn(&solved, &solution), None);

            let first_choices = endings(&start);
            let wrong = first_choices.iter().filter(|ending| {
                let mut history = start.clone();
                play(&mut history, &ending.moves);
                Puzzle::wrong_turn(&history, &solution) == Some(0)
            });
            assert_eq!(wrong.count(), first_choices.len() - 1);
        }
    }
    assert_eq!(NextPuzzle { passes: 2, from: 0 }.finish().unwrap().0, 43);
}
