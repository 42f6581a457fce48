//! Which column names the animals, and which say nothing of them.

use std::collections::HashSet;

use super::{
    cells::most,
    column::Column,
    headings::{self, ANIMALS, ASIDES, CLASSES, FOOD, NAMES, OPEN_QUESTIONS, SERIALS, TOPICS},
    marks::{Vocabulary, is_among, plain},
    rows::known_share,
};
use crate::games::animals::Messages;

/// With fewer rows, a column may count up, or differ in every row, by chance.
const TELLING_ROWS: usize = 5;

/// How surely a column names the animals. The greatest is the surest, field by field.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Claim {
    is_called_and_filled_so: bool,
    holds_various_animals: bool,
    is_called_a_name: bool,
    is_distinct: bool,
    holds_animals: bool,
}

impl Column<'_> {
    pub(super) fn holds_stamps(&self) -> bool {
        most(self.sample().filter(|cell| !cell.is_empty()), is_stamp)
    }

    fn is_distinct(&self) -> bool {
        let mut seen: HashSet<&str> = HashSet::new();
        self.sample().all(|cell| !cell.is_empty() && seen.insert(cell))
    }

    fn is_called_aside(&self) -> bool {
        let title = self.title.to_lowercase();
        self.heading_has(ASIDES)
            || headings::words(&title).last().is_some_and(|word| is_among(SERIALS, word))
    }

    /// Timestamps, pupils, row numbers and notes say nothing of the animals. Nor, as a rule, does
    /// what differs in every row, but a table may have nothing else to ask.
    pub(super) fn is_aside(&self, can_be_spared: bool) -> bool {
        let is_long = self.rows.len() >= TELLING_ROWS;
        let is_numbering =
            self.sample().zip(1_usize..).all(|(cell, n)| plain(cell) == n.to_string());
        let is_called_so = !self.is_question()
            && self.title.split(' ').count() <= 2
            && (self.is_called_aside() || self.heading_has(NAMES));
        let is_prose = self.sample().any(|cell| cell.contains('\n') || cell.len() > 80);
        // A child knows how many legs it has, but not its weight.
        let is_small_count = |cell: &str| plain(cell).parse().is_ok_and(|count: u8| count <= 20);
        let is_each_its_own = is_long && self.is_distinct() && !self.sample().all(is_small_count);
        let is_topic =
            self.is_question() || [TOPICS, CLASSES, FOOD].iter().any(|it| self.heading_has(it));
        let says_little = is_called_so
            || is_prose
            || self.holds_stamps()
            || (is_long && is_numbering)
            || (is_each_its_own && can_be_spared && !is_topic);
        // "Remarks: checked" is no answer.
        let is_answered = self.is_yes_or_no() && !(is_called_so && self.values.len() == 1);
        self.cells.is_some() && !is_answered && says_little
    }

    /// Whether it is worth asking about, whatever the other columns hold.
    pub(super) fn is_telling(&self) -> bool {
        self.cells.as_ref().is_some_and(|cells| !cells.is_empty()) && !self.is_aside(true)
    }

    pub(super) fn claim_to_names(
        &self,
        is_in_form: bool,
        words: &Vocabulary,
        messages: &Messages,
    ) -> Option<Claim> {
        let is_word = |cell: &&str| cell.chars().any(char::is_alphabetic) && !words.is_answer(cell);
        let (all, names): (usize, Vec<&str>) =
            (self.sample().count(), self.sample().filter(is_word).collect());
        let is_food = self.heading_has(FOOD);
        let known = if is_food { 0 } else { known_share(names.iter().copied(), messages) };
        let is_called = |list: &str| self.heading_has(list) && self.title.split(' ').count() <= 5;
        let animals = is_called(ANIMALS) && !self.heading_has(CLASSES) && !is_food;
        let is_aside = (self.is_called_aside() && !animals) || is_food;
        let name = (is_called(NAMES) || self.title.is_empty()) && !is_aside;
        let is_varied = self.cells.is_none() || self.values.len() * 2 > names.len();
        // A form's "Name" is likely to be the pupil's, so it has no more claim than "Which one?".
        let is_asked_for = is_in_form && self.opens_with(OPEN_QUESTIONS) && is_varied && !is_food;
        let claim = Claim {
            // In a class's replies, many children choose the same animal.
            is_called_and_filled_so: (animals && (is_varied || known >= 75))
                || (name && is_varied && known > 50),
            holds_various_animals: known >= 33 && is_varied,
            is_called_a_name: name || is_asked_for,
            is_distinct: self.is_distinct() && !is_aside && !is_in_form,
            holds_animals: known >= 33,
        };
        (names.len() * 2 > all && !self.holds_stamps()).then_some(claim)
    }
}

/// A date, a time or an email address, as a form adds to each reply.
fn is_stamp(cell: &str) -> bool {
    let between = |sign: u8, is_side: fn(&u8) -> bool| {
        let stands = |it: &&[u8]| it[1] == sign && is_side(&it[0]) && is_side(&it[2]);
        cell.as_bytes().windows(3).filter(stands).count()
    };
    b"/-.".iter().any(|&sign| between(sign, u8::is_ascii_digit) == 2)
        || between(b':', u8::is_ascii_digit) > 0
        || between(b'@', u8::is_ascii_alphanumeric) > 0
}
