use std::{any::Any, marker::PhantomData, ops::Deref};

use leptos::prelude::*;

use super::{
    Store,
    store::{Cell, Held},
};
use crate::midend::{Kind, Save};

const WRONG_TYPE: &str = "a key is opened as the type that the list of kinds gives it";

/// A value that is saved at every change, and follows what other tabs save.
pub struct Slot<T> {
    store: Store,
    cell: Cell,
    kind: PhantomData<fn() -> T>,
}

impl<T> Clone for Slot<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Slot<T> {}

impl<T> PartialEq for Slot<T> {
    fn eq(&self, other: &Self) -> bool {
        self.cell == other.cell
    }
}

impl Store {
    /// The slot under a key. It holds a `blank` whenever nothing readable is stored.
    pub fn slot<T: Save>(
        self,
        key: &'static str,
        blank: impl Fn() -> T + Send + Sync + 'static,
    ) -> Slot<T> {
        self.slot_in(self.cell(Kind::of::<T>(key), key), blank)
    }

    /// Like [`slot`](Self::slot), for a kind whose keys add a number to a prefix.
    pub fn numbered_slot<T: Save>(
        self,
        prefix: &'static str,
        number: u32,
        blank: impl Fn() -> T + Send + Sync + 'static,
    ) -> Slot<T> {
        self.slot_in(self.cell(Kind::of::<T>(prefix), &format!("{prefix}{number}")), blank)
    }

    fn slot_in<T: Save>(
        self,
        cell: Cell,
        blank: impl Fn() -> T + Send + Sync + 'static,
    ) -> Slot<T> {
        if cell.held.read_untracked().blank.is_none() {
            let mut held = cell.held.write_untracked();
            held.value.get_or_insert_with(|| Box::new(blank()));
            held.blank = Some(Box::new(move || Box::new(blank())));
        }
        Slot { store: self, cell, kind: PhantomData }
    }
}

struct Typed<G, T>(G, PhantomData<T>);

impl<G: Deref<Target = Held>, T: Save> Deref for Typed<G, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0.value.as_deref().and_then(|it| (it as &dyn Any).downcast_ref()).expect(WRONG_TYPE)
    }
}

impl<T: Save> Slot<T> {
    pub fn read(self) -> impl Deref<Target = T> {
        Typed(self.cell.held.read(), PhantomData)
    }

    /// Reads without subscribing, as an event handler does.
    pub fn peek(self) -> impl Deref<Target = T> {
        Typed(self.cell.held.read_untracked(), PhantomData)
    }

    /// Whether the value came from storage or has been saved.
    pub fn exists(self) -> bool {
        self.cell.held.read_untracked().exists
    }

    /// Takes in what another tab has saved since we last looked. Says whether there was any.
    pub fn follow(self) -> bool {
        self.store.follow(self.cell)
    }

    /// Changes the newest value, and saves it.
    pub fn update<R>(self, change: impl FnOnce(&mut T) -> R) -> R {
        let result = self.change(change);
        self.store.save(self.cell);
        result
    }

    /// Like [`update`](Self::update), for a move, whose paint should not wait for the saving.
    pub fn play<R>(self, change: impl FnOnce(&mut T) -> R) -> R {
        let result = self.change(change);
        self.store.save_after_paint(self.cell);
        result
    }

    fn change<R>(self, change: impl FnOnce(&mut T) -> R) -> R {
        self.follow();
        let mut held = self.cell.held.write();
        held.exists = true;
        let value = held.value.as_deref_mut().and_then(|it| (it as &mut dyn Any).downcast_mut());
        change(value.expect(WRONG_TYPE))
    }

    /// How many times a value has been taken from storage.
    pub fn version(self) -> u32 {
        self.cell.held.read().loads
    }
}
