//! The game on the table, and the shelf of those that it displaced.

use std::mem;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Format, Save, SaveError, from_json, to_json};

pub const SHELF_SIZE: usize = 10;
/// Joining two saves drops no game of either. Such a shelf then grows no further.
const JOINED_SHELF_SIZE: usize = 4 * SHELF_SIZE;

/// What a game supplies to be saved, shelved and continued.
pub trait Playable: Sized + Send + Sync + 'static {
    const FORMAT: Format;
    const IS_SHARED: bool = true;

    /// Its setup and its moves. Shelved games stay in this form, so they cost a save little.
    type Stored: PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// What outlasts one game, such as the record.
    type Extras: Default + Serialize + DeserializeOwned + Send + Sync;

    fn store(&self) -> Self::Stored;

    /// Replays the moves, so that an impossible state cannot be loaded.
    fn load(stored: &Self::Stored) -> Result<Self, SaveError>;

    /// What the shelf calls it.
    fn title(stored: &Self::Stored) -> String;

    fn summary(&self, extras: &Self::Extras) -> String;

    /// Whether a player would miss it.
    fn holds_work(&self) -> bool;

    /// If it is under way, the route that goes on with it.
    fn resume(&self, extras: &Self::Extras) -> Option<&'static str>;

    /// Whether `newer` holds all the work that `older` does.
    fn covers(newer: &Self::Stored, older: &Self::Stored) -> bool {
        newer == older
    }

    /// Whether a shelved game is one of the first to make room, given the game on the table.
    fn is_slight(_shelved: &Self::Stored, _on_table: &Self::Stored) -> bool {
        false
    }

    /// Whether the other is an attempt at this very game.
    fn is_tried_in(&self, _other: &Self::Stored) -> bool {
        false
    }

    /// Takes over what must not be reset by a change of game, from one that may be related.
    fn inherit(&mut self, _other: &Self::Stored) {}

    fn absorb_extras(_ours: &mut Self::Extras, _theirs: Self::Extras) {}

    fn belongs_under(&self, _key: &str) -> bool {
        true
    }
}

pub struct GameSave<G: Playable> {
    pub game: G,
    /// The latest first.
    pub shelf: Vec<G::Stored>,
    pub extras: G::Extras,
}

#[derive(Serialize, Deserialize)]
struct Data<Game, Shelf, Extras> {
    game: Game,
    shelf: Shelf,
    extras: Extras,
}

impl<G: Playable> GameSave<G> {
    pub fn new(game: G) -> Self {
        Self { game, shelf: Vec::new(), extras: G::Extras::default() }
    }

    /// The data of a save with these parts, for a migration.
    pub fn data_of(game: &G::Stored, shelf: &[G::Stored], extras: &G::Extras) -> String {
        to_json(&Data { game, shelf, extras })
    }

    /// Puts another game on the table. Says whether the one that was there went on the shelf.
    pub fn start(&mut self, mut game: G) -> bool {
        self.shelf.iter().chain([&self.game.store()]).for_each(|other| game.inherit(other));
        let displaced = mem::replace(&mut self.game, game);
        let stored = self.game.store();
        self.shelf.retain(|shelved| !G::covers(&stored, shelved));
        displaced.holds_work() && self.shelve(displaced.store())
    }

    /// Like [`start`](Self::start), for the game at this place on the shelf.
    pub fn bring_back(&mut self, index: usize) -> Result<bool, SaveError> {
        let game = G::load(&self.shelf[index])?;
        self.shelf.remove(index);
        Ok(self.start(game))
    }

    /// Brings back the latest game on the shelf that is not an attempt at the one on the table.
    pub fn return_to_earlier_game(&mut self) {
        if let Some(index) = self.shelf.iter().position(|other| !self.game.is_tried_in(other)) {
            // One that cannot be loaded stays on the shelf.
            let _ = self.bring_back(index);
        }
    }

    /// Like [`start`](Self::start), unless a game that will do is on the table or the shelf.
    pub fn resume_or_start(&mut self, game: G, will_do: impl Fn(&G::Stored) -> bool) -> bool {
        if will_do(&self.game.store()) {
            return false;
        }
        let shelved = self.shelf.iter().position(will_do);
        shelved.and_then(|index| self.bring_back(index).ok()).unwrap_or_else(|| self.start(game))
    }

    /// Says whether it was needed there.
    fn shelve(&mut self, game: G::Stored) -> bool {
        let on_table = self.game.store();
        if G::covers(&on_table, &game) {
            return false;
        }
        self.put_on_shelf(game, &on_table);
        true
    }

    /// Keeps the game as it stands, before something that may lead to its moves being written over.
    pub fn shelve_a_copy(&mut self) {
        self.put_on_shelf(self.game.store(), &self.game.store());
    }

    fn put_on_shelf(&mut self, game: G::Stored, on_table: &G::Stored) {
        self.shelf.retain(|shelved| !G::covers(&game, shelved));
        if self.shelf.len() >= SHELF_SIZE {
            let slight = self.shelf.iter().rposition(|shelved| G::is_slight(shelved, on_table));
            self.shelf.remove(slight.unwrap_or(self.shelf.len() - 1));
        }
        self.shelf.insert(0, game);
    }
}

impl<G: Playable + Default> Default for GameSave<G> {
    fn default() -> Self {
        Self::new(G::default())
    }
}

impl<G: Playable> Save for GameSave<G> {
    fn format() -> Format {
        G::FORMAT
    }

    fn data(&self) -> String {
        Self::data_of(&self.game.store(), &self.shelf, &self.extras)
    }

    fn from_data(data: &str) -> Result<Self, SaveError> {
        let Data::<G::Stored, _, _> { game, shelf, extras } = from_json(data)?;
        Ok(Self { game: G::load(&game)?, shelf, extras })
    }

    fn is_shared() -> bool {
        G::IS_SHARED
    }

    fn summary(&self) -> String {
        self.game.summary(&self.extras)
    }

    fn resume(&self) -> Option<&'static str> {
        self.game.resume(&self.extras)
    }

    fn belongs_under(&self, key: &str) -> bool {
        self.game.belongs_under(key)
    }

    fn absorb(&mut self, rival: Self) -> bool {
        G::absorb_extras(&mut self.extras, rival.extras);
        let on_table = self.game.store();
        let their_table = rival.game.holds_work().then(|| rival.game.store());
        for theirs in rival.shelf.into_iter().rev().chain(their_table) {
            if !self.shelf.iter().chain([&on_table]).any(|ours| G::covers(ours, &theirs)) {
                self.shelf.retain(|ours| !G::covers(&theirs, ours));
                self.shelf.insert(0, theirs);
            }
        }
        self.shelf.truncate(JOINED_SHELF_SIZE);
        true
    }
}
