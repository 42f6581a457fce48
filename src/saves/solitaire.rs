//! A solitaire is stored as its deal and its moves. Loading replays them.

use serde::{Deserialize, Serialize};

use super::{Save, SaveError, open, seal};
use crate::games::{
    history::{Entry, History},
    solitaire::{
        Game, Grip, Move, Record, Sitting, Solitaire, Standing, Variation, Ways,
        klondike::Klondike, narcotic::Narcotic,
    },
};

/// Every solitaire that can be stored.
const SOLITAIRES: [Ways; 2] = [Narcotic::WAYS, Klondike::WAYS];

pub const MAX_LINK_CHARS: usize = 60_000;

/// The storage key of a solitaire's [`Sitting`].
pub fn key(ways: Ways) -> String {
    format!("parlour.{}", ways[0].name().to_ascii_lowercase())
}

pub(super) fn is_key(candidate: &str) -> bool {
    SOLITAIRES.into_iter().any(|ways| key(ways) == candidate)
}

#[derive(Serialize, Deserialize)]
struct StoredSitting {
    solitaire: String,
    game: StoredGame,
    previous: Option<StoredGame>,
    records: Vec<(String, Record)>,
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    way: String,
    deal: u32,
    moves: String,
    cursor: usize,
    standing: Standing,
    helped: bool,
}

impl StoredGame {
    fn of(game: &Game) -> Self {
        let Game { deal, standing, helped, ref history } = *game;
        let (way, moves) = (game.variation().way().id.into(), write_moves(history.entries()));
        Self { way, deal, moves, cursor: history.cursor(), standing, helped }
    }

    fn replay(self, ways: Ways) -> Result<Game, SaveError> {
        let Self { deal, standing, helped, .. } = self;
        let variation = way_of(ways, &self.way).map_err(SaveError::damaged)?;
        let history = replay(variation, deal, &self.moves, Some(self.cursor));
        Ok(Game { deal, history: history.map_err(SaveError::damaged)?, standing, helped })
    }
}

impl Save for Sitting {
    fn write(&self) -> String {
        let stored = StoredSitting {
            solitaire: self.game.variation().name().into(),
            game: StoredGame::of(&self.game),
            previous: self.previous.as_ref().map(StoredGame::of),
            records: self.records.clone(),
        };
        seal("solitaire", &stored)
    }

    fn read(text: &str) -> Result<Self, SaveError> {
        let StoredSitting { solitaire, game, previous, records } = open("solitaire", text)?;
        let ways = SOLITAIRES.into_iter().find(|ways| ways[0].name() == solitaire);
        let ways = ways.ok_or_else(|| SaveError::damaged("there is no such solitaire"))?;
        let previous = previous.map(|game| game.replay(ways)).transpose()?;
        Ok(Self { game: game.replay(ways)?, previous, records })
    }

    fn summary(&self) -> String {
        let played: u64 = self.records.iter().map(|(_, record)| u64::from(record.played)).sum();
        let (name, moves) = (self.game.variation().name(), self.game.history.cursor());
        format!("{name}: deal {} at move {moves}; {played} played", self.game.deal)
    }
}

/// The part of a link after `deal/`: the number, then the way and the moves where needed.
pub fn write_link(ways: Ways, game: &Game, with_moves: bool) -> String {
    let (deal, way) = (game.deal, game.variation().way().id);
    let moves = &game.history.entries()[..if with_moves { game.history.cursor() } else { 0 }];
    match moves {
        [] if way == ways[0].way().id => deal.to_string(),
        [] => format!("{deal}/{way}"),
        moves => format!("{deal}/{way}/{}", write_moves(moves)),
    }
}

/// The error is the cause, in words.
pub fn read_link(ways: Ways, link: &str) -> Result<Game, String> {
    if link.len() > MAX_LINK_CHARS {
        return Err(format!("a link has at most {MAX_LINK_CHARS} characters"));
    }
    let mut parts = link.splitn(3, '/');
    let deal = parts.next().and_then(|number| number.parse().ok());
    let deal = deal.ok_or("a deal number runs from 0 to 4294967295")?;
    let variation = parts.next().map_or(Ok(ways[0]), |id| way_of(ways, id))?;
    let history = replay(variation, deal, parts.next().unwrap_or_default(), None)?;
    let standing = if history.now().is_won() { Standing::Won } else { Standing::Fresh };
    Ok(Game { deal, helped: history.can_undo(), standing, history })
}

fn way_of(ways: Ways, id: &str) -> Result<&'static dyn Variation, &'static str> {
    ways.iter().copied().find(|way| way.way().id == id).ok_or("there is no such way of playing")
}

fn replay(
    variation: &'static dyn Variation,
    deal: u32,
    moves: &str,
    cursor: Option<usize>,
) -> Result<History<Solitaire>, String> {
    let entries = read_moves(moves.as_bytes()).ok_or("its moves cannot be read")?;
    let cursor = cursor.unwrap_or(entries.len());
    History::replay(Solitaire::deal(variation, deal), entries, cursor)
        .map_err(|index| format!("move {} cannot be made", index + 1))
}

fn write_moves(entries: &[Entry<Move>]) -> String {
    let mut text: Vec<u8> = Vec::with_capacity(entries.len() * 3);
    for entry in entries {
        if entry.joined {
            text.push(b'.');
        }
        match entry.mv {
            Move::Deal => text.push(b'd'),
            Move::Remove => text.push(b'r'),
            Move::Gather => text.push(b'g'),
            Move::Shift { grip, to } => {
                text.push(b'A' + grip.pile as u8);
                text.push(b'A' + to as u8);
                if grip.count > 1 {
                    text.extend(grip.count.to_string().bytes());
                }
            }
        }
    }
    String::from_utf8(text).unwrap_or_default()
}

fn read_moves(mut text: &[u8]) -> Option<Vec<Entry<Move>>> {
    let mut entries: Vec<Entry<Move>> = Vec::new();
    while let [first, rest @ ..] = text {
        let joined = *first == b'.';
        let mv;
        (mv, text) = match if joined { rest } else { text } {
            [b'd', rest @ ..] => (Move::Deal, rest),
            [b'r', rest @ ..] => (Move::Remove, rest),
            [b'g', rest @ ..] => (Move::Gather, rest),
            [from @ b'A'..=b'Z', to @ b'A'..=b'Z', rest @ ..] => {
                let (count, rest) = match rest {
                    [a @ b'1'..=b'9', b @ b'0'..=b'9', rest @ ..] => {
                        ((a - b'0') * 10 + (b - b'0'), rest)
                    }
                    [a @ b'1'..=b'9', rest @ ..] => (a - b'0', rest),
                    _ => (1, rest),
                };
                let grip = Grip { pile: (from - b'A').into(), count: count.into() };
                (Move::Shift { grip, to: (to - b'A').into() }, rest)
            }
            _ => return None,
        };
        entries.push(Entry { mv, joined });
    }
    Some(entries)
}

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

impl Save for NarcoticSettings {
    fn write(&self) -> String {
        seal("narcotic-settings", self)
    }

    fn read(text: &str) -> Result<Self, SaveError> {
        open("narcotic-settings", text)
    }

    fn summary(&self) -> String {
        "Narcotic: settings".into()
    }
}
