//! The frozen samples of each format version. They must open, whole, for ever.

use parlour::{
    games::{solitaire::Sitting, tictactoe::Series},
    saves::{
        Save,
        animals::{Desk, NamedTree, Words},
        backup::Backup,
        carpet::{Hunts, Loom},
        solitaire::NarcoticSettings,
    },
};

use crate::support::shape;

pub const BACKUP_V1: &str = include_str!("../formats/v1/backup.json");

/// The save under a key. While its format is the current one, it is written back as it was.
fn open<S: Save>(key: &str) -> S {
    let Backup(entries) = Backup::read(BACKUP_V1).unwrap();
    let (_, text) = entries.iter().find(|(name, _)| name == key).unwrap();
    let save = S::read(text).unwrap();
    assert_eq!(&save.write(), text);
    save
}

#[test]
fn solitaires_of_version_1() {
    let narcotic: Sitting = open("parlour.narcotic");
    let history = &narcotic.game.history;
    assert_eq!((history.cursor(), history.now().table().pass(), history.can_redo()), (15, 2, true));
    assert_eq!(narcotic.record("standard-4").won_with_help, 1);
    assert_eq!(narcotic.previous.unwrap().variation().way().id, "clarke");
    assert!(open::<NarcoticSettings>("parlour.narcotic.settings").auto_stack);
    assert_eq!(open::<Sitting>("parlour.klondike").game.history.now().table().pile(1).len(), 6);
}

#[test]
fn animals_of_version_1() {
    let export = NamedTree::read(include_str!("../formats/v1/animals.json")).unwrap();
    assert_eq!(shape(export.tree()), "Does it bark?(dog, Does it \"hoot\"?(an owl 🦉, -))");
    assert!(open::<NamedTree>("parlour.animals.tree.0").tree() == export.tree());
    assert_eq!(open::<Desk>("parlour.animals").round.answers().len(), 1);
    assert_eq!(open::<Words>("parlour.animals.words").language, "en");
}

#[test]
fn tictactoe_and_carpets_of_version_1() {
    let series: Series = open("parlour.tictactoe");
    assert_eq!(series.board().to_string().replace([' ', '\n'], ""), "X_________O_____");
    assert_eq!(series.seats[0].name, "Zoë");
    let Loom { carpet, .. } = open("parlour.carpet");
    assert_eq!([carpet.now().letters(), carpet.state_at(0).letters()], ["RGBYWR", "RGBY"]);
    assert!(open::<Hunts>("parlour.hunt").is_under_way());
}
