use std::mem;

use serde::{Deserialize, Serialize};

use super::{Move, Record, Refusal, Solitaire, Variation};
use crate::games::history::{Entry, History};

/// How far a game has been counted in the record. It never goes back, so that undo, restart
/// and reload count nothing twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

/// A player at one solitaire: the game on the table, the one before it, and the record.
#[derive(Clone, Debug)]
pub struct Sitting {
    pub game: Game,
    /// An unfinished game that a new deal or a link displaced.
    pub previous: Option<Game>,
    /// By the id of the way of playing.
    pub records: Vec<(String, Record)>,
}

impl Sitting {
    pub fn new(game: Game) -> Self {
        Self { game, previous: None, records: Vec::new() }
    }

    /// Makes a move, and counts the game when it begins and when it is won.
    pub fn play(&mut self, entry: Entry<Move>) -> Result<(), Refusal> {
        self.game.history.push(entry)?;
        if self.game.standing == Standing::Fresh {
            self.game.standing = Standing::Begun;
            self.record_mut().begin();
        }
        if self.game.standing == Standing::Begun && self.game.history.now().is_won() {
            self.game.standing = Standing::Won;
            let helped = self.game.helped;
            self.record_mut().win(helped);
        }
        Ok(())
    }

    /// Notes how well the game on the table was won, unless that was with help.
    pub fn note_result(&mut self, result: u32) {
        if !self.game.helped && self.game.history.now().is_won() {
            self.record_mut().note_result(result);
        }
    }

    /// Puts another game on the table. One under way is kept as [`previous`](Self::previous).
    pub fn start(&mut self, game: Game) {
        let displaced = mem::replace(&mut self.game, game);
        if displaced.is_under_way() {
            self.previous = Some(displaced);
        }
    }

    /// Like [`start`](Self::start), but a bare deal that is on the table, or kept, is resumed.
    pub fn open(&mut self, game: Game) {
        let name = |game: &Game| (game.deal, game.variation().way());
        let is_asked_for = |other: &Game| !game.history.can_undo() && name(other) == name(&game);
        match self.previous.as_ref() {
            _ if is_asked_for(&self.game) => {}
            Some(previous) if is_asked_for(previous) => self.resume_previous(),
            _ => self.start(game),
        }
    }

    pub fn resume_previous(&mut self) {
        if let Some(previous) = self.previous.take() {
            self.start(previous);
        }
    }

    pub fn record(&self, way: &str) -> Record {
        self.records.iter().find(|(id, _)| id == way).map(|&(_, record)| record).unwrap_or_default()
    }

    fn record_mut(&mut self) -> &mut Record {
        let way = self.game.variation().way().id;
        let index = self.records.iter().position(|(id, _)| id == way).unwrap_or_else(|| {
            self.records.push((way.into(), Record::default()));
            self.records.len() - 1
        });
        &mut self.records[index].1
    }
}
