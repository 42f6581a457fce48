//! The player's latest finished games, and the challenges that have come for them.

use serde::{Deserialize, Serialize};

use crate::midend::{
    Day, Format, Save, SaveError,
    challenge::{Play, Side},
    from_json, to_json,
    words::plural,
};

const PLAYS_KEPT: usize = 60;
const CHALLENGES_KEPT: usize = 10;
/// A game with more moves than this would not fit a link twice over.
const MOST_MOVE_CHARS: usize = 8_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plays {
    /// What the player signs a challenge with.
    pub name: String,
    /// The latest first, each with the day that dealt it, if one did.
    plays: Vec<(Option<Day>, Play)>,
    /// As in their links, the latest first.
    challenges: Vec<String>,
}

impl Plays {
    pub const KEY: &str = "parlour.plays";

    fn place_of(&self, other: &Play) -> Option<usize> {
        let mut plays = self.plays.iter().map(|(_, play)| play);
        plays.position(|play| (&play.game, &play.setup) == (&other.game, &other.setup))
    }

    /// The player's own play of the same game.
    pub fn like(&self, other: &Play) -> Option<&Play> {
        self.place_of(other).map(|place| &self.plays[place].1)
    }

    /// Only the first finish of a game counts. A later one can still tell which day dealt it.
    pub fn is_news(&self, day: Option<Day>, play: &Play) -> bool {
        match self.place_of(play) {
            Some(place) => self.plays[place].0.is_none() && day.is_some(),
            None => play.moves.len() <= MOST_MOVE_CHARS,
        }
    }

    pub fn add(&mut self, day: Option<Day>, play: Play) {
        if !self.is_news(day, &play) {
            return;
        }
        match self.place_of(&play) {
            Some(place) => self.plays[place].0 = day,
            None => self.plays.insert(0, (day, play)),
        }
        self.plays.truncate(PLAYS_KEPT);
    }

    pub fn of_day(&self, day: Day) -> Vec<Play> {
        self.plays
            .iter()
            .rev()
            .filter(|it| it.0 == Some(day))
            .map(|(_, play)| play.clone())
            .collect()
    }

    pub fn side(&self, plays: Vec<Play>) -> Side {
        Side { name: self.name.clone(), plays }
    }

    pub fn receive(&mut self, link: &str) {
        self.challenges.retain(|other| other != link);
        self.challenges.insert(0, link.into());
        self.challenges.truncate(CHALLENGES_KEPT);
    }

    pub fn challenge_for(&self, play: &Play) -> Option<&str> {
        self.challenges.iter().map(String::as_str).find(|link| link.contains(&play.key()))
    }

    pub fn challenges_of(&self, day: Day) -> impl Iterator<Item = &str> {
        self.challenges
            .iter()
            .map(String::as_str)
            .filter(move |link| link.starts_with(&day.to_string()))
    }
}

impl Save for Plays {
    fn format() -> Format {
        Format { kind: "plays", migrations: &[] }
    }

    fn data(&self) -> String {
        to_json(self)
    }

    fn from_data(data: &str) -> Result<Self, SaveError> {
        from_json(data)
    }

    fn summary(&self) -> String {
        plural(
            self.plays.len() as u32,
            "Challenges: 1 finished game to send",
            "Challenges: {0} finished games to send",
        )
    }

    fn absorb(&mut self, rival: Self) -> bool {
        if self.name.is_empty() {
            self.name = rival.name;
        }
        for (day, play) in rival.plays {
            if self.like(&play).is_none() && self.plays.len() < PLAYS_KEPT {
                self.plays.push((day, play));
            }
        }
        for link in rival.challenges {
            if !self.challenges.contains(&link) && self.challenges.len() < CHALLENGES_KEPT {
                self.challenges.push(link);
            }
        }
        true
    }
}
