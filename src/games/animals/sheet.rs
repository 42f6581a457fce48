//! A tree from a spreadsheet: an animal a row, a question a column.

use std::collections::HashMap;

use super::{
    MAX_FILE_BYTES, Messages, Problem, Text, Tree,
    cells::{Line, read_table, truth},
    owl::Fact,
    splitting::Table,
};

const MAX_COLUMNS: usize = 256;
/// A column with more different values than this gives no questions.
const MAX_VALUES: usize = 12;

/// Something in the table that is not in the tree, and why.
pub type Omission = Problem;

#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    pub tree: Tree,
    pub omissions: Vec<Omission>,
}

impl Import {
    /// Reads CSV, or cells pasted from a spreadsheet.
    pub fn from_sheet(text: &str, messages: &Messages) -> Result<Self, Problem> {
        let (table, mut omissions) = Table::read(text, messages)?;
        let (tree, lookalikes) = table.grow()?;
        omissions.extend(lookalikes);
        Ok(Self { tree, omissions })
    }
}

/// With a fact for each animal, or none where nothing is said.
struct Question {
    text: Text,
    facts: Vec<Option<Fact>>,
}

impl Table {
    pub(crate) fn read(text: &str, messages: &Messages) -> Result<(Self, Vec<Omission>), Problem> {
        if text.len() > MAX_FILE_BYTES {
            return Err(Problem::file_too_large());
        }
        let (header, rows) = read_table(text, messages)?;
        let columns = rows.iter().map(|row| row.cells.len()).fold(header.cells.len(), usize::max);
        if columns > MAX_COLUMNS {
            return Err(Problem::new("error.sheet.columns", &[&MAX_COLUMNS]));
        }
        // The names are in the first column of words, which need not be the first of all.
        let is_word = |cell: &str| !is_number(cell) && truth(cell, messages).is_none();
        let words_in = |column: usize| rows.iter().filter(|row| is_word(row.cell(column))).count();
        let name_column = (0..columns).find(|&column| words_in(column) * 2 > rows.len());
        let name_column = name_column.ok_or_else(|| Problem::new("error.sheet.names", &[]))?;

        let mut omissions: Vec<Omission> = Vec::new();
        let (names, rows) = distinct_animals(rows, name_column, messages, &mut omissions)?;
        if names.is_empty() {
            return Err(Problem::new("error.sheet.empty", &[]));
        }
        let mut table = Self { facts: vec![Vec::new(); names.len()], names, questions: Vec::new() };
        for column in (0..columns).filter(|&column| column != name_column) {
            let column = Column { index: column, header: &header, rows: &rows, messages };
            for Question { text, facts } in column.questions(&mut omissions)? {
                let number = table.questions.len() as u32;
                table.questions.push(text);
                let rows = table.facts.iter_mut().zip(facts);
                rows.for_each(|(row, fact)| row.extend(fact.map(|fact| (number, fact))));
            }
        }
        Ok((table, omissions))
    }
}

/// The first row of each name.
fn distinct_animals(
    rows: Vec<Line>,
    name_column: usize,
    messages: &Messages,
    omissions: &mut Vec<Omission>,
) -> Result<(Vec<Text>, Vec<Line>), Problem> {
    let mut first_rows: HashMap<String, usize> = HashMap::new();
    let (mut names, mut kept): (Vec<Text>, Vec<Line>) = (Vec::new(), Vec::new());
    for row in rows {
        if row.cell(name_column).is_empty() {
            omissions.push(Problem::new("omitted.nameless", &[&row.number]));
            continue;
        }
        let name = text_at(row.cell(name_column), &row, name_column, messages)?;
        let first = *first_rows.entry(messages.identity(&name)).or_insert(row.number);
        if first != row.number {
            omissions.push(Problem::new("omitted.repeat", &[&name, &row.number, &first]));
        } else if row.filled() == 1 {
            omissions.push(Problem::new("omitted.answerless", &[&name, &row.number]));
        } else {
            names.push(name);
            kept.push(row);
        }
    }
    Ok((names, kept))
}

struct Column<'a> {
    index: usize,
    header: &'a Line,
    rows: &'a [Line],
    messages: &'a Messages,
}

impl Column<'_> {
    fn cells(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().map(|row| row.cell(self.index))
    }

    fn questions(&self, omissions: &mut Vec<Omission>) -> Result<Vec<Question>, Problem> {
        let (title, letters) = (self.header.cell(self.index), column_letters(self.index));
        if self.cells().all(str::is_empty) {
            omissions.extend((!title.is_empty()).then(|| Problem::new("omitted.blank", &[&title])));
            return Ok(Vec::new());
        }
        if title.is_empty() {
            omissions.push(Problem::new("omitted.untitled", &[&letters]));
            return Ok(Vec::new());
        }
        let truths: Vec<Option<Fact>> = self.cells().map(|c| truth(c, self.messages)).collect();
        if !self.is_yes_or_no(&truths) {
            let questions = self.question_for_each_value(title)?;
            omissions
                .extend(questions.is_empty().then(|| Problem::new("omitted.column", &[&title])));
            return Ok(questions);
        }
        if let Some(row) = truths.iter().position(Option::is_none).map(|row| &self.rows[row]) {
            let cell: String = row.cell(self.index).chars().take(40).collect();
            let key = if cell.is_empty() { "error.sheet.blank" } else { "error.sheet.stray" };
            return Err(Problem::new(key, &[&row.number, &letters, &title, &cell]));
        }
        let wording = if title.ends_with(['?', '？', '؟']) {
            title.to_owned()
        } else {
            self.messages.fill("sheet.question", &[&title])
        };
        Ok(vec![self.question(&wording, truths)?])
    }

    /// 0 and 1 also stand in columns of counts, such as legs. Other numbers make it one of
    /// those, unless just one stands among many noughts and ones.
    fn is_yes_or_no(&self, truths: &[Option<Fact>]) -> bool {
        let answers = truths.iter().flatten().count();
        let filled = self.cells().filter(|cell| !cell.is_empty());
        let (filled, numbers) =
            filled.fold((0, 0), |(all, n), c| (all + 1, n + usize::from(is_number(c))));
        let counts = numbers == filled && answers < filled;
        let lone_number =
            answers + 1 == filled && answers >= 4 && truths.contains(&Some(Fact::YES));
        answers * 2 >= filled && (!counts || lone_number)
    }

    fn question_for_each_value(&self, title: &str) -> Result<Vec<Question>, Problem> {
        let cells: Vec<String> = self.cells().map(str::to_lowercase).collect();
        let mut values: Vec<(&String, &str)> = Vec::new();
        for (folded, typed) in cells.iter().zip(self.cells()).filter(|(cell, _)| !cell.is_empty()) {
            if !values.iter().any(|(value, _)| *value == folded) {
                values.push((folded, typed));
            }
            if values.len() > MAX_VALUES {
                return Ok(Vec::new());
            }
        }
        let question = |(value, typed): (&String, &str)| {
            let title = title.trim_end_matches('?').trim_start_matches('¿');
            let wording = self.messages.fill("sheet.value", &[&title, &typed]);
            let fact = |cell: &String| if cell == value { Fact::YES } else { Fact::NO };
            self.question(
                &wording,
                cells.iter().map(|it| (!it.is_empty()).then(|| fact(it))).collect(),
            )
        };
        values.into_iter().map(question).collect()
    }

    fn question(&self, wording: &str, facts: Vec<Option<Fact>>) -> Result<Question, Problem> {
        Ok(Question { text: text_at(wording, self.header, self.index, self.messages)?, facts })
    }
}

/// Names the cell if its text is refused.
fn text_at(text: &str, row: &Line, column: usize, messages: &Messages) -> Result<Text, Problem> {
    Text::new(text).map_err(|problem| {
        let cause = problem.in_words(messages);
        Problem::new("error.sheet.cell", &[&row.number, &column_letters(column), &cause])
    })
}

/// Also true of a blank cell.
fn is_number(cell: &str) -> bool {
    cell.bytes().all(|byte| byte.is_ascii_digit() || b".,-".contains(&byte))
}

/// A, B, … Z, AA, as a spreadsheet heads its columns.
fn column_letters(index: usize) -> String {
    let letter = |n: usize| char::from(b'A' + (n % 26) as u8);
    (index / 26).checked_sub(1).map(letter).into_iter().chain([letter(index)]).collect()
}
