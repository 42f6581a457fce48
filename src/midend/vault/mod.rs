//! The rules of storage, which may be blocked, full, garbled, or shared with another tab.
//!
//! - A text that cannot be written is held, stands in for the stored one, and is tried again.
//! - A text that we have not read is never simply overwritten: its work is absorbed, or it is set
//!   aside. One from a newer version stays where it is.

mod aside;
mod backup;
mod joining;
mod restore;

use std::mem;

pub use aside::{Leftover, Report};
pub use backup::{Backup, CRC_32};

use super::{Kind, Kinds, Save, SaveError};

/// Every key of ours starts with this. Other apps may share the origin.
pub const KEY_PREFIX: &str = "parlour.";
/// Holds a backup of what the latest restore replaced.
const UNDO_KEY: &str = "parlour.before-restore";
/// How many of our writes may be on their way while another tab's is.
const WRITES_IN_FLIGHT: usize = 4;

/// Why a text is not stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hindrance {
    Blocked,
    Full,
    /// A newer version of Parlour has the key.
    Newer,
}

/// localStorage, or something like it.
pub trait Backend {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, text: &str) -> Result<(), Hindrance>;
    fn remove(&mut self, key: &str);
}

/// What has become of a key since it was last loaded.
pub enum News {
    None,
    Changed(Box<dyn Save>),
    Gone,
}

#[derive(Default)]
struct Tracked {
    key: String,
    /// What was stored when we last read or wrote.
    base: Option<String>,
    /// Why `base` cannot be read.
    fault: Option<SaveError>,
    /// What our writes replaced, since we last took in another tab's.
    replaced: Vec<Option<String>>,
    unsaved: Option<(String, Hindrance)>,
    /// Whether the page holds the value of our latest text.
    is_loaded: bool,
}

pub struct Vault<B> {
    pub backend: B,
    kinds: Vec<Kind>,
    tracked: Vec<Tracked>,
    /// What the player has yet to be told.
    pub reports: Vec<Report>,
}

impl<B: Backend> Vault<B> {
    pub fn new(backend: B, kinds: Kinds) -> Self {
        Self { backend, kinds: kinds.0.to_vec(), tracked: Vec::new(), reports: Vec::new() }
    }

    /// What it can read so far. On the page, a game's kinds arrive with the game.
    pub fn kinds(&self) -> Kinds<'_> {
        Kinds(&self.kinds)
    }

    pub fn admit(&mut self, kind: Kind) {
        if self.kinds.iter().all(|known| known.key != kind.key) {
            self.kinds.push(kind);
        }
    }

    pub fn admit_all(&mut self, all: Kinds) {
        self.kinds = all.0.to_vec();
    }

    fn tracked(&mut self, key: &str) -> &mut Tracked {
        let index = self.tracked.iter().position(|it| it.key == key).unwrap_or_else(|| {
            self.tracked.push(Tracked { key: key.into(), ..Tracked::default() });
            self.tracked.len() - 1
        });
        &mut self.tracked[index]
    }

    fn unsaved(&self) -> impl Iterator<Item = (&str, &str, Hindrance)> {
        self.tracked.iter().filter_map(|it| {
            it.unsaved.as_ref().map(|(text, hindrance)| (&*it.key, &**text, *hindrance))
        })
    }

    /// Why something under a key that starts with `prefix` is held only in memory.
    pub fn hindrance(&self, prefix: &str) -> Option<Hindrance> {
        self.unsaved().find(|(key, ..)| key.starts_with(prefix)).map(|(.., hindrance)| hindrance)
    }

    /// Our keys in order, stored or held.
    pub fn keys(&self) -> Vec<String> {
        let mut keys = self.backend.keys();
        keys.retain(|key| key.starts_with(KEY_PREFIX));
        keys.extend(self.unsaved().map(|(key, ..)| key.to_owned()));
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    pub fn stored(&self, key: &str) -> Option<String> {
        self.backend.get(key)
    }

    /// The newest text under a key, stored or held.
    pub fn text(&self, key: &str) -> Option<String> {
        let held = self.unsaved().find(|(held, ..)| *held == key);
        held.map(|(_, text, _)| text.to_owned()).or_else(|| self.backend.get(key))
    }

    pub fn load(&mut self, key: &str) -> News {
        let (is_shared, stored) = (self.kinds().is_shared(key), self.backend.get(key));
        let tracked = self.tracked(key);
        let was_loaded = mem::replace(&mut tracked.is_loaded, true);
        match &tracked.unsaved {
            Some(_) if was_loaded => return News::None,
            Some((text, _)) => {
                let text = text.clone();
                return self.kinds().read(key, &text).map_or(News::Gone, News::Changed);
            }
            None if was_loaded && (stored == tracked.base || !is_shared) => {
                return News::None;
            }
            None => tracked.replaced.clear(),
        }
        let ours = tracked.base.take();
        match self.take_in(key, stored) {
            Some(Ok(value)) => {
                // A tab of the first release has copied our save aside, and written its own.
                if ours.is_some_and(|ours| self.place_aside(key, &ours).is_none()) {
                    self.reports.push(Report::Rival(key.into()));
                }
                News::Changed(value)
            }
            Some(Err(_)) => {
                // If there is no room yet, the next write tries again.
                let _ = self.make_way(key);
                if was_loaded { News::None } else { News::Gone }
            }
            None => News::Gone,
        }
    }

    /// Notes and reads a stored text that is new to us.
    fn take_in(
        &mut self,
        key: &str,
        stored: Option<String>,
    ) -> Option<Result<Box<dyn Save>, SaveError>> {
        let read = stored.as_ref().map(|text| self.kinds().read(key, text));
        let fault = read.as_ref().and_then(|read| read.as_ref().err().cloned());
        let tracked = self.tracked(key);
        tracked.base = stored;
        let is_news = mem::replace(&mut tracked.fault, fault.clone()) != fault;
        let report = fault.filter(|_| is_news).map(|fault| Report::Unreadable(key.into(), fault));
        self.reports.extend(report);
        read
    }

    /// Stores the text, or else holds it. Says whether another tab's work has been added to it, so
    /// that it should be loaded again.
    pub fn save(&mut self, key: &str, mut text: String) -> bool {
        let written = self.write(key, &mut text);
        let tracked = self.tracked(key);
        tracked.unsaved = written.err().map(|hindrance| (text, hindrance));
        !tracked.is_loaded
    }

    fn write(&mut self, key: &str, text: &mut String) -> Result<(), Hindrance> {
        let stored = self.backend.get(key);
        if stored != self.tracked(key).base {
            if let Some(theirs) = stored.as_ref().filter(|_| self.kinds().is_shared(key)) {
                self.absorb(key, text, theirs)?;
            }
            self.take_in(key, stored);
        }
        self.make_way(key)?;
        if self.tracked(key).base.as_ref() != Some(text) {
            self.backend.set(key, text)?;
            let tracked = self.tracked(key);
            tracked.replaced.insert(0, tracked.base.replace(text.clone()));
            tracked.replaced.truncate(WRITES_IN_FLIGHT);
        }
        Ok(())
    }

    /// Adds the work in `theirs` to `ours`, if both can be read. What finds no place is set aside.
    fn absorb(&mut self, key: &str, ours: &mut String, theirs: &str) -> Result<(), Hindrance> {
        let Some((merged, is_whole)) = self.kinds().merge(key, ours, theirs) else { return Ok(()) };
        if !is_whole {
            self.set_aside(key, theirs)?;
            self.reports.push(Report::Rival(key.into()));
        }
        self.tracked(key).is_loaded &= merged == *ours;
        *ours = merged;
        Ok(())
    }

    /// Tries again to write all that is held.
    pub fn retry(&mut self) {
        for index in 0..self.tracked.len() {
            if let Some((text, _)) = self.tracked[index].unsaved.take() {
                self.save(&self.tracked[index].key.clone(), text);
            }
        }
    }

    /// Another tab has put `new` in the place of `old`. If we replaced `old` too, and our text is
    /// the one that stands, then the writes crossed, and only this message still has their work.
    pub fn hear(&mut self, key: &str, old: Option<String>, new: Option<String>) {
        let (stored, is_shared) = (self.backend.get(key), self.kinds().is_shared(key));
        let Some(tracked) = self.tracked.iter_mut().find(|it| it.key == key) else { return };
        let has_crossed = is_shared && stored == tracked.base && tracked.replaced.contains(&old);
        let Some(theirs) = new.filter(|new| has_crossed && Some(new) != stored.as_ref()) else {
            return;
        };
        tracked.replaced.insert(0, Some(theirs.clone()));
        if let Some(mut ours) = self.text(key) {
            // With no room for a copy, the other tab's work stays only in that tab.
            let _ = self.absorb(key, &mut ours, &theirs);
            self.save(key, ours);
        }
    }

    /// Deletes what is stored and what is held.
    pub fn remove(&mut self, key: &str) {
        self.backend.remove(key);
        self.tracked.retain(|tracked| tracked.key != key);
    }
}
