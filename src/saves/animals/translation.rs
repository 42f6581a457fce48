//! The zoo follows the page's language, with the rounds and riddles that are under way in it.

use std::collections::{HashMap, HashSet};

use super::{RiddleSave, RoundSave};
use crate::{
    games::animals::{Text, owl::Knowledge},
    midend::{SaveError, from_json},
};

/// The zoo's names and questions, from one language to another.
pub struct Dictionary(HashMap<String, String>);

impl Dictionary {
    /// From a file such as `words/es.zoo.json`, which leads from English.
    pub fn read(json: &str, is_into_english: bool) -> Result<Self, SaveError> {
        let pairs: HashMap<String, String> = from_json(json)?;
        if is_into_english {
            Ok(Self(pairs.into_iter().map(|(english, other)| (other, english)).collect()))
        } else {
            Ok(Self(pairs))
        }
    }

    /// What applies to this tree, if it is a zoo. What a player has taught it stays in their words,
    /// and so does a name whose translation they have given to another animal.
    pub fn for_zoo(mut self, known: &Knowledge) -> Option<Self> {
        let texts: HashSet<&str> = known.names().chain(known.questions()).map(|it| &**it).collect();
        let whole = self.0.len();
        self.0.retain(|from, _| texts.contains(from.as_str()));
        let staying: HashSet<&str> =
            texts.into_iter().filter(|it| !self.0.contains_key(*it)).collect();
        self.0.retain(|_, to| !staying.contains(to.as_str()));
        (self.0.len() * 2 > whole).then_some(self)
    }

    pub fn translate(&self, text: &Text) -> Text {
        self.0.get(&**text).and_then(|it| Text::new(it).ok()).unwrap_or_else(|| text.clone())
    }

    pub fn translate_rounds(&self, rounds: &mut RoundSave, tree: u32) {
        for round in rounds.shelf.iter_mut().chain([&mut rounds.game]) {
            if round.tree == tree {
                round.talk.translate(&|text| self.translate(text));
            }
        }
    }
}

/// The texts of the riddles about one tree, or with none, about the zoo that comes with the game.
pub fn texts_of_riddles(riddles: &mut RiddleSave, tree: Option<u32>) -> Vec<&mut Text> {
    let open = riddles.shelf.iter_mut().chain([&mut riddles.game]).filter(|it| it.tree == tree);
    open.filter_map(|it| it.riddle.as_mut()).flat_map(|riddle| riddle.texts_mut()).collect()
}
