//! The rules of storage, on a backend whose writes fail when told to.

use std::{cell::RefCell, collections::BTreeMap, ops::Range, rc::Rc};

use parlour::{
    games::{
        animals::{Answer, Branch, Edit, Tree, owl::Correction},
        history::State,
    },
    midend::{
        Save, SaveError,
        vault::{Backend, Backup, Hindrance, News, Report, Vault},
    },
    saves::{
        animals::NamedTree,
        solitaire::{Deal, KLONDIKE, SolitaireSave},
    },
};

use crate::{
    formats::{BACKUP_V1, BACKUP_V2},
    support::{lesson, shape, text},
};

const TREE: &str = "parlour.animals.tree.0";
const ALWAYS: Range<usize> = 0..usize::MAX;

#[derive(Default)]
struct Disk {
    items: BTreeMap<String, String>,
    writes: usize,
    /// The writes, by number, that fail.
    failing: Range<usize>,
}

/// Its clones are other tabs.
#[derive(Clone, Default)]
struct Shared(Rc<RefCell<Disk>>);

impl Backend for Shared {
    fn keys(&self) -> Vec<String> {
        self.items().into_keys().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().items.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Hindrance> {
        let mut disk = self.0.borrow_mut();
        disk.writes += 1;
        if disk.failing.contains(&(disk.writes - 1)) {
            return Err(Hindrance::Full);
        }
        disk.items.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().items.remove(key);
    }
}

impl Shared {
    fn with(entries: &[(&str, &str)]) -> Self {
        let disk = Self::default();
        entries.iter().for_each(|(key, text)| disk.put(key, text));
        disk
    }

    fn put(&self, key: &str, text: &str) {
        self.0.borrow_mut().items.insert(key.into(), text.into());
    }

    fn items(&self) -> BTreeMap<String, String> {
        self.0.borrow().items.clone()
    }

    fn fail(&self, writes: Range<usize>) {
        let mut disk = self.0.borrow_mut();
        (disk.failing, disk.writes) = (writes, 0);
    }

    fn tab(&self) -> Vault<Self> {
        Vault::new(self.clone(), crate::support::kinds())
    }

    fn tree(&self) -> String {
        shape(NamedTree::read(&self.get(TREE).unwrap()).unwrap().tree())
    }
}

/// Runs a story with no fault, then with each write failing, alone and with all that follow it.
/// The story ends by calling `mend`, after which writes work again.
fn with_every_fault(story: impl Fn(&Shared, &dyn Fn())) {
    let run = |failing: Range<usize>| {
        let (disk, writes) = (Shared::default(), RefCell::new(0));
        disk.fail(failing);
        story(&disk, &|| {
            *writes.borrow_mut() = disk.0.borrow().writes;
            disk.fail(0..0);
        });
        writes.into_inner()
    };
    let writes = run(0..0);
    assert!(writes > 0);
    for first in 0..writes {
        run(first..first + 1);
        run(first..usize::MAX);
    }
}

/// A tree that has been taught each animal at the end of its No side.
fn taught(animals: &[&str]) -> String {
    let (mut tree, mut at) = (Tree::default(), Branch::Root);
    for animal in animals {
        tree.play(&lesson(at, animal, &format!("{animal}?"))).unwrap();
        at = Branch::Of(tree.at(at).unwrap().0, Answer::No);
    }
    NamedTree::new("Mine", tree).write()
}

fn klondike(link: &str) -> String {
    SolitaireSave::new(Deal::new(&KLONDIKE, KLONDIKE.read_link(link).unwrap())).write()
}

fn loaded(vault: &mut Vault<Shared>, key: &str) -> Option<String> {
    match vault.load(key) {
        News::Changed(save) => Some(crate::support::kinds().of(key)?.write(&*save)),
        News::None | News::Gone => None,
    }
}

#[test]
fn what_could_not_be_written_is_held_and_then_written() {
    with_every_fault(|disk, mend| {
        let mut tab = disk.tab();
        tab.load(TREE);
        for animals in [&["dog"][..], &["dog", "cat"]] {
            tab.save(TREE, taught(animals));
            assert_eq!(tab.hindrance("").is_none(), disk.get(TREE) == Some(taught(animals)));
            assert_eq!(tab.backup().0, [(TREE.into(), taught(animals))]);
        }
        mend();
        tab.retry();
        assert_eq!((tab.hindrance(""), disk.get(TREE)), (None, Some(taught(&["dog", "cat"]))));
    });
}

#[test]
fn a_damaged_save_is_never_lost_is_listed_once_and_frees_its_key() {
    with_every_fault(|disk, mend| {
        disk.put(TREE, "{oops");
        let mut tab = disk.tab();
        let check = |tab: &Vault<Shared>| {
            assert_eq!(disk.items().values().filter(|text| *text == "{oops").count(), 1);
            assert_eq!(tab.leftovers().len(), 1);
            let backup = Backup::open(&tab.backup().write(), crate::support::kinds()).unwrap();
            assert_eq!(backup.0.iter().filter(|(_, text)| text == "{oops").count(), 1);
        };
        assert!(matches!(tab.load(TREE), News::Gone));
        check(&tab);
        tab.save(TREE, taught(&["dog"]));
        check(&tab);
        mend();
        tab.retry();
        check(&tab);
        assert_eq!((disk.tree(), tab.reports.len()), ("dog?(dog, -)".into(), 1));
    });
}

#[test]
fn a_damaged_save_that_is_deleted_does_not_return() {
    for failing in [0..0, ALWAYS] {
        let disk = Shared::with(&[(TREE, "{oops")]);
        disk.fail(failing);
        let mut tab = disk.tab();
        tab.load(TREE);
        tab.discard(&tab.leftovers()[0].key);
        disk.tab().load(TREE);
        assert_eq!(disk.items(), BTreeMap::new());
    }
}

#[test]
fn a_newer_save_stays_in_place_and_is_never_copied() {
    let newer = |n: u32| format!(r#"{{"kind":"solitaire","version":9,"data":{n}}}"#);
    let disk = Shared::default();
    let mut tab = disk.tab();
    for write in 0..30 {
        disk.put(KLONDIKE.key, &newer(write));
        tab.load(KLONDIKE.key);
        tab.save(KLONDIKE.key, klondike("7/draw-1/d"));
        assert_eq!(disk.items(), [(KLONDIKE.key.into(), newer(write))].into());
    }
    assert_eq!(tab.reports, [Report::Unreadable(KLONDIKE.key.into(), SaveError::Newer(9))]);
    assert_eq!((tab.hindrance(""), tab.backup().0.len()), (Some(Hindrance::Newer), 2));
    tab.discard(KLONDIKE.key);
    assert_eq!(disk.get(KLONDIKE.key), Some(klondike("7/draw-1/d")));
}

#[test]
fn copies_that_the_first_release_made_of_ours_are_offered_back() {
    with_every_fault(|disk, mend| {
        disk.put(KLONDIKE.key, &klondike("5/draw-1/d"));
        for draws in 1..=12 {
            let link = format!("7/draw-1/{}", "d".repeat(draws));
            disk.put(&format!("parlour.aside.klondike.{draws}"), &klondike(&link));
        }
        let mut tab = disk.tab();
        tab.load(KLONDIKE.key);
        let [latest] = tab.leftovers().try_into().unwrap();
        assert_eq!(latest.contents.unwrap(), "Klondike: deal 7 at move 12; 0 played");
        let first_try = tab.bring_back(&latest.key);
        assert_eq!(tab.has_copy_to_offer(), first_try.is_err());
        mend();
        tab.bring_back(&latest.key).unwrap();
        let save = SolitaireSave::read(&loaded(&mut tab, KLONDIKE.key).unwrap()).unwrap();
        assert_eq!((save.game.moves().len(), save.shelf.len(), disk.items().len()), (12, 1, 1));
    });
}

#[test]
fn a_save_that_the_first_release_replaces_is_reported() {
    let disk = Shared::with(&[(KLONDIKE.key, &klondike("7/draw-1/d"))]);
    let mut tab = disk.tab();
    tab.load(KLONDIKE.key);
    disk.put("parlour.aside.klondike.1", &klondike("7/draw-1/d"));
    disk.put(KLONDIKE.key, &klondike("5"));
    tab.load(KLONDIKE.key);
    assert_eq!(tab.reports, [Report::Rival(KLONDIKE.key.into())]);
}

#[test]
fn a_tab_whose_writes_failed_loses_nothing_that_another_taught() {
    with_every_fault(|disk, mend| {
        disk.put(TREE, &taught(&["dog"]));
        let mut tabs = [disk.tab(), disk.tab()];
        tabs.iter_mut().for_each(|tab| drop(tab.load(TREE)));
        tabs[0].save(TREE, taught(&["dog", "cat"]));
        tabs[1].save(TREE, taught(&["dog", "owl"]));
        mend();
        tabs.iter_mut().for_each(Vault::retry);
        assert!(["dog", "cat", "owl"].iter().all(|animal| disk.tree().contains(animal)));
        assert_eq!(disk.items().len(), 1);
    });
}

#[test]
fn writes_that_cross_are_merged_and_writes_that_follow_are_not() {
    let [base, theirs, ours] = [&["dog"][..], &["dog", "cat"], &["dog", "owl"]].map(taught);
    let disk = Shared::with(&[(TREE, &base)]);
    let mut tab = disk.tab();
    tab.load(TREE);
    tab.save(TREE, ours);
    tab.hear(TREE, Some(base.clone()), Some(theirs));
    assert_eq!(disk.tree(), "dog?(dog, cat?(cat, owl?(owl, -)))");
    let merged = loaded(&mut tab, TREE);
    assert_eq!(merged, disk.get(TREE));

    disk.put(TREE, &base);
    tab.hear(TREE, merged, Some(base.clone()));
    assert_eq!(loaded(&mut tab, TREE), Some(base));
    disk.clone().remove(TREE);
    assert!(matches!(tab.load(TREE), News::Gone));
}

#[test]
fn a_rival_tree_that_cannot_be_merged_is_set_aside() {
    let mut reworded = NamedTree::read(&taught(&["dog"])).unwrap();
    let root = reworded.tree().at(Branch::Root).unwrap().0;
    reworded.knowledge.play(&Correction::Edit(Edit::Reword(root, text("Barks?")))).unwrap();
    let disk = Shared::default();
    let mut tab = disk.tab();
    tab.load(TREE);
    disk.put(TREE, &reworded.write());
    tab.save(TREE, taught(&["dog", "cat"]));
    assert_eq!(disk.get("parlour.aside.animals.tree.0.1"), Some(reworded.write()));
    assert_eq!(tab.reports, [Report::Rival(TREE.into())]);
}

#[test]
fn a_restore_is_all_or_nothing_and_can_be_undone() {
    let incoming = Backup::open(BACKUP_V1, crate::support::kinds()).unwrap();
    for keep_undo in [true, false] {
        with_every_fault(|disk, mend| {
            disk.put("another.app", "kept");
            disk.put(TREE, &taught(&["emu"]));
            disk.put("parlour.animals.tree.5", &taught(&["yak"]));
            let mut tab = disk.tab();
            let before = tab.backup();
            let restored = tab.restore(&incoming, keep_undo);
            assert_eq!(&tab.backup(), if restored.is_ok() { &incoming } else { &before });
            mend();
            tab.retry();
            let mut reloaded = disk.tab();
            assert_eq!(reloaded.backup(), tab.backup());
            assert_eq!(reloaded.before_restore().is_some(), keep_undo && restored.is_ok());
            if let Some(undo) = reloaded.before_restore() {
                reloaded.restore(&undo, true).unwrap();
                assert_eq!(reloaded.backup(), before);
                assert_eq!(reloaded.before_restore().as_ref(), Some(&incoming));
            }
            assert_eq!(disk.get("another.app").unwrap(), "kept");
        });
    }
}

#[test]
fn no_backup_with_one_bit_changed_is_restored_as_another() {
    let sound = Backup::open(BACKUP_V2, crate::support::kinds()).unwrap();
    for bit in 0..BACKUP_V2.len() * 8 {
        let mut bytes = BACKUP_V2.as_bytes().to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        let read = String::from_utf8(bytes)
            .ok()
            .and_then(|text| Backup::open(&text, crate::support::kinds()).ok());
        assert!(read.is_none_or(|read| read == sound), "bit {bit}");
    }
}

#[test]
fn a_backup_may_be_laid_out_anew_but_not_mix_its_keys_up() {
    let value: serde_json::Value = serde_json::from_str(BACKUP_V2).unwrap();
    let indented = format!("\u{feff}{value:#}\n").replace('\n', "\r\n");
    assert_eq!(
        Backup::open(&indented, crate::support::kinds()),
        Backup::open(BACKUP_V2, crate::support::kinds())
    );

    let refusal = |entries: &[(&str, &str)]| {
        let entries = entries.iter().map(|&(key, text)| (key.into(), text.into())).collect();
        Backup::open(&Backup(entries).write(), crate::support::kinds()).unwrap_err().to_string()
    };
    let game = klondike("7");
    assert!(refusal(&[("parlour.narcotic", &game)]).contains("it belongs to another game"));
    assert!(refusal(&[(KLONDIKE.key, &game), (KLONDIKE.key, &game)]).contains("twice"));
    assert!(refusal(&[("another.app", "{}")]).contains("no game has this key"));
}
