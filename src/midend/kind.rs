//! What a game says of each thing that it stores.

use std::any::Any;

use super::{Format, SaveError, words::t};

/// Something that is kept in storage.
pub trait Save: Format + Send + Sync + 'static {
    /// Whether an open tab takes over what another tab saves.
    const IS_SHARED: bool = true;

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

    /// Takes in the work in a rival version of this save. Says whether all of it found a place.
    fn absorb(&mut self, _rival: Self) -> bool {
        true
    }
}

/// A [`Save`] of whatever kind.
pub trait AnySave: Any + Send + Sync {
    fn text(&self) -> String;
    fn line(&self) -> String;
    fn route(&self) -> Option<&'static str>;
    fn absorb_any(&mut self, rival: Box<dyn AnySave>) -> bool;
}

impl<S: Save> AnySave for S {
    fn text(&self) -> String {
        self.write()
    }

    fn line(&self) -> String {
        self.summary()
    }

    fn route(&self) -> Option<&'static str> {
        self.resume()
    }

    fn absorb_any(&mut self, rival: Box<dyn AnySave>) -> bool {
        (rival as Box<dyn Any>).downcast().is_ok_and(|rival| self.absorb(*rival))
    }
}

type Reading = Result<Box<dyn AnySave>, SaveError>;

/// A line in the list of all that is stored.
#[derive(Clone, Copy)]
pub struct Kind {
    /// One that ends in a dot stands for every key that adds a number to it.
    pub key: &'static str,
    is_shared: bool,
    read: fn(key: &str, text: &str) -> Reading,
}

impl Kind {
    pub const fn of<S: Save>(key: &'static str) -> Self {
        let read = |key: &str, text: &str| -> Reading {
            match S::read(text)? {
                save if save.belongs_under(key) => Ok(Box::new(save)),
                _ => Err(SaveError::damaged(t("it belongs to another game"))),
            }
        };
        Self { key, is_shared: S::IS_SHARED, read }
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
    fn of(self, key: &str) -> Option<Kind> {
        self.0.iter().copied().find(|kind| kind.has(key))
    }

    /// Reads a text as its key requires.
    pub fn read(self, key: &str, text: &str) -> Reading {
        let kind = self.of(key).ok_or_else(|| SaveError::damaged(t("no game has this key")))?;
        (kind.read)(key, text)
    }

    pub(super) fn is_shared(self, key: &str) -> bool {
        self.of(key).is_some_and(|kind| kind.is_shared)
    }
}
