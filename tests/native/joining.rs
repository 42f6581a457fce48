//! A restore that joins two devices' saves.

use parlour::{
    games::{
        animals::{Branch, Tree},
        history::{Entry, State},
        solitaire::{Game, Ledger, Move},
    },
    midend::{Save, vault::Backup},
    saves::{
        animals::{NamedTree, Words},
        solitaire::{Deal, KLONDIKE, OwnGame, OwnGames, SolitaireSave},
    },
};

use crate::{
    formats::{BACKUP_V1, BACKUP_V2},
    support::{kinds, lesson},
};

fn read<S: Save>(backup: &Backup, key: &str) -> S {
    S::read(&backup.0.iter().find(|it| it.0 == key).unwrap().1).unwrap()
}

fn joined_for_good(ours: &Backup, theirs: &Backup) -> Backup {
    let joined = ours.clone().joined(theirs, kinds());
    assert_eq!(joined.clone().joined(theirs, kinds()), joined);
    assert!(Backup::open(&joined.write(), kinds()).is_ok());
    joined
}

#[test]
fn joining_twice_changes_nothing_whichever_version_wrote_the_saves() {
    let files = [
        BACKUP_V1,
        BACKUP_V2,
        include_str!("../formats/v2/solitaires.json"),
        include_str!("../formats/v2/own-solitaires.json"),
        include_str!("../formats/v2/challenges.json"),
    ];
    let backups = files.map(|text| Backup::open(text, kinds()).unwrap());
    for ours in backups.iter().chain([&Backup(Vec::new())]) {
        for theirs in &backups {
            let joined = joined_for_good(ours, theirs);
            assert!(
                ours.0
                    .iter()
                    .chain(&theirs.0)
                    .all(|(key, _)| joined.0.iter().any(|it| it.0 == *key))
            );
        }
    }
}

#[test]
fn two_full_shelves_lose_no_game() {
    let device = |first: u32| {
        let mut save = SolitaireSave::new(Deal::new(&KLONDIKE, Game::new(KLONDIKE.ways[0], first)));
        for deal in first..first + 11 {
            save.open(Game::new(KLONDIKE.ways[0], deal));
            save.play(Entry { mv: Move::Deal, joined: false }).unwrap();
        }
        Backup(vec![(KLONDIKE.key.into(), save.write())])
    };
    let mut save: SolitaireSave = read(&joined_for_good(&device(100), &device(200)), KLONDIKE.key);
    assert_eq!((save.game.play.deal, save.shelf.len()), (110, 21));
    save.open(Game::new(KLONDIKE.ways[0], 300));
    assert_eq!(save.shelf.len(), 21);
}

#[test]
fn trees_go_by_their_names_and_not_by_their_numbers() {
    let tree = |id: u32, name: &str, animals: &[&str]| {
        let mut tree = Tree::default();
        animals
            .iter()
            .for_each(|it| tree.play(&lesson(Branch::Root, it, &format!("Is it {it}?"))).unwrap());
        (NamedTree::key(id), NamedTree::new(name, tree).write())
    };
    let phone = Backup(vec![tree(0, "Pets", &["dog"]), tree(1, "Farm", &["cow"])]);
    let tablet = Backup(vec![tree(0, "Sea", &["cod"]), tree(1, "Pets", &["dog", "cat"])]);
    let joined = joined_for_good(&phone, &tablet);
    let trees = [0, 1, 2].map(|id| read::<NamedTree>(&joined, &NamedTree::key(id)));
    assert_eq!(
        trees.map(|it| format!("{} {}", it.name, it.knowledge.animal_count())),
        ["Pets 2", "Farm 1", "Sea 1"]
    );
}

#[test]
fn a_file_of_words_is_adopted_or_else_has_no_place() {
    let with = |file: &str| Words { file: Some(file.into()), ..Words::default() };
    let mut words = Words::default();
    assert!(words.absorb(with("a")) && words.absorb(Words::default()));
    assert!(!words.absorb(with("b")));
    assert_eq!(words, with("a"));
}

#[test]
fn the_vegas_total_is_that_of_the_device_whose_games_are_counted() {
    let ledger = |won, played, cards_paid| {
        let mut ledger = Ledger::default();
        (ledger.record.won, ledger.record.played) = (won, played);
        ledger.cards_paid = Some(cards_paid);
        ledger
    };
    let mut joined = ledger(1, 5, 70);
    joined.join(ledger(0, 40, 300));
    assert_eq!(joined, ledger(1, 40, 300));
}

#[test]
fn a_list_of_games_that_a_join_has_overfilled_loses_none_to_a_new_name() {
    let own = |way: usize, name: &str| OwnGame {
        name: name.into(),
        game: "golf".into(),
        way: way.to_string(),
    };
    let mut games = OwnGames((0..OwnGames::MOST).map(|way| own(way, "Mine")).collect());
    games.absorb(OwnGames(vec![own(99, "Theirs")]));
    games.keep(own(3, "Renamed")).unwrap();
    assert_eq!((games.0.len(), games.name_of("golf", "3")), (OwnGames::MOST + 1, Some("Renamed")));
}
