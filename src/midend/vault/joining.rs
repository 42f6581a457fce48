//! Two devices' saves as one.

use super::{
    Backup,
    aside::{aside_keys, origin_of},
};
use crate::midend::Kinds;

impl Backup {
    /// These saves with the work of the others added. Adding the same again changes nothing.
    #[must_use]
    pub fn joined(mut self, others: &Self, kinds: Kinds) -> Self {
        let mut matched: Vec<String> = Vec::new();
        for (key, text) in &others.0 {
            if let Some((origin, _)) = origin_of(key) {
                self.set_aside(&origin, text);
                continue;
            }
            let key = self.key_for(key, text, &matched, kinds);
            let ours = self.text(&key).map_or(text.clone(), String::from);
            // Even a save that is new here is written as a joined one would be.
            let (joined, is_whole) = kinds.merge(&key, &ours, text).unwrap_or((ours, false));
            if !is_whole {
                self.set_aside(&key, text);
            }
            self.0.retain(|(other, _)| *other != key);
            self.0.push((key.clone(), joined));
            matched.push(key);
        }
        self.0.sort_unstable();
        self
    }

    fn text(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(other, _)| other == key).map(|(_, text)| text.as_str())
    }

    /// Each device numbers its trees for itself, so those go by their names.
    fn key_for(&self, key: &str, text: &str, matched: &[String], kinds: Kinds) -> String {
        let Some(kind) = kinds.of(key).filter(|kind| kind.is_numbered()) else { return key.into() };
        let name_in = |text: &str| kinds.read(key, text).ok().map(|save| save.name().to_owned());
        let (name, ours) = (name_in(text), self.0.iter().map(|(key, _)| key.clone()));
        let is_namesake = |other: &String| {
            other.starts_with(kind.key)
                && !matched.contains(other)
                && self.text(other).and_then(name_in) == name
        };
        let numbered = (0_u32..).map(|number| format!("{}{number}", kind.key));
        let namesake = [key.to_owned()].into_iter().chain(ours).find(is_namesake);
        let free =
            || [key.to_owned()].into_iter().chain(numbered).find(|it| self.text(it).is_none());
        namesake.or_else(free).unwrap_or_default()
    }

    fn set_aside(&mut self, key: &str, text: &str) {
        let place = aside_keys(key).find(|aside| self.text(aside).is_none_or(|copy| copy == text));
        if let Some(aside) = place.filter(|aside| self.text(aside).is_none()) {
            self.0.push((aside, text.into()));
        }
    }
}
