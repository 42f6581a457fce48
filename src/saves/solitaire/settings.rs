use serde::{Deserialize, Serialize};

use crate::midend::{Format, Save, SaveError, from_json, to_json, words::t};

/// How the player likes Narcotic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NarcoticSettings {
    pub auto_stack: bool,
    pub winnable_only: bool,
    /// The pause between automatic moves.
    pub pause_ms: u16,
}

impl NarcoticSettings {
    pub const KEY: &str = "parlour.narcotic.settings";
}

impl Default for NarcoticSettings {
    fn default() -> Self {
        Self { auto_stack: false, winnable_only: true, pause_ms: 180 }
    }
}

impl Format for NarcoticSettings {
    const KIND: &str = "narcotic-settings";

    fn data(&self) -> String {
        to_json(self)
    }

    fn from_data(data: &str) -> Result<Self, SaveError> {
        from_json(data)
    }
}

impl Save for NarcoticSettings {
    fn summary(&self) -> String {
        t("Narcotic: settings").into()
    }
}
