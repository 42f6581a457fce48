use serde::{Deserialize, Serialize};

use crate::{
    games::animals::{Messages, Text},
    midend::{Format, Save, SaveError, from_json, to_json, words::fill},
    present::riddle::{local_name, pictured_animals},
};

/// How an animal came into the album.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Feat {
    Found,
    Stumped,
    Taught,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sticker {
    /// In English if it is one of the pictured animals, so that it keeps its place in any language.
    pub animal: Text,
    pub feats: Vec<Feat>,
}

/// The animals that a player has found, stumped the owl with, or taught it, the earliest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Album(pub Vec<Sticker>);

/// Whether a name in the album, as it is or in the page's language, is this animal's.
fn is_named(animal: &Text) -> impl Fn(&str) -> bool {
    let messages = Messages::default();
    let wanted = messages.identity(animal);
    move |name| [name, local_name(name)].iter().any(|it| messages.identity(it) == wanted)
}

impl Album {
    pub const KEY: &str = "parlour.animals.album";

    pub fn has(&self, animal: &Text) -> bool {
        let is_it = is_named(animal);
        self.0.iter().any(|it| is_it(&it.animal))
    }

    pub fn note(&mut self, animal: &Text, feat: Feat) {
        let is_it = is_named(animal);
        let mut names =
            self.0.iter().map(|it| &*it.animal).chain(pictured_animals().map(|it| it as &str));
        let filed = names.find(|name| is_it(name)).and_then(|name| Text::new(name).ok());
        self.stick(filed.unwrap_or_else(|| animal.clone()), feat);
    }

    fn stick(&mut self, animal: Text, feat: Feat) {
        match self.0.iter_mut().find(|it| it.animal == animal) {
            Some(sticker) if sticker.feats.contains(&feat) => {}
            Some(sticker) => sticker.feats.push(feat),
            None => self.0.push(Sticker { animal, feats: vec![feat] }),
        }
    }
}

impl Save for Album {
    fn format() -> Format {
        Format { kind: "animals-album", migrations: &[] }
    }

    fn data(&self) -> String {
        to_json(self)
    }

    fn from_data(data: &str) -> Result<Self, SaveError> {
        from_json(data)
    }

    fn summary(&self) -> String {
        fill("Animals: the album, with {0}", &[&self.0.len()])
    }

    fn absorb(&mut self, rival: Self) -> bool {
        for Sticker { animal, feats } in rival.0 {
            feats.into_iter().for_each(|feat| self.stick(animal.clone(), feat));
        }
        true
    }
}
