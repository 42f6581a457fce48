use leptos::prelude::*;

use super::{Store, store::Opened};
use crate::saves::{Save, SaveError};

/// A value that is saved at every change, and follows what other tabs save.
pub struct Slot<T> {
    value: RwSignal<T>,
    link: Link,
}

impl<T> Clone for Slot<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Slot<T> {}

impl<T> PartialEq for Slot<T> {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl Store {
    /// The slot under a key, holding `fallback` if nothing readable is stored.
    pub fn slot<T: Save + Send + Sync + 'static>(
        self,
        key: &str,
        fallback: impl FnOnce() -> T,
    ) -> Slot<T> {
        let find = |opened: &Vec<Opened>| {
            opened.iter().find(|o| o.key == key)?.slot.downcast_ref::<Slot<T>>().copied()
        };
        if let Some(slot) = self.opened.with_value(find) {
            slot.follow();
            return slot;
        }
        self.owner.get_value().unwrap_or_default().with(|| {
            let link = Link::new(self, key);
            let slot = Slot { value: RwSignal::new(link.load().unwrap_or_else(fallback)), link };
            let follow = Callback::new(move |()| _ = slot.follow());
            self.opened.write_value().push(Opened {
                key: key.into(),
                slot: Box::new(slot),
                follow,
            });
            slot
        })
    }
}

impl<T: Save + Send + Sync + 'static> Slot<T> {
    pub fn read(self) -> impl std::ops::Deref<Target = T> {
        self.value.read()
    }

    /// Reads without subscribing, as an event handler does.
    pub fn peek(self) -> impl std::ops::Deref<Target = T> {
        self.value.read_untracked()
    }

    /// Whether the value came from storage or has been saved.
    pub fn exists(self) -> bool {
        self.link.state.read_value().is_ours
    }

    /// Takes in what another tab has saved since we last looked. Says whether there was any.
    pub fn follow(self) -> bool {
        let newer = self.link.load().filter(|_| T::FOLLOWS_OTHER_TABS);
        newer.map(|value| self.value.set(value)).is_some()
    }

    /// Changes the newest value, and saves it. An old value is never written over a newer one.
    pub fn update<R>(self, change: impl FnOnce(&mut T) -> R) -> R {
        self.follow();
        let result = self.sketch(change);
        self.link.save(self.peek().write());
        result
    }

    /// Changes the value, and leaves the saving to the next [`update`](Self::update).
    pub fn sketch<R>(self, change: impl FnOnce(&mut T) -> R) -> R {
        change(&mut self.value.write())
    }

    /// How many times a value has been taken from storage.
    pub fn version(self) -> u32 {
        self.value.track();
        self.link.state.read_value().loads
    }
}

/// A slot's tie to its key. It is not generic, so the page carries one copy of it.
#[derive(Clone, Copy)]
struct Link {
    store: Store,
    state: StoredValue<LinkState>,
}

#[derive(Default)]
struct LinkState {
    key: String,
    seen: Option<String>,
    is_ours: bool,
    loads: u32,
    /// The stored text could be neither read nor kept aside, so it must not be overwritten.
    is_locked: bool,
}

impl Link {
    fn new(store: Store, key: &str) -> Self {
        Self { store, state: StoredValue::new(LinkState { key: key.into(), ..Default::default() }) }
    }

    /// The stored value, if it has changed and can be read.
    fn load<T: Save>(self) -> Option<T> {
        let text = self.changed_text()?;
        let read = T::read(&text);
        self.note(text, read.as_ref().err());
        read.ok()
    }

    fn changed_text(self) -> Option<String> {
        let state = self.state.read_value();
        self.store.read(&state.key).filter(|text| Some(text) != state.seen.as_ref())
    }

    fn note(self, text: String, error: Option<&SaveError>) {
        let mut state = self.state.write_value();
        state.is_ours |= error.is_none();
        state.loads += u32::from(error.is_none());
        state.is_locked = error.is_some_and(|e| !self.store.keep_aside(&state.key, &text, e));
        state.seen = Some(text);
    }

    fn save(self, text: String) {
        let mut state = self.state.write_value();
        self.store.write(&state.key, &text, !state.is_locked);
        state.is_ours = true;
        state.seen = Some(text);
    }
}
