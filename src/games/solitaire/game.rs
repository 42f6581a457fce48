use serde::{Deserialize, Serialize};

use super::{Solitaire, Variation};
use crate::games::history::History;

/// How far a game has been counted in the record. It never goes back, so that undo, restart
/// and reload count nothing twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    Fresh,
    Begun,
    Won,
}

/// A numbered deal and all that has been done with it.
#[derive(Clone, Debug)]
pub struct Game {
    pub deal: u32,
    pub history: History<Solitaire>,
    pub standing: Standing,
    /// Whether a hint, the coach or someone else's moves had a part in it.
    pub helped: bool,
}

impl Game {
    pub fn new(variation: &'static dyn Variation, deal: u32) -> Self {
        let history = History::new(Solitaire::deal(variation, deal));
        Self { deal, history, standing: Standing::Fresh, helped: false }
    }

    pub fn variation(&self) -> &'static dyn Variation {
        self.history.now().variation()
    }

    pub fn is_under_way(&self) -> bool {
        !self.history.entries().is_empty() && !self.history.now().is_won()
    }
}
