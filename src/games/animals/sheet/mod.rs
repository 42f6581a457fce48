//! A tree from a spreadsheet: an animal a row, a question a column.

mod answers;
mod cells;
mod column;
mod marks;
mod questions;
mod rows;

use cells::{Line, column_letters, read_table, turned, width};
use column::Column;
pub use column::Role;
use marks::Vocabulary;
use serde::{Deserialize, Serialize};

use super::{MAX_FILE_BYTES, Messages, Problem, Progress, Text, Tree, folded, splitting::Table};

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
        if let Some(doubt) = reading.doubt {
            return Err(doubt);
        }
        let (tree, lookalikes) = table.grow()?;
        Ok(Self { tree, omissions: [reading.omissions, lookalikes].concat() })
    }
}

/// What the player has said about a table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    /// A later one overrules an earlier.
    pub roles: Vec<(ColumnName, Role)>,
    /// Columns whose yes and no change places.
    pub flipped: Vec<ColumnName>,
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

impl Choices {
    /// By column. Only one can name the animals.
    fn roles(&self, header: &Line, width: usize) -> Result<Vec<Option<Role>>, Problem> {
        let mut roles: Vec<Option<Role>> = vec![None; width];
        for (column, role) in &self.roles {
            if *role == Role::Names {
                for earlier in &mut roles {
                    earlier.take_if(|it| *it == Role::Names);
                }
            }
            roles[column.find(header, width)?] = Some(*role);
        }
        Ok(roles)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ColumnReport {
    pub letters: String,
    pub title: String,
    pub role: Role,
    /// A cell that means yes and one that means no, if it has them.
    pub marks: [Option<String>; 2],
}

/// What was made of a table, as far as it was read.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub progress: Progress,
    /// If the table was turned, the spreadsheet's row for each column.
    pub turned: Option<Vec<usize>>,
    pub columns: Vec<ColumnReport>,
    /// The code of its language, if its marks or its headings tell.
    pub language: Option<&'static str>,
    /// Choices that a player might not expect.
    pub remarks: Vec<Problem>,
    /// That another column may as well name the animals. It must be shown or refused.
    pub doubt: Option<Problem>,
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
        let written_width = width(&header, &rows)?;
        if choices.is_turned.unwrap_or_else(|| rows::looks_turned(&header, &rows)) {
            self.turned = Some([&header].into_iter().chain(&rows).map(|row| row.number).collect());
            (header, rows) = turned(&header, &rows, written_width);
            self.remarks.push(Problem::new("chose.turned", &[]));
        }
        let width = width(&header, &rows)?;
        let report = |index: usize| ColumnReport {
            letters: column_letters(index),
            title: header.cell(index).chars().take(TITLE_SHOWN).collect(),
            role: Role::LeftOut,
            marks: [None, None],
        };
        self.columns = (0..width).map(report).collect();

        let chosen = choices.roles(&header, width)?;
        let names_column = match chosen.iter().position(|&role| role == Some(Role::Names)) {
            Some(column) => column,
            None => self.guess_names_column(&rows, &chosen, words)?,
        };
        self.columns[names_column].role = Role::Names;
        let (names, rows) = self.distinct_animals(rows, names_column, words, messages)?;
        let columns = Column::all(width, (&header, &rows), words, self.progress);
        self.language = language_of(&columns);
        self.give_roles(&columns, &chosen, names_column, names.len());

        let flipped = choices.flipped.iter().map(|column| column.find(&header, width));
        let flipped: Vec<usize> = flipped.collect::<Result<_, _>>()?;
        let mut table = Table { names, progress: self.progress, ..Table::default() };
        self.ask(&mut table, &columns, (&header, &rows), &flipped, messages)?;
        Ok(table)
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

fn language_of(columns: &[Column]) -> Option<&'static str> {
    let says = |word: &str| columns.iter().flat_map(|it| &it.values).any(|it| it.plain == word);
    if says("sí") || columns.iter().any(|column| column.title.starts_with('¿')) {
        Some("es")
    } else {
        says("yes").then_some("en")
    }
}
