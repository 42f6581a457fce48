//! A tree from a spreadsheet: an animal a row, a question a column.

mod cells;
mod column;
mod headings;
mod marks;
mod pairs;
mod progress;
mod purpose;
mod questions;
mod rows;

use cells::{Line, column_letters, read_table, turned};
use column::{Column, SAMPLE_ROWS};
use marks::Vocabulary;
pub use progress::Progress;
pub(super) use progress::Stage;
use purpose::Claim;
use serde::{Deserialize, Serialize};

use super::{MAX_FILE_BYTES, Messages, Problem, Text, Tree, folded, splitting::Table};

const MAX_COLUMNS: usize = 256;
/// In characters. A longer heading is reported cut short.
const TITLE_SHOWN: usize = 80;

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
        let mut reading = Reading::default();
        let table = reading.read(text, &Choices::default(), messages)?;
        reading.doubts.into_iter().next().map_or(Ok(()), Err)?;
        let (tree, lookalikes) = table.grow()?;
        Ok(Self { tree, omissions: [reading.omissions, lookalikes].concat() })
    }
}

/// What the player has said about a table. Columns are counted from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    /// The column that names the animals.
    pub names: Option<ColumnName>,
    /// Columns that are to be used though they would be left out, or the reverse.
    pub toggled: Vec<usize>,
    /// Columns whose yes and no change places.
    pub flipped: Vec<usize>,
    /// Whether the animals stand across the top.
    pub is_turned: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ColumnName {
    /// Its heading, or else its letter or its number from 1.
    Typed(String),
    /// Its place, which no heading can be mistaken for.
    Picked(usize),
}

impl ColumnName {
    fn find(&self, header: &Line, width: usize) -> Result<usize, Problem> {
        let (found, name) = match self {
            Self::Picked(place) => ((*place < width).then_some(*place), (place + 1).to_string()),
            Self::Typed(name) => {
                let wanted = folded(name.trim());
                let is_placed = |&place: &usize| {
                    folded(&column_letters(place)) == wanted || (place + 1).to_string() == wanted
                };
                let titled = (0..width).find(|&place| folded(header.cell(place)) == wanted);
                (titled.or_else(|| (0..width).find(is_placed)), name.clone())
            }
        };
        found.ok_or_else(|| Problem::new("error.sheet.named", &[&name]))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Names,
    /// With a cell that means yes and one that means no, if it has them. A blank stands for itself.
    YesOrNo(Option<String>, Option<String>),
    Values,
    LeftOut,
    /// It has no heading, no cells, or too many values.
    Useless,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ColumnReport {
    pub letters: String,
    pub title: String,
    pub role: Role,
}

/// What was made of a table, as far as it was read.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub progress: Progress,
    /// If the table was turned, the spreadsheet's row for each column.
    pub turned: Option<Vec<usize>>,
    pub columns: Vec<ColumnReport>,
    /// The code of its language, if its headings tell.
    pub language: Option<&'static str>,
    /// Choices that a player might not expect.
    pub remarks: Vec<Problem>,
    /// Choices that are guesses. They must be shown or refused.
    pub doubts: Vec<Problem>,
    pub omissions: Vec<Omission>,
    /// If a cell is refused, the others that would be next, so that all can be mended at once.
    pub further: Option<Problem>,
}

impl Reading {
    /// Why the table was refused, with what else would refuse it.
    pub fn explain(&self, problem: &Problem, messages: &Messages) -> String {
        let words = [problem].into_iter().chain(&self.further).map(|it| it.in_words(messages));
        words.collect::<Vec<String>>().join(" ")
    }

    pub(crate) fn read(
        &mut self,
        text: &str,
        choices: &Choices,
        messages: &Messages,
    ) -> Result<Table, Problem> {
        if text.len() > MAX_FILE_BYTES {
            return Err(Problem::file_too_large());
        }
        let words = &Vocabulary::new(messages);
        let (mut header, mut rows) = read_table(text, words, self.progress)?;
        let width = |header: &Line, rows: &[Line]| {
            let width = rows.iter().map(|row| row.cells.len()).fold(header.cells.len(), usize::max);
            Some(width)
                .filter(|&width| width <= MAX_COLUMNS)
                .ok_or_else(|| Problem::new("error.sheet.columns", &[&MAX_COLUMNS]))
        };
        width(&header, &rows)?;
        if choices.is_turned.unwrap_or_else(|| rows::looks_turned(&header, &rows, messages)) {
            self.turned = Some([&header].into_iter().chain(&rows).map(|row| row.number).collect());
            (header, rows) = turned(&header, &rows);
            self.remarks.push(Problem::new("chose.turned", &[]));
        }
        let width = width(&header, &rows)?;
        let report = |index: usize| ColumnReport {
            letters: column_letters(index),
            title: header.cell(index).chars().take(TITLE_SHOWN).collect(),
            role: Role::Useless,
        };
        self.columns = (0..width).map(report).collect();
        self.language = headings::language(header.contents().map(|(_, heading)| heading));

        let name_column = match &choices.names {
            Some(name) => name.find(&header, width)?,
            None => self.guess_name_column(&header, &rows, words, messages)?,
        };
        self.columns[name_column].role = Role::Names;
        let (names, rows) = self.distinct_animals(rows, name_column, words, messages)?;
        let mut columns = Column::all(width, &header, &rows, words, self.progress);
        columns.retain(|column| column.index != name_column);
        pairs::learn(&mut columns);
        self.table(names, &columns, (&header, &rows), choices, messages)
    }

    fn guess_name_column(
        &mut self,
        header: &Line,
        rows: &[Line],
        words: &Vocabulary,
        messages: &Messages,
    ) -> Result<usize, Problem> {
        let columns = &self.columns;
        let sample = &rows[..rows.len().min(SAMPLE_ROWS)];
        let samples = Column::all(columns.len(), header, sample, words, Progress::default());
        let is_form = samples.iter().any(Column::holds_stamps);
        let claims: Vec<Option<Claim>> =
            samples.iter().map(|column| column.claim_to_names(is_form, words, messages)).collect();
        let best =
            claims.iter().flatten().max().ok_or_else(|| Problem::new("error.sheet.names", &[]))?;
        let mut equals = (0..columns.len()).filter(|&index| claims[index] == Some(*best));
        let chosen = equals.next().unwrap_or_default();
        let ColumnReport { letters, title, .. } = &columns[chosen];
        self.doubts.extend(
            equals.next().map(|rival| Problem::new("doubt.names", &[title, &columns[rival].title])),
        );
        self.remarks.extend(
            (chosen > 0 && !header.cell(0).is_empty())
                .then(|| Problem::new("chose.names", &[letters, title])),
        );
        Ok(chosen)
    }

    /// A cell's row and column, as the spreadsheet shows them.
    fn place(&self, row: &Line, column: usize) -> (usize, String) {
        match self.turned.as_ref().and_then(|rows| rows.get(column)) {
            Some(&number) => (number, column_letters(row.number - 1)),
            None => (row.number, column_letters(column)),
        }
    }

    /// Names the cell if its text is refused.
    fn text_at(
        &self,
        text: &str,
        row: &Line,
        column: usize,
        messages: &Messages,
    ) -> Result<Text, Problem> {
        Text::new(text).map_err(|problem| {
            let ((number, letters), cause) = (self.place(row, column), problem.in_words(messages));
            Problem::new("error.sheet.cell", &[&number, &letters, &cause])
        })
    }
}
