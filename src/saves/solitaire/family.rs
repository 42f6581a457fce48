//! The solitaires that can be stored, and their links.

use super::moves::{read_moves, write_moves};
use crate::{
    games::{
        history::{Entry, History},
        solitaire::{
            Game, Move, Solitaire, Standing, Variation, Ways,
            described::{Choices, Description},
            narcotic::{Guided, Puzzle},
        },
    },
    midend::{
        Day,
        words::{fill, t},
    },
    present::solitaire::{described::own, narcotic},
};

pub const MAX_LINK_CHARS: usize = 60_000;

/// One solitaire, with all its ways of playing.
#[derive(Clone, Copy)]
pub struct Family {
    /// Stands in saves and routes, so it never changes.
    pub id: &'static str,
    pub key: &'static str,
    pub ways: Ways,
    pub is_timed: bool,
}

pub const NARCOTIC: Family = Family {
    id: "narcotic",
    key: "parlour.narcotic",
    ways: Guided::AND_THE_OTHERS,
    is_timed: false,
};
pub const PUZZLES: Family =
    Family { id: "puzzles", key: "parlour.narcotic.puzzles", ways: Puzzle::WAYS, is_timed: false };

macro_rules! families {
    ($($id:literal: $ways:expr,)*) => {
        &[$(Family { id: $id, key: concat!("parlour.", $id), ways: $ways, is_timed: true }),*]
    };
}

/// The solitaires that are played from a description.
pub const DESCRIBED: &[Family] = crate::with_solitaires!(families);
pub const KLONDIKE: Family = DESCRIBED[0];

impl Family {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        [&NARCOTIC, &PUZZLES].into_iter().chain(DESCRIBED)
    }

    pub fn with_id(id: &str) -> Option<&'static Self> {
        Self::all().find(|family| family.id == id)
    }

    /// The id is that of one of its ways, or else says how a described game's rules are changed.
    pub fn way(&self, id: &str) -> Result<&'static dyn Variation, String> {
        match (self.ways.iter().find(|way| way.way().id == id), self.usual()) {
            (Some(&way), _) => Ok(way),
            (None, Some(usual)) if id.contains('=') => Choices::read(usual, id)
                .and_then(|choices| choices.way(usual, self.ways))
                .map_err(|change| own::cause(usual, &change)),
            _ => Err(t("there is no such way of playing").into()),
        }
    }

    /// The rules that a game of the player's own is a change of.
    pub fn usual(&self) -> Option<&'static Description> {
        self.ways[0].description()
    }

    /// What a way of playing is called, beside the game's others.
    pub fn label_of(&self, way: &dyn Variation) -> String {
        match (self.usual(), way.description()) {
            (Some(usual), Some(game)) if game.is_own => own::changes(usual, game),
            _ => narcotic::way_name(way).unwrap_or_else(|| t(way.way().label).into()),
        }
    }

    /// What Records calls it, among those of the other solitaires on its tile.
    pub fn title_of(&self, way: &dyn Variation) -> String {
        match self.usual() {
            None if self.id == PUZZLES.id => fill("{0}: {1}", &[&t("Puzzle"), &self.label_of(way)]),
            None => self.label_of(way),
            Some(game) if self.ways.len() == 1 && game.way == way.way() => t(game.name).into(),
            Some(game) => fill("{0}: {1}", &[&t(game.name), &self.label_of(way)]),
        }
    }

    /// Where the search for a day's deal starts. Few deals make a puzzle, so those have a thousand
    /// numbers to a day, as in 261225000, and the others a hundred, as in 2026122500.
    pub fn first_deal_of(&self, day: Day) -> u32 {
        if self.id == PUZZLES.id { day.number() % 1_000_000 * 1000 } else { day.number() * 100 }
    }

    pub fn deal_name(&self, deal: u32) -> String {
        let date = if self.id == PUZZLES.id { 20_000_000 + deal / 1000 } else { deal / 100 };
        match Day::from_number(date).filter(|_| deal >= 10_000_000) {
            Some(day) => fill("The deal of {0}", &[&day.name()]),
            None => fill("Deal {0}", &[&deal]),
        }
    }

    /// The part of a link after `deal/`: the number, then the way and the moves where needed.
    pub fn write_link(&self, game: &Game, moves: &[Entry<Move>]) -> String {
        let (deal, way) = (game.deal, game.variation().way().id);
        match moves {
            [] if way == self.ways[0].way().id => deal.to_string(),
            [] => format!("{deal}/{way}"),
            moves => format!("{deal}/{way}/{}", write_moves(moves)),
        }
    }

    /// The game stays [`Fresh`](Standing::Fresh) until the player adds a move to the link's. The
    /// error is the cause, in words.
    pub fn read_link(&self, link: &str) -> Result<Game, String> {
        if link.len() > MAX_LINK_CHARS {
            return Err(fill("a link has at most {0} characters", &[&MAX_LINK_CHARS]));
        }
        self.read_position(link)
    }

    /// Like [`read_link`](Self::read_link), at any length.
    pub fn read_position(&self, link: &str) -> Result<Game, String> {
        let mut parts = link.splitn(3, '/');
        let deal = parts.next().and_then(|number| number.parse().ok());
        let deal = deal.ok_or(t("a deal number runs from 0 to 4294967295"))?;
        let variation = parts.next().map_or(Ok(self.ways[0]), |id| self.way(id))?;
        let history = replay(variation, deal, parts.next().unwrap_or_default(), None)?;
        Ok(Game { deal, helped: history.can_undo(), standing: Standing::Fresh, history })
    }
}

pub(super) fn replay(
    variation: &'static dyn Variation,
    deal: u32,
    moves: &str,
    cursor: Option<usize>,
) -> Result<History<Solitaire>, String> {
    let entries = read_moves(moves).ok_or(t("its moves cannot be read"))?;
    let cursor = cursor.unwrap_or(entries.len());
    History::replay(Solitaire::deal(variation, deal), entries, cursor)
        .map_err(|index| fill("move {0} cannot be made", &[&(index + 1)]))
}
