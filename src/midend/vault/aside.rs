//! Saves that are out of use: those that cannot be read, and copies that can be brought back.

use super::{Backend, Hindrance, KEY_PREFIX, UNDO_KEY, Vault};
use crate::midend::SaveError;

const ASIDE_PREFIX: &str = "parlour.aside.";

/// What has befallen a key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    Unreadable(String, SaveError),
    /// Two tabs had versions that were not merged, and one is set aside.
    Rival(String),
}

/// A stored text that no game is using.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leftover {
    pub key: String,
    /// What it holds, if it can be brought back.
    pub contents: Result<String, SaveError>,
}

impl Leftover {
    pub fn name(&self) -> &str {
        self.key.trim_start_matches(ASIDE_PREFIX).trim_start_matches(KEY_PREFIX)
    }
}

/// The keys under which a save may be set aside, in order.
pub(super) fn aside_keys(key: &str) -> impl Iterator<Item = String> + use<> {
    let name = key.trim_start_matches(KEY_PREFIX).to_owned();
    (1_u32..).map(move |copy| format!("{ASIDE_PREFIX}{name}.{copy}"))
}

/// The key that a copy was taken from, and the copy's number.
pub(super) fn origin_of(aside: &str) -> Option<(String, u32)> {
    let (name, copy) = aside.strip_prefix(ASIDE_PREFIX)?.rsplit_once('.')?;
    Some((format!("{KEY_PREFIX}{name}"), copy.parse().ok()?))
}

impl<B: Backend> Vault<B> {
    /// The key for a copy of this text, unless there is a copy already.
    pub(super) fn place_aside(&self, key: &str, text: &str) -> Option<String> {
        let mut places = aside_keys(key).map(|aside| (self.backend.get(&aside), aside));
        let place = places.find(|(stored, _)| stored.as_ref().is_none_or(|stored| stored == text));
        place.and_then(|(stored, aside)| stored.is_none().then_some(aside))
    }

    pub(super) fn set_aside(&mut self, key: &str, text: &str) -> Result<(), Hindrance> {
        self.place_aside(key, text).map_or(Ok(()), |aside| self.backend.set(&aside, text))
    }

    /// Frees a key whose text cannot be read, if that is allowed and there is room.
    pub(super) fn make_way(&mut self, key: &str) -> Result<(), Hindrance> {
        let tracked = self.tracked(key);
        match (&tracked.fault, &tracked.base) {
            (Some(SaveError::Newer(_)), _) => Err(Hindrance::Newer),
            (Some(SaveError::Damaged(_)), Some(text)) => {
                let text = text.clone();
                self.set_aside(key, &text)?;
                self.backend.remove(key);
                self.take_in(key, None);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// The copies that were set aside, the latest first.
    fn copies(&self) -> Vec<(String, String)> {
        let numbered = |key: String| origin_of(&key).map(|(origin, copy)| (copy, key, origin));
        let mut copies: Vec<(u32, String, String)> = Vec::new();
        for copy in self.keys().into_iter().filter_map(numbered) {
            copies.insert(copies.partition_point(|later| later.0 >= copy.0), copy);
        }
        copies.into_iter().map(|(_, key, origin)| (key, origin)).collect()
    }

    fn leftover(&self, key: String, origin: &str) -> Option<Leftover> {
        let contents =
            self.kinds().read(origin, &self.backend.get(&key)?).map(|save| save.summary());
        Some(Leftover { key, contents })
    }

    pub fn has_copy_to_offer(&self) -> bool {
        let mut copies = self.copies().into_iter();
        copies
            .any(|(key, origin)| self.leftover(key, &origin).is_some_and(|it| it.contents.is_ok()))
    }

    /// Each copy that adds to a later one, and each text that is still in its place but cannot be read.
    pub fn leftovers(&self) -> Vec<Leftover> {
        let in_place = self.keys().into_iter().filter(|k| origin_of(k).is_none() && k != UNDO_KEY);
        let in_place = in_place.filter_map(|key| self.leftover(key.clone(), &key));
        let mut copies = self.copies();
        copies.dedup_by(|(earlier, origin), (later, later_origin)| {
            let texts = self.backend.get(later).zip(self.backend.get(earlier));
            origin == later_origin && texts.is_some_and(|(a, b)| self.adds_nothing(origin, &a, &b))
        });
        let copies = copies.into_iter().filter_map(|(key, from)| self.leftover(key, &from));
        copies.chain(in_place.filter(|it| it.contents.is_err())).collect()
    }

    /// Deletes a leftover, and nothing that is held for its key.
    pub fn discard(&mut self, key: &str) {
        self.backend.remove(key);
        self.retry();
    }

    /// Puts a copy back in its place. What is there now is absorbed into it, or set aside.
    pub fn bring_back(&mut self, aside: &str) -> Result<(), Hindrance> {
        let (Some((key, _)), Some(mut text)) = (origin_of(aside), self.backend.get(aside)) else {
            return Ok(());
        };
        let others: Vec<String> = (self.copies().into_iter())
            .filter_map(|(other, origin)| (origin == key && other != aside).then_some(other))
            .collect();
        if let Some(present) = self.text(&key) {
            self.absorb(&key, &mut text, &present)?;
        }
        self.write(&key, &mut text)?;
        let tracked = self.tracked(&key);
        (tracked.unsaved, tracked.is_loaded) = (None, false);
        self.backend.remove(aside);
        // The first release made a copy at each of our writes. Most add nothing to the latest.
        for other in others {
            if self.backend.get(&other).is_some_and(|copy| self.adds_nothing(&key, &text, &copy)) {
                self.backend.remove(&other);
            }
        }
        Ok(())
    }

    fn adds_nothing(&self, key: &str, text: &str, copy: &str) -> bool {
        let merged = self.kinds().merge(key, text, copy);
        merged.is_some_and(|(merged, is_whole)| {
            is_whole && self.kinds().rewrite(key, text) == Some(merged)
        })
    }
}
