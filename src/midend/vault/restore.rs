//! Backing everything up, and replacing everything.

use super::{
    Backend, Backup, Hindrance, KEY_PREFIX, UNDO_KEY, Vault,
    aside::{aside_keys, origin_of},
};

impl<B: Backend> Vault<B> {
    /// What is stored or held. What cannot be read goes in as set aside, so that the backup can
    /// always be restored.
    pub fn backup(&self) -> Backup {
        let [mut entries, mut out_of_use]: [Vec<(String, String)>; 2] = Default::default();
        for key in self.keys().into_iter().filter(|key| key != UNDO_KEY) {
            let Some(text) = self.text(&key) else { continue };
            if let Some(stored) = self.backend.get(&key).filter(|stored| *stored != text) {
                let ours = self.tracked.iter().find(|it| it.key == key && it.fault.is_none());
                if ours.is_none_or(|ours| ours.base.as_ref() != Some(&stored)) {
                    out_of_use.push((key.clone(), stored));
                }
            }
            let is_sound = origin_of(&key).is_some() || self.kinds().read(&key, &text).is_ok();
            (if is_sound { &mut entries } else { &mut out_of_use }).push((key, text));
        }
        for (key, text) in out_of_use {
            let is_free = |key: &String| entries.iter().all(|(taken, _)| taken != key);
            entries.push((aside_keys(&key).find(is_free).unwrap_or_default(), text));
        }
        Backup(entries)
    }

    /// What the latest restore replaced.
    pub fn before_restore(&self) -> Option<Backup> {
        Backup::open(&self.backend.get(UNDO_KEY)?, self.kinds()).ok()
    }

    pub fn forget_before_restore(&mut self) {
        self.discard(UNDO_KEY);
    }

    /// Puts the backup in the place of everything, or changes nothing. With `keep_undo`, it also
    /// needs room for what it replaces.
    pub fn restore(&mut self, backup: &Backup, keep_undo: bool) -> Result<(), Hindrance> {
        let undo = keep_undo.then(|| (UNDO_KEY.to_owned(), self.backup().write()));
        let ours = self.backend.keys().into_iter().filter(|key| key.starts_with(KEY_PREFIX));
        let before: Vec<(String, String)> =
            ours.filter_map(|key| self.backend.get(&key).map(|text| (key, text))).collect();
        // Where no write works at all, nothing may be removed: it could not be put back.
        if let Some((key, text)) = before.first() {
            self.backend.set(key, text)?;
        }
        let wanted: Vec<&(String, String)> = undo.iter().chain(&backup.0).collect();
        before.iter().for_each(|(key, _)| self.backend.remove(key));
        let written = wanted.iter().try_for_each(|(key, text)| self.backend.set(key, text));
        if written.is_ok() {
            self.tracked.clear();
        } else {
            wanted.iter().for_each(|(key, _)| self.backend.remove(key));
            before.into_iter().for_each(|(key, text)| self.put_back(&key, text));
        }
        written
    }

    fn put_back(&mut self, key: &str, text: String) {
        if let Err(hindrance) = self.backend.set(key, &text) {
            self.tracked(key).unsaved.get_or_insert((text, hindrance));
        }
    }
}
