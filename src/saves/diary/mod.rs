//! What became of each day's games.

use serde::{Deserialize, Serialize};

use crate::{
    midend::{
        Attempt, Daily, Day, Format, Outcome, Progress, Save, SaveError, from_json, to_json,
        words::{fill, t},
    },
    present::today,
};

/// A move east by so many hours can skip a date.
const DATE_LINE_HOURS: i16 = 12;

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
}

/// In the order of the days.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diary(Vec<Entry>);

impl Diary {
    pub const KEY: &str = "parlour.days";

    /// Notes that a day's game has been dealt. Says whether that is the first time.
    pub fn begin(&mut self, day: Day, game: &str, id: u32, now: Now) -> bool {
        self.add(Entry {
            day,
            game: game.into(),
            id,
            zone: now.zone,
            late: day < now.day,
            begun: false,
            retried: false,
            result: None,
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
    pub fn note(&mut self, game: &str, Attempt { id, progress }: Attempt) -> bool {
        let is_waiting = |it: &&mut Entry| it.game == game && it.id == id && it.result.is_none();
        let Some(entry) = self.0.iter_mut().find(is_waiting) else { return false };
        let before = entry.clone();
        match progress {
            Progress::Borrowed => {}
            Progress::Untouched => entry.retried |= entry.begun,
            Progress::UnderWay => entry.begun = true,
            Progress::Over(Outcome::Won(_)) if entry.retried => {
                entry.result = Some(Outcome::Retried)
            }
            Progress::Over(outcome) => entry.result = Some(outcome),
        }
        *entry != before
    }

    pub fn result(&self, day: Day, game: &str) -> Option<Outcome> {
        self.entry(day, game)?.result
    }

    pub fn finished_on(&self, day: Day) -> usize {
        self.0.iter().filter(|entry| entry.day == day && entry.result.is_some()).count()
    }

    pub fn finished(&self) -> usize {
        self.0.iter().filter(|entry| entry.result.is_some()).count()
    }

    /// Each entry that kept the streak, with the length that the streak then had.
    fn streaks(&self) -> impl Iterator<Item = (&Entry, u32)> {
        let kept = self.0.iter().filter(|entry| entry.result.is_some() && !entry.late);
        kept.scan(None, |last: &mut Option<(&Entry, u32)>, entry| {
            let length = match *last {
                Some((earlier, length)) if earlier.day == entry.day => length,
                Some((earlier, length)) if follows(earlier, entry.day, entry.zone) => length + 1,
                _ => 1,
            };
            *last = Some((entry, length));
            *last
        })
    }

    /// Today's game need not be finished yet. Days far ahead, from a clock that was wrong, wait.
    pub fn streak(&self, now: Now) -> u32 {
        let latest =
            self.streaks().take_while(|(it, _)| it.day.ordinal() <= now.day.ordinal() + 2).last();
        latest
            .filter(|&(it, _)| it.day >= now.day || follows(it, now.day, now.zone))
            .map_or(0, |it| it.1)
    }

    pub fn longest_streak(&self) -> u32 {
        self.streaks().map(|(_, length)| length).max().unwrap_or(0)
    }

    /// A few lines for a friend. The link is added to them.
    pub fn share(&self, dailies: &[&Daily], day: Day, now: Now) -> String {
        let line = |game: &&Daily| match self.result(day, game.id) {
            Some(outcome @ Outcome::Missed) => {
                format!("❌ {} · {}", t(game.name), game.result(outcome))
            }
            Some(outcome) => format!("✅ {} · {}", t(game.name), game.result(outcome)),
            None => format!("⬜ {}", t(game.name)),
        };
        let mut lines = vec![fill("Parlour, {0}", &[&day.name()])];
        lines.extend(dailies.iter().map(line));
        lines.extend(
            Some(self.streak(now)).filter(|&days| days > 1 && day == now.day).map(today::streak),
        );
        lines.join("\n")
    }
}

fn follows(earlier: &Entry, day: Day, zone: i8) -> bool {
    let has_skipped = i16::from(zone) - i16::from(earlier.zone) >= DATE_LINE_HOURS;
    day.ordinal() <= earlier.day.ordinal() + 1 + u32::from(has_skipped)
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

    fn absorb(&mut self, rival: Self) -> bool {
        for theirs in rival.0 {
            self.add(theirs.clone());
            if let Some(outcome) = theirs.result {
                self.note(
                    &theirs.game,
                    Attempt { id: theirs.id, progress: Progress::Over(outcome) },
                );
            }
        }
        true
    }
}
