use parlour::{
    games::{
        animals::{Branch, Tree, owl::Correction},
        history::Entry,
        solitaire::Game,
    },
    midend::{Save, SaveError},
    saves::{
        animals::{Change, NamedTree, TreeSave},
        solitaire::{Deal, Family, NARCOTIC, SolitaireSave},
    },
};
use rand::RngExt;

use crate::support::{legal_moves, lesson, pick, rng, shape, text};

#[test]
fn a_saved_or_linked_solitaire_comes_back_as_it_was() {
    for family in Family::all() {
        for (&variation, deal) in family.ways.iter().cycle().zip(0..12) {
            let mut rng = rng(deal);
            let mut save = SolitaireSave::new(Deal::new(family, Game::new(variation, deal)));
            while save.game.moves().len() < 300 {
                let moves = legal_moves(save.game.play.history.now());
                if moves.is_empty() {
                    break;
                }
                let mv = pick(&mut rng, &moves);
                save.play(Entry { mv, joined: rng.random_bool(0.3) }).unwrap();
            }
            save.game.play.history.undo();
            let (history, loaded) =
                (&save.game.play.history, SolitaireSave::read(&save.write()).unwrap());
            assert_eq!(loaded.game.play.history.entries(), history.entries());
            assert_eq!(loaded.game.play.history.now().table(), history.now().table());
            assert_eq!(loaded.extras, save.extras);

            let linked = family.read_link(&family.write_link(&save.game.play, save.game.moves()));
            assert_eq!(linked.unwrap().history.now().table(), history.now().table());
        }
    }
}

#[test]
fn links_keep_their_form_and_a_bad_one_is_explained() {
    let link = |way: usize| NARCOTIC.write_link(&Game::new(NARCOTIC.ways[way], 7), &[]);
    assert_eq!([link(0), link(4)], ["7", "7/clarke-7"]);
    let cause = |link| NARCOTIC.read_link(link).unwrap_err();
    assert_eq!(cause("4294967296"), "a deal number runs from 0 to 4294967295");
    assert_eq!(cause("7/draw-1"), "there is no such way of playing");
    assert_eq!(cause("7/standard/g"), "move 1 cannot be made");
    assert_eq!(cause("7/standard/ZZ99"), "move 1 cannot be made");
    assert_eq!(cause("7/standard/d."), "its moves cannot be read");
}

#[test]
fn a_newer_version_is_told_from_damage() {
    let read = |text: &str| SolitaireSave::read(text).err().unwrap();
    assert_eq!(read(r#"{"kind":"solitaire","version":3,"other":[]}"#), SaveError::Newer(3));
    for text in
        ["", "null", r#"{"kind":"solitaire","version":1}"#, r#"{"kind":"hunt","version":1}"#]
    {
        assert!(matches!(read(text), SaveError::Damaged(_)));
    }
}

#[test]
fn a_save_is_read_only_under_its_own_key() {
    let entries = parlour::midend::vault::Backup::read(crate::formats::BACKUP_V1).unwrap().0;
    for (key, _) in &entries {
        for (own_key, text) in &entries {
            assert_eq!(
                crate::support::kinds().read(key, text).is_ok(),
                key == own_key,
                "{own_key} under {key}"
            );
        }
    }
    let tree = NamedTree::new("x", Tree::default()).write();
    for id in ["", "x", "01", "+1", "4294967296"] {
        assert!(
            crate::support::kinds().read(&format!("parlour.animals.tree.{id}"), &tree).is_err(),
            "{id}"
        );
    }
}

#[test]
fn a_rename_is_a_step_of_undo() {
    let mut save = TreeSave::new(NamedTree::new("Mine", Tree::default()));
    save.play(Change::Correction(Correction::Edit(lesson(Branch::Root, "dog", "Barks?")))).unwrap();
    save.play(Change::Rename(text("Pets"))).unwrap();
    save.undo();
    assert_eq!((&*save.now().name, &*shape(save.now().tree())), ("Mine", "Barks?(dog, -)"));
}
