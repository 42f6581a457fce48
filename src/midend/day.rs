//! A date on the player's own calendar. It knows no clock and no time zone.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::words::{fill, t};

/// Held as in 20261225, which is also the seed of that day's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Day(u32);

impl Day {
    pub const FIRST: Self = Self(20_000_101);
    pub const NEW_YEAR_2027: Self = Self(20_270_101);
    const LAST: Self = Self(29_991_231);

    pub fn from_number(number: u32) -> Option<Self> {
        let day = Some(Self(number)).filter(|day| (Self::FIRST..=Self::LAST).contains(day))?;
        ((1..=12).contains(&day.month()) && (1..=day.days_in_month()).contains(&day.of_month()))
            .then_some(day)
    }

    /// Reads what is displayed, as in `2026-12-25`.
    pub fn parse(text: &str) -> Option<Self> {
        Self::from_number(text.replace('-', "").parse().ok()?).filter(|day| day.to_string() == text)
    }

    pub fn number(self) -> u32 {
        self.0
    }

    fn year(self) -> u32 {
        self.0 / 10_000
    }

    fn month(self) -> u32 {
        self.0 / 100 % 100
    }

    pub fn of_month(self) -> u32 {
        self.0 % 100
    }

    fn days_in_month(self) -> u32 {
        let is_leap =
            self.year().is_multiple_of(if self.year().is_multiple_of(100) { 400 } else { 4 });
        match self.month() {
            2 => 28 + u32::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }

    /// A count that grows by one each day.
    pub fn ordinal(self) -> u32 {
        // Counted from March, a year ends with its leap day.
        let (year, month) = (self.year() - u32::from(self.month() < 3), (self.month() + 9) % 12);
        year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + self.of_month()
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> u32 {
        (self.ordinal() + 1) % 7
    }

    pub fn days_of_month(self) -> impl Iterator<Item = Self> {
        (1..=self.days_in_month()).map(move |day| Self(self.0 / 100 * 100 + day))
    }

    /// The first day of a later or an earlier month.
    pub fn months_on(self, months: i32) -> Option<Self> {
        let months = (self.year() * 12 + self.month() - 1).checked_add_signed(months)?;
        Self::from_number(months / 12 * 10_000 + (months % 12 + 1) * 100 + 1)
    }

    fn month_name(self) -> &'static str {
        let names = t(
            "January,February,March,April,May,June,July,August,September,October,November,December",
        );
        names.split(',').nth(self.month() as usize - 1).unwrap_or_default()
    }

    pub fn name(self) -> String {
        fill("{0} {1}", &[&self.of_month(), &self.month_name()])
    }

    pub fn month_and_year(self) -> String {
        fill("{1} {0}", &[&self.year(), &self.month_name()])
    }
}

impl TryFrom<u32> for Day {
    type Error = &'static str;

    fn try_from(number: u32) -> Result<Self, Self::Error> {
        Self::from_number(number).ok_or(t("there is no such date"))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year(), self.month(), self.of_month())
    }
}
