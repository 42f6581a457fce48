//! Finished games as links, so that a friend can play the same and compare. No server is involved,
//! and no result is written down: it is worked out by replaying the moves.

use std::sync::Arc;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};

use super::{
    Day,
    vault::CRC_32,
    words::{fill, t},
};

pub const MAX_NAME: usize = 24;
const MAX_LINK_CHARS: usize = 40_000;
/// A day has five games.
const MOST_PLAYS: usize = 5;

/// How someone played one game, to its end. Its texts have no `:`, `~` or `!`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    pub game: String,
    /// Its deal or its seed, with its rules.
    pub setup: String,
    pub moves: String,
    /// No replay can show these two, so they are taken as they are given.
    pub help: u32,
    pub time_ms: u32,
}

impl Play {
    pub fn new(game: &str, setup: String, moves: String) -> Self {
        Self { game: game.into(), setup, moves, help: 0, time_ms: 0 }
    }

    /// How every play of this very game begins in a link.
    pub fn key(&self) -> String {
        format!("~{}:{}:", self.game, self.setup)
    }

    fn read(text: &str) -> Option<Self> {
        let parts: Vec<&str> = text.split(':').collect();
        let [game, setup, moves, help, time_ms] = parts[..] else { return None };
        let (help, time_ms) = (help.parse().ok()?, time_ms.parse().ok()?);
        Some(Self { help, time_ms, ..Self::new(game, setup.into(), moves.into()) })
    }
}

/// What a game makes of a play.
#[derive(Clone)]
pub struct Replayed {
    pub title: String,
    /// The lower the better. There is none if the game was not won.
    pub score: Option<u32>,
    /// The result in a few words that spoil nothing.
    pub words: String,
    /// Where to play the same game afresh, and its id in a day's set.
    pub route: String,
    pub daily: &'static str,
    pub steps: usize,
    /// Markup that shows the game after so many steps.
    pub frame: Arc<dyn Fn(usize) -> String + Send + Sync>,
}

/// Replays the plays of one tile's games.
#[derive(Clone, Copy)]
pub struct Referee {
    pub judges: fn(game: &str) -> bool,
    /// One of the page's files, whose text it needs.
    pub file: Option<&'static str>,
    /// The error is the cause, in words.
    pub replay: fn(play: &Play, file: &str) -> Result<Replayed, String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side {
    pub name: String,
    pub plays: Vec<Play>,
}

/// One game or a day's, as the sender played it, and on its way back, as the friend did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub day: Option<Day>,
    pub sender: Side,
    pub friend: Option<Side>,
}

impl Side {
    fn write(&self) -> String {
        let plays = self
            .plays
            .iter()
            .map(|it| format!("{}{}:{}:{}", it.key(), it.moves, it.help, it.time_ms));
        URL_SAFE_NO_PAD.encode(&self.name) + &plays.collect::<String>()
    }

    fn read(text: &str) -> Option<Self> {
        let mut parts = text.split('~');
        let name = String::from_utf8(URL_SAFE_NO_PAD.decode(parts.next()?).ok()?).ok()?;
        let plays: Vec<Play> = parts.map(Play::read).collect::<Option<_>>()?;
        let is_in_bounds =
            name.chars().count() <= MAX_NAME && (1..=MOST_PLAYS).contains(&plays.len());
        is_in_bounds.then_some(Self { name, plays })
    }

    pub fn play_like(&self, other: &Play) -> Option<&Play> {
        self.plays.iter().find(|play| play.key() == other.key())
    }
}

impl Challenge {
    /// What follows `challenge/` in its link.
    pub fn write(&self) -> String {
        let day = self.day.map_or("-".into(), |day| day.to_string());
        let friend = self.friend.as_ref().map(|it| format!("!{}", it.write())).unwrap_or_default();
        seal(&format!("{day}!{}{friend}", self.sender.write()))
    }

    /// The error is the cause, in words.
    pub fn read(link: &str) -> Result<Self, &'static str> {
        let text = unseal(link)?;
        let read = || {
            let mut parts = text.split('!');
            let day = match parts.next()? {
                "-" => None,
                date => Some(Day::parse(date)?),
            };
            let sender = Side::read(parts.next()?)?;
            let friend = parts.next().map_or(Some(None), |side| Side::read(side).map(Some))?;
            parts.next().is_none().then_some(Self { day, sender, friend })
        };
        read().ok_or(t("it is not written as Parlour writes its links"))
    }
}

/// The text with a checksum after it, so that a link which was cut or changed is noticed.
pub fn seal(text: &str) -> String {
    format!("{text}/{:08x}", CRC_32.checksum(text.as_bytes()))
}

/// The error is the cause, in words.
pub fn unseal(link: &str) -> Result<&str, &'static str> {
    if link.len() > MAX_LINK_CHARS {
        return Err(t("it is too long"));
    }
    let is_checksum = |tail: &str| tail.len() == 8 && tail.bytes().all(|it| it.is_ascii_hexdigit());
    let sealed = link.rsplit_once('/').filter(|(_, tail)| is_checksum(tail));
    let (text, _) = sealed.ok_or(t("it is cut short"))?;
    if seal(text) == link { Ok(text) } else { Err(t("it has changed since it was made")) }
}

/// A name on one line. The error is a sentence.
pub fn tidy_name(name: &str) -> Result<String, String> {
    let words = name.split(|c: char| c.is_whitespace() || c.is_control());
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<&str>>().join(" ");
    if name.chars().count() > MAX_NAME {
        return Err(fill("A name has at most {0} characters.", &[&MAX_NAME]));
    }
    Ok(name)
}
