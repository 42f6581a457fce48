//! What a game says of each thing that it stores.

use std::any::Any;

use super::{Format, SaveError, words::t};

/// Something that is kept in storage. What needs `Self: Sized` cannot be asked of a `dyn Save`.
pub trait Save: Any + Send + Sync {
    fn format() -> Format
    where
        Self: Sized;

    /// As JSON of the newest version.
    fn data(&self) -> String;

    fn from_data(data: &str) -> Result<Self, SaveError>
    where
        Self: Sized;

    /// One line that tells a player what it holds.
    fn summary(&self) -> String;

    /// If a game is under way, the route that goes on with it.
    fn resume(&self) -> Option<&'static str> {
        None
    }

    /// For a kind with several keys: whether this is the right one.
    fn belongs_under(&self, _key: &str) -> bool {
        true
    }

    /// For a kind with numbered keys: what the player knows it by, whatever its number.
    fn name(&self) -> &str {
        ""
    }

    /// Takes in the work in a rival version of this save. Says whether all of it found a place.
    fn absorb(&mut self, _rival: Self) -> bool
    where
        Self: Sized,
    {
        true
    }

    /// Whether an open tab takes over what another tab saves.
    fn is_shared() -> bool
    where
        Self: Sized,
    {
        true
    }

    fn write(&self) -> String
    where
        Self: Sized,
    {
        Self::format().seal(&self.data())
    }

    fn read(text: &str) -> Result<Self, SaveError>
    where
        Self: Sized,
    {
        Self::from_data(&Self::format().unseal(text)?)
    }
}

type Reading = Result<Box<dyn Save>, SaveError>;

/// A storage key, and the type of save that is kept under it.
#[derive(Clone, Copy)]
pub struct Kind {
    /// One that ends in a dot stands for every key that adds a number to it.
    pub key: &'static str,
    pub format: fn() -> Format,
    is_shared: fn() -> bool,
    read: fn(text: &str) -> Reading,
    absorb: fn(ours: &mut dyn Any, rival: Box<dyn Any>) -> bool,
}

impl Kind {
    pub const fn of<S: Save>(key: &'static str) -> Self {
        Self {
            key,
            format: S::format,
            is_shared: S::is_shared,
            read: |text| Ok(Box::new(S::read(text)?)),
            absorb: |ours, rival| match (ours.downcast_mut::<S>(), rival.downcast()) {
                (Some(ours), Ok(rival)) => ours.absorb(*rival),
                _ => false,
            },
        }
    }

    pub fn write(&self, save: &dyn Save) -> String {
        (self.format)().seal(&save.data())
    }

    pub fn is_numbered(&self) -> bool {
        self.key.ends_with('.')
    }

    fn has(&self, key: &str) -> bool {
        let is_number = |text: &str| text.parse::<u32>().is_ok_and(|id| id.to_string() == text);
        match key.strip_prefix(self.key) {
            Some(rest) if self.is_numbered() => is_number(rest),
            rest => rest == Some(""),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Kinds<'a>(pub &'a [Kind]);

impl Kinds<'_> {
    pub fn of(self, key: &str) -> Option<Kind> {
        self.0.iter().copied().find(|kind| kind.has(key))
    }

    /// Reads a text as its key requires.
    pub fn read(self, key: &str, text: &str) -> Reading {
        let kind = self.of(key).ok_or_else(|| SaveError::damaged(t("no game has this key")))?;
        let save = (kind.read)(text)?;
        if !save.belongs_under(key) {
            return Err(SaveError::damaged(t("it belongs to another game")));
        }
        Ok(save)
    }

    /// Our text with the work of a rival's added, and whether all of that found a place.
    pub fn merge(self, key: &str, ours: &str, rival: &str) -> Option<(String, bool)> {
        let (kind, mut save) = (self.of(key)?, self.read(key, ours).ok()?);
        let is_whole = (kind.absorb)(&mut *save, self.read(key, rival).ok()?);
        Some((kind.write(&*save), is_whole))
    }

    /// The text as this version would write it.
    pub fn rewrite(self, key: &str, text: &str) -> Option<String> {
        Some(self.of(key)?.write(&*self.read(key, text).ok()?))
    }

    pub(super) fn is_shared(self, key: &str) -> bool {
        self.of(key).is_some_and(|kind| (kind.is_shared)())
    }
}
