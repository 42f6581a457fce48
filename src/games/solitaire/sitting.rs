#![expect(deprecated)]

use std::mem;

use super::{Game, Move, Record, Refusal, Standing};
use crate::games::history::Entry;

/// A player at one solitaire: the game on the table, the one before it, and the record.
#[deprecated(note = "it keeps only one displaced game: hold `Game`s and a `Record` yourself")]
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
