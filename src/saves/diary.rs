//! What became of each day's games.

use serde::{Deserialize, Serialize};

use crate::{
    midend::{
        Day, Format, Save, SaveError, from_json, to_json,
        words::{fill, t},
    },
    present::today::{self, Daily, Outcome},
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Entry {
    day: Day,
    game: Daily,
    /// Its deal or its seed.
    id: u32,
    zone: i8,
    /// It was dealt after its day, from the calendar, so it keeps no streak.
    late: bool,
    retried: bool,
    result: Option<Outcome>,
}

/// In the order of the days.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diary(Vec<Entry>);

impl Diary {
    pub const KEY: &str = "parlour.days";

    /// Notes that a day's game has been dealt. Says whether that is the first time.
    pub fn begin(&mut self, day: Day, game: Daily, id: u32, now: Now) -> bool {
        self.add(Entry {
            day,
            game,
            id,
            zone: now.zone,
            late: day < now.day,
            retried: false,
            result: None,
        })
    }

    fn add(&mut self, entry: Entry) -> bool {
        let is_new = self.entry(entry.day, entry.game).is_none();
        if is_new {
            self.0.insert(self.0.partition_point(|it| it.day <= entry.day), entry);
        }
        is_new
    }

    fn entry(&self, day: Day, game: Daily) -> Option<&Entry> {
        let from = &self.0[self.0.partition_point(|it| it.day < day)..];
        from.iter().take_while(|it| it.day == day).find(|it| it.game == game)
    }

    /// The day that dealt a game.
    pub fn day_of(&self, game: Daily, id: u32) -> Option<Day> {
        self.0.iter().rfind(|it| (it.game, it.id) == (game, id)).map(|it| it.day)
    }

    /// Whether a day's game is waiting for its result.
    pub fn awaits(&self, game: Daily, id: u32) -> bool {
        self.0.iter().any(|it| (it.game, it.id, it.result) == (game, id, None))
    }

    fn waiting(&mut self, game: Daily, id: u32) -> impl Iterator<Item = &mut Entry> {
        self.0.iter_mut().filter(move |it| (it.game, it.id, it.result) == (game, id, None))
    }

    /// The game is begun again from its start.
    pub fn retry(&mut self, game: Daily, id: u32) {
        self.waiting(game, id).for_each(|entry| entry.retried = true);
    }

    /// Only the first result counts, and it goes to the day that dealt the game.
    pub fn finish(&mut self, game: Daily, id: u32, outcome: Outcome) {
        for entry in self.waiting(game, id) {
            let is_later = entry.retried && matches!(outcome, Outcome::Won(_));
            entry.result = Some(if is_later { Outcome::Retried } else { outcome });
        }
    }

    pub fn result(&self, day: Day, game: Daily) -> Option<Outcome> {
        self.entry(day, game)?.result
    }

    pub fn finished_on(&self, day: Day) -> usize {
        Daily::ALL.into_iter().filter_map(|game| self.result(day, game)).count()
    }

    pub fn finished(&self) -> usize {
        self.0.iter().filter(|entry| entry.result.is_some()).count()
    }

    /// Each entry that kept the streak, with the length that the streak then had.
    fn streaks(&self) -> impl Iterator<Item = (Entry, u32)> {
        let kept = self.0.iter().filter(|entry| entry.result.is_some() && !entry.late);
        kept.scan(None, |last: &mut Option<(Entry, u32)>, &entry| {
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
    pub fn share(&self, day: Day, now: Now) -> String {
        let line = |game: Daily| match self.result(day, game) {
            Some(outcome @ Outcome::Missed) => {
                format!("❌ {} · {}", game.name(), game.result(outcome))
            }
            Some(outcome) => format!("✅ {} · {}", game.name(), game.result(outcome)),
            None => format!("⬜ {}", game.name()),
        };
        let mut lines = vec![fill("Parlour, {0}", &[&day.name()])];
        lines.extend(Daily::ALL.map(line));
        lines.extend(
            Some(self.streak(now)).filter(|&days| days > 1 && day == now.day).map(today::streak),
        );
        lines.join("\n")
    }
}

fn follows(earlier: Entry, day: Day, zone: i8) -> bool {
    let has_skipped = i16::from(zone) - i16::from(earlier.zone) >= DATE_LINE_HOURS;
    day.ordinal() <= earlier.day.ordinal() + 1 + u32::from(has_skipped)
}

impl Format for Diary {
    const KIND: &str = "days";

    fn data(&self) -> String {
        to_json(&self.0)
    }

    fn from_data(data: &str) -> Result<Self, SaveError> {
        let mut diary = Self::default();
        from_json::<Vec<Entry>>(data)?.into_iter().for_each(|entry| _ = diary.add(entry));
        Ok(diary)
    }
}

impl Save for Diary {
    fn summary(&self) -> String {
        fill("The days' games: {0} finished", &[&self.finished()])
    }

    fn absorb(&mut self, rival: Self) -> bool {
        for theirs in rival.0 {
            self.add(theirs);
            theirs.result.inspect(|&outcome| self.finish(theirs.game, theirs.id, outcome));
        }
        true
    }
}
