//! Which way a table lies, which column names its animals, and which rows are animals.

use std::collections::{HashMap, HashSet};

use super::{
    Reading, Role,
    cells::{Line, most},
    marks::{Mark, Vocabulary, is_among},
};
use crate::games::animals::{Messages, Problem, Text, owl::Fact};

/// So many rows are enough to tell what a column holds.
const SAMPLE_ROWS: usize = 200;
const ANIMALS: &str = "animal animals animales";
const NAMES: &str = "name names nombre species especie";
const TOTALS: &str = "total totals total: sum suma summe";

/// Whether the questions stand down the side, or well-known animals across the top.
pub(super) fn looks_turned(header: &Line, rows: &[Line]) -> bool {
    let side = rows.iter().take(SAMPLE_ROWS).map(|row| row.cell(0));
    let top = || header.contents().filter(|&(column, _)| column > 0).map(|(_, cell)| cell);
    let (asks, english) = (|cell: &str| cell.ends_with('?'), Messages::default());
    let has_animals_across =
        header.cell(0).is_empty() && most(top(), |cell| !english.emoji(cell).is_empty());
    (most(side, asks) || has_animals_across) && !top().any(asks)
}

/// How plainly a heading says that it names the animals. A form's "Name" may be the pupil's.
fn claim_to_names(heading: &str) -> u8 {
    let heading = heading.to_lowercase();
    let mentions_animals = heading.split([' ', '?']).any(|word| is_among(ANIMALS, word));
    if is_among(ANIMALS, &heading) || (mentions_animals && heading.ends_with('?')) {
        2
    } else {
        u8::from(heading.is_empty() || is_among(NAMES, &heading))
    }
}

impl Reading {
    /// Among the columns of words, by its heading, and then by how many different words it has.
    pub(super) fn guess_names_column(
        &mut self,
        rows: &[Line],
        chosen: &[Option<Role>],
        words: &Vocabulary,
    ) -> Result<usize, Problem> {
        let is_word = |cell: &str| cell.chars().any(char::is_alphabetic) && !words.is_answer(cell);
        let mut candidates: Vec<((u8, usize), usize)> = Vec::new();
        for (index, column) in self.columns.iter().enumerate() {
            let cells = || rows.iter().take(SAMPLE_ROWS).map(|row| row.cell(index));
            if chosen[index].is_none() && most(cells(), is_word) {
                let different = cells().collect::<HashSet<&str>>().len();
                candidates.push(((claim_to_names(&column.title), different), index));
            }
        }
        let best = candidates.iter().map(|&(claim, _)| claim).max();
        let mut equals = candidates.iter().filter(|it| Some(it.0) == best).map(|it| it.1);
        let index = equals.next().ok_or_else(|| Problem::new("error.sheet.names", &[]))?;
        let column = &self.columns[index];
        if let Some(rival) = equals.next().map(|rival| &self.columns[rival]) {
            self.doubt = Some(Problem::new("doubt.names", &[&column.title, &rival.title]));
        }
        if index > 0 && !self.columns[0].title.is_empty() {
            self.remarks.push(Problem::new("chose.names", &[&column.letters, &column.title]));
        }
        Ok(index)
    }

    /// The first row of each name.
    pub(super) fn distinct_animals(
        &mut self,
        rows: Vec<Line>,
        names_column: usize,
        words: &Vocabulary,
        messages: &Messages,
    ) -> Result<(Vec<Text>, Vec<Line>), Problem> {
        // Where nothing says no, a blank does, and a row of blanks is an animal like any other.
        let says_no = |(column, cell): (usize, &str)| {
            column > names_column && words.mark(cell) == Mark::Fact(Fact::NO)
        };
        let needs_answers = rows.iter().all(Line::is_lone)
            || rows.iter().take(SAMPLE_ROWS).flat_map(Line::contents).any(says_no);
        let mut first_rows: HashMap<String, usize> = HashMap::new();
        let (mut names, mut kept): (Vec<Text>, Vec<Line>) = (Vec::new(), Vec::new());
        for row in rows {
            if row.cell(names_column).is_empty() {
                self.omissions.push(Problem::new("omitted.nameless", &[&row.number]));
                continue;
            }
            let name = self.text_at(row.cell(names_column), &row, names_column, messages)?;
            if row.is_lone() && needs_answers {
                self.omissions.push(Problem::new("omitted.answerless", &[&name, &row.number]));
                continue;
            }
            let first = *first_rows.entry(messages.identity(&name)).or_insert(row.number);
            if first != row.number {
                self.omissions.push(Problem::new("omitted.repeat", &[&name, &row.number, &first]));
            } else if is_among(TOTALS, &name.to_lowercase()) {
                self.omissions.push(Problem::new("omitted.total", &[&name, &row.number]));
            } else {
                names.push(name);
                kept.push(row);
            }
        }
        if names.is_empty() {
            return Err(Problem::new("error.sheet.empty", &[]));
        }
        Ok((names, kept))
    }
}
