//! What the player has chosen. Each is stored as its fields.

use serde::{Deserialize, Serialize};

use super::solitaire::{DESCRIBED, Family};
use crate::{
    games::solitaire::solver::Grade,
    midend::{Format, Save, SaveError, from_json, to_json, words::t},
    present::settings::Settings,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NarcoticSettings {
    pub auto_stack: bool,
    pub winnable_only: bool,
    /// The pause between automatic moves.
    pub pause_ms: u16,
    /// Whether the forced moves play themselves. Version 1 had no such pace.
    #[serde(default)]
    pub is_quick: bool,
    /// Of new deals, unless any shuffle will do.
    #[serde(default = "easiest", skip_serializing_if = "is_easiest")]
    pub grade: Grade,
}

fn easiest() -> Grade {
    Grade::Easy
}

fn is_easiest(grade: &Grade) -> bool {
    *grade == easiest()
}

fn add_pace(data: &str) -> Result<String, SaveError> {
    NarcoticSettings::from_data(data).map(|settings| settings.data())
}

impl Default for NarcoticSettings {
    fn default() -> Self {
        Self {
            auto_stack: false,
            winnable_only: true,
            pause_ms: 180,
            is_quick: false,
            grade: easiest(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KlondikeSettings {
    /// Whether cards that no column can need go home by themselves.
    pub auto_home: bool,
    /// Of new deals, which can all be won. `None` takes any shuffle.
    pub grade: Option<Grade>,
    pub shows_clock: bool,
    /// Whether Vegas scoring carries over from deal to deal.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub keeps_total: bool,
}

impl Default for KlondikeSettings {
    fn default() -> Self {
        Self { auto_home: false, grade: easy(), shows_clock: false, keeps_total: false }
    }
}

/// For the described solitaires. Klondike heeds only the order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolitaireSettings {
    pub auto_home: bool,
    pub shows_clock: bool,
    /// As in Klondike's. Where a game has no grades, any of them asks for a deal that can be won.
    #[serde(default = "easy")]
    pub grade: Option<Grade>,
    /// Their ids, the last played first.
    pub played: Vec<String>,
}

fn easy() -> Option<Grade> {
    Some(Grade::Easy)
}

impl Default for SolitaireSettings {
    fn default() -> Self {
        Self { auto_home: true, shows_clock: false, grade: easy(), played: Vec::new() }
    }
}

impl SolitaireSettings {
    /// The last played first, and then those that never were.
    pub fn in_order(&self) -> Vec<&'static Family> {
        let mut families: Vec<&Family> = DESCRIBED.iter().collect();
        for id in self.played.iter().rev() {
            if let Some(place) = families.iter().position(|family| family.id == id) {
                families[..=place].rotate_right(1);
            }
        }
        families
    }

    pub fn note_played(&mut self, id: &str) {
        self.played.retain(|other| other != id);
        self.played.insert(0, id.into());
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MendSettings {
    /// Whether a swatch shows its places, and a place its swatches.
    pub shows_fits: bool,
    pub shows_clock: bool,
}

macro_rules! stored {
    ($settings:ty, $key:literal, $kind:literal, $summary:expr $(, $migration:ident)*) => {
        impl $settings {
            pub const KEY: &str = $key;
        }

        impl Save for $settings {
            fn format() -> Format {
                Format { kind: $kind, migrations: &[$($migration),*] }
            }

            fn data(&self) -> String {
                to_json(self)
            }

            fn from_data(data: &str) -> Result<Self, SaveError> {
                from_json(data)
            }

            fn summary(&self) -> String {
                $summary.into()
            }
        }
    };
}

stored!(Settings, "parlour.settings", "settings", t("Settings"));
stored!(
    NarcoticSettings,
    "parlour.narcotic.settings",
    "narcotic-settings",
    t("Narcotic: settings"),
    add_pace
);
stored!(
    KlondikeSettings,
    "parlour.klondike.settings",
    "klondike-settings",
    t("Klondike: settings")
);
stored!(
    SolitaireSettings,
    "parlour.solitaires.settings",
    "solitaires-settings",
    t("Solitaires: settings")
);
stored!(MendSettings, "parlour.mend.settings", "mend-settings", t("Mend: settings"));
