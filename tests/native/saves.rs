use parlour::{
    games::{
        history::Entry,
        solitaire::{Game, Sitting, klondike::Klondike, narcotic::Narcotic},
    },
    saves::{
        Save, SaveError,
        backup::{Backup, summary_of},
        solitaire::{read_link, write_link},
    },
};
use rand::RngExt;

use crate::support::{legal_moves, pick, rng};

#[test]
fn a_saved_or_linked_solitaire_comes_back_as_it_was() {
    for ways in [Narcotic::WAYS, Klondike::WAYS] {
        for (&variation, deal) in ways.iter().cycle().zip(0..12) {
            let (mut rng, mut sitting) = (rng(deal), Sitting::new(Game::new(variation, deal)));
            while sitting.game.history.cursor() < 300 && !sitting.game.history.now().is_won() {
                let mv = pick(&mut rng, &legal_moves(sitting.game.history.now()));
                sitting.play(Entry { mv, joined: rng.random_bool(0.3) }).unwrap();
            }
            sitting.game.history.undo();
            let (history, loaded) =
                (&sitting.game.history, Sitting::read(&sitting.write()).unwrap());
            assert_eq!(loaded.game.history.entries(), history.entries());
            assert_eq!(loaded.game.history.now().table(), history.now().table());
            assert_eq!(loaded.records, sitting.records);

            let linked = read_link(ways, &write_link(ways, &sitting.game, true)).unwrap();
            assert_eq!(linked.history.now().table(), history.now().table());
        }
    }
}

#[test]
fn links_keep_their_form_and_a_bad_one_is_explained() {
    let link = |way: usize| write_link(Narcotic::WAYS, &Game::new(Narcotic::WAYS[way], 7), true);
    assert_eq!([link(0), link(4)], ["7", "7/clarke-7"]);
    let cause = |link| read_link(Narcotic::WAYS, link).unwrap_err();
    assert_eq!(cause("4294967296"), "a deal number runs from 0 to 4294967295");
    assert_eq!(cause("7/draw-1"), "there is no such way of playing");
    assert_eq!(cause("7/standard/g"), "move 1 cannot be made");
    assert_eq!(cause("7/standard/ZZ99"), "move 1 cannot be made");
    assert_eq!(cause("7/standard/d."), "its moves cannot be read");
}

#[test]
fn a_newer_version_is_told_from_damage() {
    let read = |text: &str| Sitting::read(text).unwrap_err();
    assert_eq!(read(r#"{"kind":"solitaire","version":2,"other":[]}"#), SaveError::Newer(2));
    for text in
        ["", "null", r#"{"kind":"solitaire","version":1}"#, r#"{"kind":"hunt","version":1}"#]
    {
        assert!(matches!(read(text), SaveError::Damaged(_)));
    }
}

#[test]
fn a_backup_carries_a_damaged_save_aside_and_refuses_one_in_its_place() {
    let entries = vec![("parlour.tictactoe".to_owned(), "{".to_owned())];
    let restored = Backup::read(&Backup::of(entries.clone()).write()).unwrap();
    assert_eq!(restored.0, [("parlour.aside.tictactoe.1".into(), "{".into())]);
    let refusal = Backup::read(&Backup(entries).write()).unwrap_err();
    assert!(refusal.to_string().contains("parlour.tictactoe"));
    assert!(summary_of("another.app", "{}").is_err());
}
