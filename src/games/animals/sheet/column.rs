//! What one column holds.

use std::collections::HashSet;

use super::{
    Progress, Stage,
    cells::Line,
    marks::{self, Mark, Vocabulary, is_among, plain},
    rows::known_share,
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

    pub(super) fn is_number(&self) -> bool {
        self.typed.bytes().all(|byte| byte.is_ascii_digit() || b".,-".contains(&byte))
    }
}

pub(super) struct Column<'a> {
    pub(super) index: usize,
    pub(super) title: &'a str,
    rows: &'a [Line],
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

    /// What any other asks, of each of its firm values.
    pub(super) fn value_questions(&self, messages: &Messages) -> Vec<String> {
        let ask = |value: &Value| {
            let asked = messages.fill("sheet.value", &[&self.topic(), &value.typed]);
            let lacks_opening = self.title.starts_with('¿') && !asked.starts_with('¿');
            if lacks_opening { format!("¿{asked}") } else { asked }
        };
        self.firm_values().map(|(value, _)| ask(value)).collect()
    }

    pub(super) fn has_blanks(&self) -> bool {
        self.count(|_| true) < self.rows.len()
    }

    fn sample(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let index = self.index;
        self.rows.iter().take(SAMPLE_ROWS).map(move |row| row.cell(index))
    }

    fn count(&self, is_wanted: impl Fn(&Value) -> bool) -> usize {
        self.values.iter().filter(|it| is_wanted(it)).map(|it| it.count).sum()
    }

    pub(super) fn has(&self, mark: Mark) -> bool {
        self.values.iter().any(|value| value.mark == mark)
    }

    fn heading_has(&self, list: &str) -> bool {
        let title = self.title.to_lowercase();
        title.split(|c: char| !c.is_alphanumeric() && c != '#').any(|word| is_among(list, word))
    }

    fn is_question(&self) -> bool {
        self.title.ends_with(['?', '？', '؟'])
    }

    fn is_open_question(&self) -> bool {
        let opening = self.topic().split(' ').next().unwrap_or_default().to_lowercase();
        is_among(marks::OPEN_QUESTIONS, &opening)
    }

    pub(super) fn holds_stamps(&self) -> bool {
        let filled = || self.sample().filter(|cell| !cell.is_empty());
        filled().filter(|cell| is_stamp(cell)).count() * 2 > filled().count()
    }

    fn is_distinct(&self) -> bool {
        let mut seen: HashSet<&str> = HashSet::new();
        self.sample().all(|cell| !cell.is_empty() && seen.insert(cell))
    }

    /// Timestamps, pupils, row numbers and notes say nothing of the animals.
    pub(super) fn is_aside(&self) -> bool {
        let is_long = self.rows.len() >= 5;
        let is_numbering =
            self.sample().zip(1_usize..).all(|(cell, n)| plain(cell) == n.to_string());
        let is_called_so = !self.is_question()
            && self.title.split(' ').count() <= 2
            && (self.heading_has(marks::ASIDE_HEADINGS)
                || self.heading_has(marks::NAME_HEADINGS[1]));
        let is_prose = self.sample().any(|cell| cell.contains('\n') || cell.len() > 80);
        // A child knows how many legs it has, but not its weight.
        let is_small_count = |cell: &str| plain(cell).parse().is_ok_and(|count: u8| count <= 20);
        let is_each_its_own = is_long && self.is_distinct() && !self.sample().all(is_small_count);
        let says_little = is_called_so
            || is_prose
            || self.holds_stamps()
            || (is_long && is_numbering)
            || (is_each_its_own && !self.is_question());
        // "Remarks: checked" is no answer.
        let is_answered = self.is_yes_or_no() && !(is_called_so && self.values.len() == 1);
        self.cells.is_some() && !is_answered && says_little
    }

    /// How surely it names the animals, if it could: first by how it is called, then by what it holds.
    pub(super) fn claim_to_names(
        &self,
        is_in_form: bool,
        words: &Vocabulary,
        messages: &Messages,
    ) -> Option<[bool; 5]> {
        let is_word = |cell: &&str| cell.chars().any(char::is_alphabetic) && !words.is_answer(cell);
        let (all, names): (usize, Vec<&str>) =
            (self.sample().count(), self.sample().filter(is_word).collect());
        let known = known_share(names.iter().copied(), messages);
        let is_called_so =
            |list: &str| self.heading_has(list) && self.title.split(' ').count() <= 5;
        let [animals, name] = marks::NAME_HEADINGS.map(is_called_so);
        let is_aside = self.heading_has(marks::ASIDE_HEADINGS) && !animals;
        let is_varied = self.cells.is_none() || self.values.len() * 2 > names.len();
        // A form's "Name" is likely to be the pupil's, so it has no more claim than "Which one?".
        let is_asked_for = is_in_form && self.is_open_question() && is_varied;
        let claim = [
            // In a class's replies, many children choose the same animal.
            animals && (is_varied || known >= 75),
            known >= 33 && is_varied,
            (name || self.title.is_empty()) && !is_aside || is_asked_for,
            self.is_distinct() && !is_aside && !is_in_form,
            known >= 33,
        ];
        (names.len() * 2 > all && !self.holds_stamps()).then_some(claim)
    }

    /// 0 and 1 also stand in columns of counts, such as legs. Other numbers make it one of
    /// those, unless just one stands among many noughts and ones.
    pub(super) fn is_yes_or_no(&self) -> bool {
        let vague = self.count(|it| it.vague().is_some());
        let filled = self.count(|_| true) - vague;
        let answers = filled - self.count(|it| it.mark == Mark::Other);
        let is_count = |it: &Value| it.is_number() || it.vague().is_some();
        let are_counts = self.values.iter().all(is_count) && answers < filled;
        let is_lone_number =
            answers + 1 == filled && answers >= 4 && self.has(Mark::Fact(Fact::YES));
        let is_code = self
            .values
            .iter()
            .any(|it| it.mark == Mark::Other && it.typed.len() == 1 && !it.is_number());
        let is_mostly =
            answers * 2 >= filled && answers + vague > 0 && (!are_counts || is_lone_number);
        self.cells.is_some() && is_mostly && (!is_code || self.is_question())
    }

    /// Whether it answers a yes-or-no question with one or two marks that mean nothing to us.
    pub(super) fn has_own_marks(&self) -> bool {
        let is_symbol = |it: &Value| !it.typed.chars().any(char::is_alphanumeric);
        let is_closed = self.is_question() && !self.is_open_question();
        let marks = || self.firm_values().map(|(value, _)| value);
        let are_strange = marks().all(|it| it.mark == Mark::Other && !it.is_number());
        // A lone mark is an answer only against blanks.
        marks().count() + usize::from(self.has_blanks() && marks().count() == 1) == 2
            && are_strange
            && (is_closed || marks().all(is_symbol))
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
