//! Nothing is lost, marked or left out without the player's word.

use parlour::{
    games::{
        animals::{Choices, Messages, Reading, Text, file_text, owl::Knowledge},
        history::{Entry, History, State},
        solitaire::{
            DECK, Game, Grip, Move, Solitaire,
            klondike::WASTE,
            narcotic::{Narcotic, Puzzle},
        },
    },
    midend::Save,
    present::{
        Point,
        settings::Hand,
        solitaire::{Presentation, aim::Spot},
    },
    saves::{
        animals::{Dictionary, NamedTree},
        solitaire::{Deal, KLONDIKE, NARCOTIC, PUZZLES, SolitaireSave},
    },
};

fn play(save: &mut SolitaireSave, moves: &[Move]) {
    moves.iter().for_each(|&mv| save.play(Entry { mv, joined: false }).unwrap());
}

fn reloaded(save: &SolitaireSave) -> SolitaireSave {
    SolitaireSave::read(&save.write()).unwrap()
}

/// A puzzle that has been won without help, in five seconds.
fn won() -> (SolitaireSave, Vec<Move>) {
    let mut save = SolitaireSave::new(Deal::new(&PUZZLES, Game::new(Puzzle::WAYS[0], 43)));
    let moves = Puzzle { passes: 2 }.solution(43).unwrap();
    save.game.elapsed_ms = Some(5_000);
    play(&mut save, &moves);
    assert_eq!(save.record("win-2").won, 1);
    (save, moves)
}

#[test]
fn a_jump_back_is_undone_from_the_shelf_even_after_playing_on() {
    let mut save = SolitaireSave::new(Deal::new(&KLONDIKE, Game::new(KLONDIKE.ways[0], 40)));
    play(&mut save, &[Move::Deal; 9]);
    let before = save.game.moves().to_vec();
    save.jump_back(0);
    assert!(save.game.play.history.can_redo());
    let other = crate::support::legal_moves(save.game.play.history.now())[0];
    play(&mut save, &[other]);
    let mut save = reloaded(&save);
    assert!(save.bring_back(0).unwrap());
    assert_eq!((save.game.moves(), save.shelf.len()), (&before[..], 1));
}

#[test]
fn winning_again_is_not_called_help_and_changes_no_record() {
    let (mut save, moves) = won();
    let record = save.record("win-2");
    save.jump_back(0);
    assert!(!save.minds_help());
    save.note_help();
    play(&mut save, &moves);
    let mut save = reloaded(&save);
    assert_eq!((save.game.took_help, save.record("win-2")), (false, record));
    save.restart();
    assert!(save.game.play.helped && !reloaded(&save).game.took_help);
}

#[test]
fn help_that_was_taken_stays_through_a_restart_and_a_reload() {
    let mut save = SolitaireSave::new(Deal::new(&NARCOTIC, Game::new(NARCOTIC.ways[0], 1)));
    assert!(save.minds_help());
    save.note_help();
    save.restart();
    assert!(reloaded(&save).game.took_help && !save.minds_help());
}

#[test]
fn the_time_of_a_win_is_final() {
    let (mut save, _) = won();
    save.game.play.history.undo();
    save.game.note_elapsed(60_000);
    assert_eq!(save.game.elapsed_ms, Some(5_000));
}

#[test]
fn a_puzzle_knows_as_soon_as_a_card_puts_the_right_deck_out_of_reach() {
    let puzzle = Puzzle { passes: 2 };
    let mut thrown_away = 0;
    for deal in (1..3_000).chain([936_734]) {
        let Some(solution) = puzzle.solution(deal) else { continue };
        let start = Solitaire::deal(Puzzle::WAYS[0], deal);
        for mv in crate::support::legal_moves(&start).into_iter().filter(|&mv| mv != Move::Gather) {
            let mut history = History::new(start.clone());
            history.play(mv).unwrap();
            let can_be_won = Puzzle::RULES.choices(history.now().table()).iter().any(|choice| {
                let mut ended = history.clone();
                choice.moves.iter().for_each(|&mv| ended.play(mv).unwrap());
                Puzzle::wrong_turn(&ended, &solution).is_none()
            });
            assert_eq!(Puzzle::wrong_turn(&history, &solution), (!can_be_won).then_some(0));
            thrown_away += usize::from(!can_be_won && deal == 936_734);
        }
    }
    assert!(thrown_away > 0);
}

#[test]
fn the_arrow_keys_go_as_the_piles_lie_for_either_hand() {
    let klondike = Solitaire::deal(KLONDIKE.ways[0], 1);
    let rules = klondike.variation().description().unwrap();
    let order = |x, y, hand| rules.geometry(Point::new(x, y), hand).reading_order(klondike.table());
    assert_eq!(order(360.0, 480.0, Hand::Right), [6, 7, 8, 9, 10, 11, 12, 2, 3, 4, 5, 1, 0]);
    assert_eq!(order(360.0, 480.0, Hand::Left), [6, 7, 8, 9, 10, 11, 12, 0, 1, 2, 3, 4, 5]);
    assert_eq!(order(1200.0, 700.0, Hand::Left), [2, 3, 4, 5, 1, 0, 6, 7, 8, 9, 10, 11, 12]);
    assert_eq!(order(450.0, 360.0, Hand::Left), [1, 0, 6, 7, 8, 9, 10, 11, 12, 2, 3, 4, 5]);
    let narcotic = Solitaire::deal(&Narcotic::STANDARD, 1);
    let geometry = Narcotic::STANDARD.geometry(Point::new(360.0, 400.0), Hand::Left);
    assert_eq!(geometry.reading_order(narcotic.table()), [5, 0, 1, 2, 3, 4]);
}

#[test]
fn a_second_thumb_keeps_its_card_while_the_first_changes_the_table() {
    let mut game = Solitaire::deal(KLONDIKE.ways[0], 40);
    game.play(&Move::Deal).unwrap();
    let [deck, waste] = [DECK, WASTE].map(|pile| Spot::of(game.table(), Grip::top(pile)));
    game.play(&Move::Deal).unwrap();
    assert_eq!(deck.grip(game.table()), Some(Grip::top(DECK)));
    assert_eq!(waste.grip(game.table()), Some(Grip { pile: WASTE, count: 2 }));
    assert_eq!(waste.grip(Solitaire::deal(KLONDIKE.ways[0], 40).table()), None);
}

fn imported(table: &str) -> Knowledge {
    let (choices, messages) = (Choices::default(), Messages::default());
    NamedTree::import(table, "", &choices, &mut Reading::default(), &messages).unwrap().0.knowledge
}

#[test]
fn the_printed_key_lists_look_alikes_together() {
    let known = imported("Animal,Barks?\ndog,yes\nfox,yes\ncat,no\nwolf,yes");
    assert_eq!(
        known.key(&Messages::default()),
        "1. Barks?\n\tYes: dog, fox, wolf (no question tells these apart)\n\tNo: cat\n"
    );
    let alike = imported("Animal,Barks?\ndog,yes\nfox,yes");
    assert_eq!(alike.key(&Messages::default()), "dog, fox (no question tells these apart)");
}

#[test]
fn a_workbook_is_called_one() {
    for start in [&b"PK\x03\x04\x14\x00\xff"[..], b"\xd0\xcf\x11\xe0\xa1"] {
        assert_eq!(file_text(start.to_vec()).unwrap_err().key(), "error.workbook");
    }
}

#[test]
fn a_zoo_goes_into_spanish_and_back_and_another_tree_is_left_alone() {
    let dictionary = |is_into_english| {
        Dictionary::read(include_str!("../../words/es.zoo.json"), is_into_english).unwrap()
    };
    let translated = |known: &Knowledge, is_into_english| {
        let dictionary = dictionary(is_into_english).for_zoo(known).unwrap();
        known.clone().translated(&|text| dictionary.translate(text))
    };
    let renamed =
        |text: &Text| Text::new(if &**text == "cat" { "un perro" } else { text }).unwrap();
    let zoo = crate::zoo::zoo();
    let has = |known: &Knowledge, name: &str| known.names().any(|it| &**it == name);
    let spanish = translated(&zoo, false);
    assert!(has(&spanish, "un perro") && !has(&spanish, "dog"));
    assert!(translated(&spanish, true) == zoo);

    // The player has given the Spanish for dog to an animal of their own.
    let spanish = translated(&zoo.clone().translated(&renamed), false);
    assert!(has(&spanish, "un perro") && has(&spanish, "dog") && has(&spanish, "un caballo"));
    assert!(dictionary(false).for_zoo(&imported("Animal,Barks?\ndog,yes\ncat,no")).is_none());
}

#[cfg(unix)]
#[test]
fn the_console_leaves_a_pipe_or_a_folder_where_it_is() {
    use std::{fs, os::unix::fs::FileTypeExt, process::Command};

    let folder = tempfile::TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name);
    assert!(Command::new("mkfifo").arg(path("pipe")).status().unwrap().success());
    std::os::unix::fs::symlink("pipe", path("link")).unwrap();
    fs::create_dir(path("folder")).unwrap();
    fs::write(path("a.csv"), "Animal,Barks?\ndog,yes\ncat,no").unwrap();
    for save in ["pipe", "link", "folder"] {
        for more in [&[][..], &["--import", "a.csv"]] {
            let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
            command.current_dir(folder.path()).args(["animals", "--save", save]).args(more);
            let output = command.output().unwrap();
            let said = String::from_utf8_lossy(&output.stderr);
            assert!(said.contains(&format!("{save} is not an ordinary file")), "{said}");
            assert!(!output.status.success());
        }
    }
    assert!(fs::metadata(path("pipe")).unwrap().file_type().is_fifo());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 4);
}
