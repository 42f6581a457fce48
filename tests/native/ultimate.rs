use parlour::{
    games::{
        history::State,
        tictactoe::{
            Symbol,
            ultimate::{Misplay, Square, Strength, Ultimate},
        },
    },
    midend::{Save, thinking::Search},
    present::ultimate::Rival,
    saves::ultimate::{Bout, UltimateSave},
    searches::tictactoe::UltimateReply,
};

use crate::support::{pick, rng};

fn after(squares: &[(usize, usize)]) -> Ultimate {
    let mut game = Ultimate::default();
    squares.iter().for_each(|&(board, place)| game.play(&Square { board, place }).unwrap());
    game
}

#[test]
fn a_square_sends_to_its_board_and_a_won_board_frees_the_choice() {
    let mut game = after(&[(4, 0)]);
    assert_eq!(game.play(&Square { board: 1, place: 0 }), Err(Misplay::WrongBoard));
    assert_eq!(game.allowed().count(), 9);
    let mut game = after(&[(4, 0), (0, 4), (4, 1), (1, 4), (4, 2), (2, 4)]);
    assert_eq!((game.winner_of(4), game.has_free_choice()), (Some(Symbol::X), true));
    assert_eq!(game.play(&Square { board: 4, place: 5 }), Err(Misplay::WrongBoard));
    assert_eq!(game.play(&Square { board: 2, place: 4 }), Err(Misplay::Taken));
    assert_eq!(game.play(&Square::numbered(200)), Err(Misplay::WrongBoard));
}

/// The second count is 72 first moves with 9 replies, and 9 with 8.
#[test]
fn the_first_moves_are_counted_right() {
    fn count(game: Ultimate, moves: u32) -> u64 {
        if moves == 0 { 1 } else { game.allowed().map(|it| count(game.after(it), moves - 1)).sum() }
    }
    assert_eq!(
        [1, 2, 3, 4, 5, 6].map(|moves| count(Ultimate::default(), moves)),
        [81, 720, 6_336, 55_080, 473_256, 4_020_960]
    );
}

/// The two take turns to begin. With no strength, the other plays at random.
fn wins(strength: Strength, other: Option<Strength>, games: u32) -> u32 {
    let is_won = |&seed: &u32| {
        let (rng, ours) = (&mut rng(seed), [Symbol::X, Symbol::O][seed as usize % 2]);
        let (mut game, mut squares) = (Ultimate::default(), Vec::new());
        while !game.is_over() {
            let square = match if game.turn() == ours { Some(strength) } else { other } {
                Some(it) => UltimateReply(it, squares.clone(), seed * 100 + squares.len() as u32)
                    .finish()
                    .flatten()
                    .unwrap(),
                None => pick(rng, &game.allowed().collect::<Vec<_>>()).number(),
            };
            game.play(&Square::numbered(square)).unwrap();
            squares.push(square);
        }
        game.winner() == Some(ours)
    };
    (0..games).filter(is_won).count() as u32
}

#[test]
fn each_level_beats_the_one_below() {
    assert!(wins(Strength::Easy, None, 100) > 60);
    assert!(wins(Strength::Medium, Some(Strength::Easy), 20) > 14);
    assert!(wins(Strength::Strong, Some(Strength::Medium), 4) > 2);
}

#[test]
#[ignore = "slow"]
fn the_strongest_level_in_a_hundred_games() {
    let won = [None, Some(Strength::Easy)].map(|other| wins(Strength::Strong, other, 100));
    println!("against random play, and against the weakest level: {won:?}");
    assert!(won[0] >= 95 && won[1] >= 80);
}

#[test]
fn a_game_is_counted_once_and_undo_takes_back_the_reply_too() {
    let (mut save, rng) =
        (UltimateSave::new(Bout::new(1, Rival::Computer(Strength::Easy))), &mut rng(3));
    for _ in 0..2 {
        while !save.game.history.now().is_over() {
            save.take(pick(rng, &save.game.history.now().allowed().collect::<Vec<_>>())).unwrap();
        }
        save = UltimateSave::read(&save.write()).unwrap();
        save.game.history.undo();
        assert_eq!(save.game.history.now().turn(), Symbol::X);
    }
    assert_eq!(save.extras[0].iter().sum::<u32>(), 1);
}
