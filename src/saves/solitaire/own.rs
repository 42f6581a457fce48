//! The games that the player has made and named.

use serde::{Deserialize, Serialize};

use super::Family;
use crate::{
    games::solitaire::described::Description,
    midend::{
        Format, Save, SaveError, from_json, to_json,
        words::{plural, t},
    },
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnGame {
    pub name: String,
    /// The ids of the solitaire that it is a change of, and of its way of playing.
    pub game: String,
    pub way: String,
}

/// The latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnGames(pub Vec<OwnGame>);

impl OwnGame {
    pub fn rules(&self) -> Option<&'static Description> {
        Family::with_id(&self.game)?.way(&self.way).ok()?.description()
    }
}

impl OwnGames {
    pub const KEY: &str = "parlour.solitaires.own";
    pub const MOST: usize = 30;

    pub fn name_of(&self, game: &str, way: &str) -> Option<&str> {
        self.0.iter().find(|own| own.game == game && own.way == way).map(|own| own.name.as_str())
    }

    /// One set of rules has one name. The error is a sentence.
    pub fn keep(&mut self, own: OwnGame) -> Result<(), &'static str> {
        if self.name_of(&own.game, &own.way).is_none() && self.0.len() >= Self::MOST {
            return Err(t("There is no room for another game. Remove one of yours first."));
        }
        self.remove(&own.game, &own.way);
        self.0.insert(0, own);
        Ok(())
    }

    pub fn remove(&mut self, game: &str, way: &str) {
        self.0.retain(|own| own.game != game || own.way != way);
    }
}

impl Save for OwnGames {
    fn format() -> Format {
        Format { kind: "own-solitaires", migrations: &[] }
    }

    fn data(&self) -> String {
        to_json(self)
    }

    fn from_data(data: &str) -> Result<Self, SaveError> {
        from_json(data)
    }

    fn summary(&self) -> String {
        plural(self.0.len() as u32, "One solitaire of your own", "{0} solitaires of your own")
    }

    fn absorb(&mut self, rival: Self) -> bool {
        for own in rival.0 {
            if self.name_of(&own.game, &own.way).is_none() {
                self.0.push(own);
            }
        }
        true
    }
}
