//! Days in a row with a win.

use super::{Diary, Entry, Now};
use crate::{
    midend::{Day, Outcome},
    present::today::NEW_SETS,
};

/// A move east by so many hours can skip a date.
const DATE_LINE_HOURS: i16 = 12;
const DAYS_FOR_GRACE: u32 = 7;
const MOST_GRACE: u32 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub days: u32,
    /// How many days may be missed without ending it.
    pub grace: u32,
}

impl Entry {
    /// Before the new sets, any finish kept it.
    pub(super) fn keeps_streak(&self) -> bool {
        !self.late && self.result.is_some_and(|it| it != Outcome::Missed || self.day < NEW_SETS)
    }
}

impl Streak {
    /// What is left of it on a later day, after the entry that last kept it.
    fn on(self, day: Day, zone: i8, latest: &Entry) -> Self {
        let has_skipped = i16::from(zone) - i16::from(latest.zone) >= DATE_LINE_HOURS;
        let missed =
            day.ordinal().saturating_sub(latest.day.ordinal() + 1 + u32::from(has_skipped));
        if missed <= self.grace {
            Self { grace: self.grace - missed, ..self }
        } else {
            Self::default()
        }
    }

    /// Days before the new sets earn no grace, so that a streak which had ended stays ended.
    fn kept(self, day: Day) -> Self {
        let days = self.days + 1;
        let earns_grace = day >= NEW_SETS && days.is_multiple_of(DAYS_FOR_GRACE);
        Self { days, grace: MOST_GRACE.min(self.grace + u32::from(earns_grace)) }
    }
}

impl Diary {
    /// Each entry that kept the streak, with the streak as it then stood.
    fn streaks(&self) -> impl Iterator<Item = (&Entry, Streak)> {
        let kept = self.0.iter().filter(|entry| entry.keeps_streak());
        kept.scan(None, |last: &mut Option<(&Entry, Streak)>, entry| {
            let streak = match *last {
                Some((earlier, streak)) if earlier.day == entry.day => streak,
                Some((earlier, streak)) => {
                    streak.on(entry.day, entry.zone, earlier).kept(entry.day)
                }
                None => Streak::default().kept(entry.day),
            };
            *last = Some((entry, streak));
            *last
        })
    }

    /// Today's game need not be won yet. Days far ahead, from a clock that was wrong, wait.
    pub fn streak(&self, now: Now) -> Streak {
        let so_far = self.streaks().take_while(|(it, _)| it.day.ordinal() <= now.day.ordinal() + 2);
        so_far.last().map(|(entry, streak)| streak.on(now.day, now.zone, entry)).unwrap_or_default()
    }

    pub fn longest_streak(&self) -> u32 {
        self.streaks().map(|(_, streak)| streak.days).max().unwrap_or(0)
    }
}
