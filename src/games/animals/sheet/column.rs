//! What one column holds, and what it is probably for.

use serde::{Deserialize, Serialize};

use super::{
    cells::Line,
    marks::{Mark, Vocabulary, plain},
};
use crate::games::animals::{Progress, owl::Fact, progress::Stage};

/// A column with more different values than this gives no questions.
const MAX_VALUES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Names,
    /// One question.
    YesOrNo,
    /// A question for each of its values.
    Values,
    LeftOut,
}

pub(super) struct Value<'a> {
    pub(super) typed: &'a str,
    pub(super) plain: String,
    pub(super) mark: Mark,
    count: usize,
}

impl Value<'_> {
    /// The fact, if it is neither yes nor no but says as much: "not known", or "it varies".
    pub(super) fn vague(&self) -> Option<Fact> {
        [Fact::UNKNOWN, Fact::VARIES].into_iter().find(|&fact| self.mark == Mark::Fact(fact))
    }
}

pub(super) struct Column<'a> {
    pub(super) index: usize,
    pub(super) title: &'a str,
    pub(super) values: Vec<Value<'a>>,
    /// The first few ways in which its values are typed.
    spellings: Vec<(&'a str, u8)>,
    /// Each filled cell's row, and the number of its value.
    pub(super) cells: Vec<(u32, u8)>,
}

impl<'a> Column<'a> {
    /// Read row by row, as the cells lie in memory.
    pub(super) fn all(
        width: usize,
        (header, rows): (&'a Line, &'a [Line]),
        words: &Vocabulary,
        progress: Progress,
    ) -> Vec<Self> {
        let empty = |index: usize| {
            let (values, spellings, cells) = Default::default();
            Self { index, title: header.cell(index), values, spellings, cells }
        };
        let mut columns: Vec<Self> = (0..width).map(empty).collect();
        for (number, row) in rows.iter().enumerate() {
            progress.tell(Stage::Columns, number, rows.len());
            for (index, typed) in row.contents() {
                columns[index].note(number, typed, words);
            }
        }
        columns
    }

    fn note(&mut self, row: usize, typed: &'a str, words: &Vocabulary) {
        if self.has_too_many_values() {
            return;
        }
        // Cells are short, and most differ at once: a call of memcmp would take longer.
        let known = self.spellings.iter().find(|it| it.0.bytes().eq(typed.bytes())).map(|it| it.1);
        let value = known.unwrap_or_else(|| self.add_spelling(typed, words));
        self.values[usize::from(value)].count += 1;
        self.cells.push((row as u32, value));
    }

    fn add_spelling(&mut self, typed: &'a str, words: &Vocabulary) -> u8 {
        let plain = plain(typed);
        let value = self.values.iter().position(|it| it.plain == plain).unwrap_or_else(|| {
            self.values.push(Value { typed, mark: words.mark(typed), plain, count: 0 });
            self.values.len() - 1
        }) as u8;
        if self.spellings.len() < 4 * MAX_VALUES {
            self.spellings.push((typed, value));
        }
        value
    }

    pub(super) fn has_too_many_values(&self) -> bool {
        self.values.len() > MAX_VALUES
    }

    /// The values that say something firm, each with its number.
    pub(super) fn firm_values(&self) -> impl Iterator<Item = (&Value<'a>, u8)> {
        self.values.iter().zip(0..).filter(|(value, _)| value.vague().is_none())
    }

    pub(super) fn has(&self, mark: Mark) -> bool {
        self.values.iter().any(|value| value.mark == mark)
    }

    /// The heading without its question marks.
    pub(super) fn topic(&self) -> &'a str {
        self.title.trim_end_matches('?').trim_start_matches('¿')
    }

    pub(super) fn guess_role(&self, names_column: usize, animals: usize) -> Role {
        // Row numbers, times and pupils stand before the names, and few animals have a note.
        let is_placed_aside = self.index < names_column || self.cells.len() < animals;
        if self.holds_answers() {
            Role::YesOrNo
        } else if is_placed_aside && self.values.iter().all(|value| value.count == 1) {
            Role::LeftOut
        } else {
            Role::Values
        }
    }

    /// Whether it holds nothing but marks, or so few other words beside yeses and noes that they
    /// must be slips. Another number among noughts and ones makes it a count, as of legs.
    fn holds_answers(&self) -> bool {
        let firm = || self.firm_values().map(|(value, _)| value);
        let others = || firm().filter(|value| value.mark == Mark::Other);
        let (filled, odd): (usize, usize) =
            (firm().map(|it| it.count).sum(), others().map(|it| it.count).sum());
        let has_both = self.has(Mark::Fact(Fact::YES)) && self.has(Mark::Fact(Fact::NO));
        let is_count = firm().all(|value| value.plain.parse::<u32>().is_ok());
        odd == 0 || (has_both && !is_count && odd * 3 <= filled)
    }
}
