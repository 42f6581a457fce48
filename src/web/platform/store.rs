//! localStorage, made safe: it may be blocked, full, garbled, or shared with another tab.

use std::any::Any;

use gloo_storage::{LocalStorage, Storage as _};
use leptos::{ev, prelude::*};
use web_sys::Storage;

use super::{listen, random};
use crate::saves::{
    SaveError,
    animals::NamedTree,
    backup::{KEY_PREFIX, aside_keys},
};

/// By this many saves, there is something worth asking the browser to keep.
const WRITES_WORTH_KEEPING: u32 = 20;

/// A write that failed. It stands in for the stored text until one succeeds.
struct Unsaved {
    key: String,
    text: String,
    /// What was stored when the first write failed.
    base: Option<String>,
}

/// A [`Slot`](super::Slot) that has been opened.
pub(super) struct Opened {
    pub(super) key: String,
    pub(super) slot: Box<dyn Any + Send + Sync>,
    /// Takes in what another tab wrote.
    pub(super) follow: Callback<()>,
}

#[derive(Clone, Copy)]
pub struct Store {
    unsaved: RwSignal<Vec<Unsaved>>,
    /// Saves that were kept aside, in words.
    pub reports: RwSignal<Vec<String>>,
    /// Notified when a key comes or goes.
    keys: Trigger,
    writes: StoredValue<u32>,
    pub(super) opened: StoredValue<Vec<Opened>>,
    /// Slots outlive the screens that open them, and with them their undo.
    pub(super) owner: StoredValue<Option<Owner>>,
}

/// gloo's `raw` throws where storage is blocked, so the window is asked first.
fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten().map(|_| LocalStorage::raw())
}

fn get(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

fn set(key: &str, text: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(key, text).is_ok())
}

fn remove(key: &str) {
    let _ = storage().map(|storage| storage.remove_item(key));
}

fn stored_keys() -> Vec<String> {
    let Some(storage) = storage() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|n| storage.key(n).ok()?);
    keys.filter(|key| key.starts_with(KEY_PREFIX)).collect()
}

impl Store {
    pub fn new() -> Self {
        let store = Self {
            unsaved: RwSignal::default(),
            reports: RwSignal::default(),
            keys: Trigger::new(),
            writes: StoredValue::new(0),
            opened: StoredValue::default(),
            owner: StoredValue::new(Owner::current()),
        };
        listen(ev::storage, move |event| {
            let key = event.key().unwrap_or_default();
            let follow = |opened: &Vec<Opened>| Some(opened.iter().find(|o| o.key == key)?.follow);
            if let Some(follow) = store.opened.with_value(follow) {
                follow.run(());
            }
            store.keys.notify();
        });
        store
    }

    pub fn is_blocked(self) -> bool {
        storage().is_none()
    }

    /// Whether anything under this prefix is held only in memory.
    pub fn has_unsaved(self, prefix: &str) -> bool {
        self.unsaved.with(|unsaved| unsaved.iter().any(|entry| entry.key.starts_with(prefix)))
    }

    pub fn keys(self) -> Vec<String> {
        self.keys.track();
        let mut keys = stored_keys();
        keys.extend(self.unsaved.read_untracked().iter().map(|entry| entry.key.clone()));
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    pub fn read(self, key: &str) -> Option<String> {
        let unsaved = self.unsaved.read_untracked();
        unsaved.iter().find(|e| e.key == key).map(|entry| entry.text.clone()).or_else(|| get(key))
    }

    /// `may_overwrite` is false while the stored text could be neither read nor kept aside.
    pub(super) fn write(self, key: &str, text: &str, may_overwrite: bool) {
        let earlier = self.take_unsaved(key);
        // While our writes failed, another tab may have taught this tree: that becomes a copy.
        let theirs = (earlier.as_ref())
            .filter(|_| key.starts_with(NamedTree::KEY_PREFIX))
            .and_then(|earlier| get(key).filter(|stored| Some(stored) != earlier.base.as_ref()));
        let is_safe = theirs.as_ref().is_none_or(|theirs| set(&NamedTree::key(random()), theirs));
        if may_overwrite && is_safe && set(key, text) {
            self.writes.update_value(|writes| *writes = writes.saturating_add(1));
            if self.writes.get_value() == WRITES_WORTH_KEEPING {
                self.ask_to_persist();
            }
        } else {
            let base = earlier.filter(|_| !is_safe).map_or_else(|| get(key), |entry| entry.base);
            self.unsaved.write().push(Unsaved { key: key.into(), text: text.into(), base });
        }
        self.keys.notify();
    }

    /// Asks the browser, once, not to clear our storage when it is short of room.
    pub fn ask_to_persist(self) {
        if self.writes.get_value() < u32::MAX && window().is_secure_context() {
            self.writes.set_value(u32::MAX);
            super::files::ignore(window().navigator().storage().persist());
        }
    }

    pub fn remove(self, key: &str) {
        self.take_unsaved(key);
        self.opened.write_value().retain(|opened| opened.key != key);
        remove(key);
        self.keys.notify();
    }

    fn take_unsaved(self, key: &str) -> Option<Unsaved> {
        let index = self.unsaved.read_untracked().iter().position(|entry| entry.key == key)?;
        Some(self.unsaved.write().swap_remove(index))
    }

    /// Copies an unreadable save to a key of its own, and reports it. Says whether the copy exists.
    pub(super) fn keep_aside(self, key: &str, text: &str, error: &SaveError) -> bool {
        let mut places = aside_keys(key).map(|aside| (get(&aside), aside));
        let place = places.find(|(stored, _)| stored.as_ref().is_none_or(|stored| stored == text));
        let Some((None, aside)) = place else { return true };
        let kept = set(&aside, text);
        let name = key.trim_start_matches(KEY_PREFIX);
        let fate = if kept { "It is kept aside, under Your data." } else { "It is left as it is." };
        self.reports.write().push(format!("The save “{name}” cannot be opened: {error}. {fate}"));
        kept
    }

    /// Puts these entries in the place of all that is stored, or changes nothing.
    pub fn replace_all(self, entries: &[(String, String)]) -> bool {
        let put = |entries: &[(String, String)]| {
            stored_keys().iter().for_each(|key| remove(key));
            entries.iter().all(|(key, text)| set(key, text))
        };
        let stored = stored_keys().into_iter().filter_map(|key| Some((key.clone(), get(&key)?)));
        let before: Vec<(String, String)> = stored.collect();
        // Where no write works at all, nothing may be removed: it could not be put back.
        let writable = before.iter().all(|(key, text)| set(key, text));
        let replaced = writable && put(entries);
        if writable && !replaced {
            put(&before);
        }
        replaced
    }
}
