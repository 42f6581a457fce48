//! How the player likes a solitaire. Klondike has settings of its own, and the others share theirs.

use crate::{
    saves::{
        settings::{KlondikeSettings, SolitaireSettings},
        solitaire::{Family, KLONDIKE},
    },
    web::midend::{Slot, Store},
};

#[derive(Clone, Copy)]
pub struct Habits {
    pub shared: Slot<SolitaireSettings>,
    klondikes: Option<Slot<KlondikeSettings>>,
}

impl Habits {
    pub fn new(store: Store, family: &Family) -> Self {
        let klondikes = || store.slot(KlondikeSettings::KEY, KlondikeSettings::default);
        Self {
            shared: store.slot(SolitaireSettings::KEY, SolitaireSettings::default),
            klondikes: (family.id == KLONDIKE.id).then(klondikes),
        }
    }

    /// Klondike's have all that the others' have.
    pub fn get(self) -> KlondikeSettings {
        if let Some(slot) = self.klondikes {
            return *slot.read();
        }
        let SolitaireSettings { auto_home, grade, shows_clock, .. } = *self.shared.read();
        KlondikeSettings { auto_home, grade, shows_clock, keeps_total: false }
    }

    pub fn set(self, new: KlondikeSettings) {
        match self.klondikes {
            Some(slot) => slot.update(|it| *it = new),
            None => self.shared.update(|it| {
                (it.auto_home, it.grade, it.shows_clock) =
                    (new.auto_home, new.grade, new.shows_clock);
            }),
        }
    }
}
