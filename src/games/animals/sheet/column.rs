//! What one column holds.

use super::{
    Progress, Stage,
    cells::Line,
    headings,
    marks::{Mark, Vocabulary, is_among, plain},
};
use crate::games::animals::{Messages, owl::Fact};

/// A column with more different values than this gives no questions.
const MAX_VALUES: usize = 12;
/// So many rows are enough to tell what kind of column it is.
pub(super) const SAMPLE_ROWS: usize = 200;

pub(super) struct Value<'a> {
    pub(super) typed: &'a str,
    pub(super) mark: Mark,
    pub(super) plain: String,
    count: usize,
}

impl Value<'_> {
    /// The fact, if it is neither yes nor no but says as much: "not known", or "it varies".
    pub(super) fn vague(&self) -> Option<Fact> {
        [Fact::UNKNOWN, Fact::VARIES].into_iter().find(|&fact| self.mark == Mark::Fact(fact))
    }

    pub(super) fn is_symbol(&self) -> bool {
        !self.typed.chars().any(char::is_alphanumeric)
    }

    pub(super) fn is_number(&self) -> bool {
        self.typed.bytes().all(|byte| byte.is_ascii_digit() || b".,-".contains(&byte))
    }
}

pub(super) struct Column<'a> {
    pub(super) index: usize,
    pub(super) title: &'a str,
    pub(super) rows: &'a [Line],
    pub(super) values: Vec<Value<'a>>,
    /// The first few ways in which its values are typed.
    spellings: Vec<(&'a str, u8)>,
    /// Each filled cell's row and value, unless the values are too many.
    pub(super) cells: Option<Vec<(u32, u8)>>,
    /// Whether it is only a guess which of its marks means yes.
    pub(super) is_guessed: bool,
}

impl<'a> Column<'a> {
    /// Read row by row, as the cells lie in memory.
    pub(super) fn all(
        width: usize,
        header: &'a Line,
        rows: &'a [Line],
        words: &Vocabulary,
        progress: Progress,
    ) -> Vec<Self> {
        let empty = |index: usize| {
            let (title, cells) = (header.cell(index), Some(Vec::new()));
            let (values, spellings) = (Vec::new(), Vec::new());
            Self { index, title, rows, values, spellings, cells, is_guessed: false }
        };
        let mut columns: Vec<Self> = (0..width).map(empty).collect();
        for (number, row) in rows.iter().enumerate() {
            progress.tell(Stage::Columns, number, rows.len());
            row.contents().for_each(|(index, typed)| columns[index].note(number, typed, words));
        }
        columns
    }

    fn note(&mut self, row: usize, typed: &'a str, words: &Vocabulary) {
        if self.cells.is_none() {
            return;
        }
        // Cells are short, and most differ at once: a call of memcmp would take longer.
        let known = self.spellings.iter().find(|it| it.0.bytes().eq(typed.bytes())).map(|it| it.1);
        let value = known.unwrap_or_else(|| self.add_spelling(typed, words));
        self.values[usize::from(value)].count += 1;
        match &mut self.cells {
            Some(cells) if self.values.len() <= MAX_VALUES => cells.push((row as u32, value)),
            cells => *cells = None,
        }
    }

    fn add_spelling(&mut self, typed: &'a str, words: &Vocabulary) -> u8 {
        let plain = plain(typed);
        let value = self.values.iter().position(|it| it.plain == plain).unwrap_or_else(|| {
            self.values.push(Value { typed, mark: words.mark(&plain), plain, count: 0 });
            self.values.len() - 1
        }) as u8;
        self.spellings.extend((self.spellings.len() < 4 * MAX_VALUES).then_some((typed, value)));
        value
    }

    /// The values that say something firm, each with its number.
    pub(super) fn firm_values(&self) -> impl Iterator<Item = (&Value<'a>, u8)> {
        self.values.iter().zip(0..).filter(|(value, _)| value.vague().is_none())
    }

    /// Those that can be asked about. A dash says that none of them is true.
    pub(super) fn asked_values(&self) -> impl Iterator<Item = (&Value<'a>, u8)> {
        self.firm_values().filter(|(it, _)| !(it.is_symbol() && it.mark == Mark::Fact(Fact::NO)))
    }

    /// The heading without its question marks.
    pub(super) fn topic(&self) -> &'a str {
        self.title.trim_end_matches('?').trim_start_matches('¿')
    }

    /// What a column of yeses and noes asks.
    pub(super) fn question(&self, messages: &Messages) -> String {
        match self.is_question() {
            true => self.title.into(),
            false => messages.fill("sheet.question", &[&self.title]),
        }
    }

    /// What any other asks, of each of its values.
    pub(super) fn value_questions(&self, messages: &Messages) -> Vec<String> {
        let ask = |value: &Value| {
            let asked = messages.fill("sheet.value", &[&self.topic(), &value.typed]);
            let lacks_opening = self.title.starts_with('¿') && !asked.starts_with('¿');
            if lacks_opening { format!("¿{asked}") } else { asked }
        };
        self.asked_values().map(|(value, _)| ask(value)).collect()
    }

    pub(super) fn has_blanks(&self) -> bool {
        self.count(|_| true) < self.rows.len()
    }

    pub(super) fn sample(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let index = self.index;
        self.rows.iter().take(SAMPLE_ROWS).map(move |row| row.cell(index))
    }

    fn count(&self, is_wanted: impl Fn(&Value) -> bool) -> usize {
        self.values.iter().filter(|it| is_wanted(it)).map(|it| it.count).sum()
    }

    pub(super) fn has(&self, mark: Mark) -> bool {
        self.values.iter().any(|value| value.mark == mark)
    }

    pub(super) fn may_say_yes(&self) -> bool {
        self.values.iter().any(|value| value.mark.may_be_yes())
    }

    pub(super) fn heading_has(&self, list: &str) -> bool {
        headings::has_word(self.title, list)
    }

    pub(super) fn is_question(&self) -> bool {
        self.title.ends_with(['?', '？', '؟'])
    }

    pub(super) fn opens_with(&self, list: &str) -> bool {
        headings::words(&self.title.to_lowercase()).next().is_some_and(|word| is_among(list, word))
    }

    /// 0 and 1 also stand in columns of counts, such as legs. Other numbers make it one of
    /// those, unless just one stands among many noughts and ones.
    pub(super) fn is_yes_or_no(&self) -> bool {
        let vague = self.count(|it| it.vague().is_some());
        let filled = self.count(|_| true) - vague;
        let answers = filled - self.count(|it| it.mark == Mark::Other);
        let is_count = |it: &Value| it.is_number() || it.vague().is_some();
        let are_counts = self.values.iter().all(is_count) && answers < filled;
        let has_yes = self.may_say_yes();
        let is_lone_number =
            answers + 1 == filled && answers >= 4 && has_yes && !self.heading_has(headings::COUNTS);
        let is_code = self
            .values
            .iter()
            .any(|it| it.mark == Mark::Other && it.typed.len() == 1 && !it.is_number());
        // As in a column of colours, with a dash for each animal that has no wings.
        let are_values =
            !has_yes && self.values.iter().filter(|it| it.mark == Mark::Other).count() > 1;
        let is_mostly = answers * 2 >= filled
            && answers + vague > 0
            && (!are_counts || is_lone_number)
            && !are_values;
        self.cells.is_some() && is_mostly && (!is_code || self.is_question())
    }
}
