//! What became of each day's games.

mod streak;

use serde::{Deserialize, Serialize};
pub use streak::Streak;

use crate::{
    midend::{
        Attempt, Daily, Day, Format, Outcome, Progress, Save, SaveError, from_json, to_json,
        words::{fill, t},
    },
    present::today,
};

/// The player's date, and their time zone in whole hours east.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    pub day: Day,
    pub zone: i8,
}

impl Now {
    /// The day of a link, or why there is none. A friend further east may be two dates ahead.
    pub fn day_in(self, link: &str) -> Result<Day, &'static str> {
        let day = if link == "today" { Some(self.day) } else { Day::parse(link) };
        let day = day.ok_or(t("This link is cut short or damaged."))?;
        (day.ordinal() <= self.day.ordinal() + 2)
            .then_some(day)
            .ok_or(t("That day has not come yet."))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Entry {
    day: Day,
    game: String,
    /// Its deal or its seed.
    id: u32,
    zone: i8,
    /// It was dealt after its day, from the calendar, so it keeps no streak.
    late: bool,
    /// A move has been made in it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    begun: bool,
    retried: bool,
    result: Option<Outcome>,
    /// The score that earns three stars, if the game has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    par: Option<u32>,
    /// The score of its win, with help or without.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    score: Option<u32>,
}

pub const MOST_STARS: u32 = 3;

impl Entry {
    /// Three within par, and two within half as much again. Help costs one, and so does going back,
    /// but a win keeps its last.
    fn stars(&self) -> Option<u32> {
        let by_score: u32 = match self.score.zip(self.par) {
            Some((score, par)) if score > par.saturating_add((par / 2).max(1)) => 1,
            Some((score, par)) if score > par => 2,
            _ => MOST_STARS,
        };
        let costs = match self.result? {
            Outcome::Missed => return Some(0),
            Outcome::Won(_) => 0,
            Outcome::Retried => 1,
            Outcome::Helped => 1 + u32::from(self.retried),
        };
        Some(by_score.saturating_sub(costs).max(1))
    }
}

/// In the order of the days.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diary(Vec<Entry>);

impl Diary {
    pub const KEY: &str = "parlour.days";

    /// Notes that a day's game has been dealt. Says whether that is the first time.
    pub fn begin(&mut self, day: Day, game: &str, id: u32, par: Option<u32>, now: Now) -> bool {
        self.add(Entry {
            day,
            game: game.into(),
            id,
            zone: now.zone,
            late: day < now.day,
            begun: false,
            retried: false,
            result: None,
            par,
            score: None,
        })
    }

    fn add(&mut self, entry: Entry) -> bool {
        let is_new = self.entry(entry.day, &entry.game).is_none();
        if is_new {
            self.0.insert(self.0.partition_point(|it| it.day <= entry.day), entry);
        }
        is_new
    }

    fn entry(&self, day: Day, game: &str) -> Option<&Entry> {
        let from = &self.0[self.0.partition_point(|it| it.day < day)..];
        from.iter().take_while(|it| it.day == day).find(|it| it.game == game)
    }

    /// The day that dealt a game.
    pub fn day_of(&self, game: &str, id: u32) -> Option<Day> {
        self.0.iter().rfind(|it| it.game == game && it.id == id).map(|it| it.day)
    }

    /// Takes note of the game that is open. Only the player's own first attempt at what a day has
    /// dealt counts, and its result goes to that day. Says whether anything was noted.
    pub fn note(&mut self, game: &str, Attempt { id, progress, score }: Attempt) -> bool {
        let is_waiting = |it: &&mut Entry| it.game == game && it.id == id && it.result.is_none();
        let Some(entry) = self.0.iter_mut().find(is_waiting) else { return false };
        let before = entry.clone();
        match progress {
            Progress::Borrowed => {}
            Progress::Untouched => entry.retried |= entry.begun,
            Progress::UnderWay => entry.begun = true,
            Progress::Setback => (entry.begun, entry.retried) = (true, true),
            Progress::Over(Outcome::Won(_)) if entry.retried => {
                entry.result = Some(Outcome::Retried)
            }
            Progress::Over(outcome) => entry.result = Some(outcome),
        }
        entry.score = entry.result.map(|_| score);
        *entry != before
    }

    pub fn result(&self, day: Day, game: &str) -> Option<Outcome> {
        self.entry(day, game)?.result
    }

    /// There are none until the game is over, and 0 if it was missed.
    pub fn stars(&self, day: Day, game: &str) -> Option<u32> {
        self.entry(day, game)?.stars()
    }

    pub fn stars_on(&self, day: Day) -> u32 {
        self.0.iter().filter(|entry| entry.day == day).filter_map(Entry::stars).sum()
    }

    pub fn par(&self, day: Day, game: &str) -> Option<u32> {
        self.entry(day, game)?.par
    }

    pub fn is_dealt(&self, day: Day, game: &str) -> bool {
        self.entry(day, game).is_some()
    }

    pub fn is_retried(&self, day: Day, game: &str) -> bool {
        self.entry(day, game).is_some_and(|entry| entry.retried)
    }

    pub fn finished(&self) -> usize {
        self.0.iter().filter(|entry| entry.result.is_some()).count()
    }

    /// A few lines for a friend, which spoil nothing. The link is added to them.
    pub fn share(&self, dailies: &[&Daily], day: Day, now: Now) -> String {
        let line = |game: &&Daily| {
            let stars = self.stars(day, game.id).map_or("···".into(), today::stars);
            format!("{stars} {}", game.title(Some(day)))
        };
        let (stars, most) = (self.stars_on(day), MOST_STARS * dailies.len() as u32);
        let mut lines = vec![fill("Parlour, {0}: {1} of {2} stars", &[&day.name(), &stars, &most])];
        lines.extend(dailies.iter().map(line));
        let days = self.streak(now).days;
        lines.extend((days > 1 && day == now.day).then(|| today::streak(days)));
        lines.join("\n")
    }
}

impl Save for Diary {
    fn format() -> Format {
        Format { kind: "days", migrations: &[] }
    }

    fn data(&self) -> String {
        to_json(&self.0)
    }

    fn from_data(data: &str) -> Result<Self, SaveError> {
        let mut diary = Self::default();
        from_json::<Vec<Entry>>(data)?.into_iter().for_each(|entry| _ = diary.add(entry));
        Ok(diary)
    }

    fn summary(&self) -> String {
        fill("The days' games: {0} finished", &[&self.finished()])
    }

    /// Where both have a game, the one that did more for the player stands.
    fn absorb(&mut self, rival: Self) -> bool {
        let worth = |it: &Entry| (it.keeps_streak(), it.stars());
        for theirs in rival.0 {
            match self.0.iter_mut().find(|it| (it.day, &it.game) == (theirs.day, &theirs.game)) {
                Some(ours) if worth(&theirs) > worth(ours) => *ours = theirs,
                Some(_) => {}
                None => _ = self.add(theirs),
            }
        }
        true
    }
}
