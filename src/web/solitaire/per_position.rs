use leptos::prelude::*;

use crate::games::solitaire::Solitaire;

/// A value that is about one position, and lapses when the table changes for any reason.
pub struct PerPosition<T> {
    game: Memo<Solitaire>,
    value: RwSignal<Option<(Solitaire, T)>>,
}

impl<T> Clone for PerPosition<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for PerPosition<T> {}

impl<T: Copy + Send + Sync + 'static> PerPosition<T> {
    pub fn new(game: Memo<Solitaire>) -> Self {
        Self { game, value: RwSignal::new(None) }
    }

    pub fn get(self) -> Option<T> {
        let value = self.value.read();
        value.as_ref().filter(|(game, _)| *game == *self.game.read()).map(|&(_, value)| value)
    }

    pub fn set(self, value: Option<T>) {
        if value.is_some() || self.value.read_untracked().is_some() {
            self.value.set(value.map(|value| (self.game.get_untracked(), value)));
        }
    }
}
