//! Finds the table in a file as spreadsheets really save them.

use csv::{ReaderBuilder, StringRecord};

use super::marks::Vocabulary;
use crate::games::animals::{MAX_ANIMALS, Problem, Progress, progress::Stage};

const MAX_COLUMNS: usize = 256;
/// The rows in which the separator and the header are looked for.
const SAMPLE_ROWS: usize = 30;
const SEPARATORS: [u8; 4] = *b"|,;\t";
/// A line with more is refused before it is parsed, which takes many bytes for each.
const MOST_SEPARATORS: usize = 50_000;

/// A row that is not empty, with its number in the spreadsheet.
pub(super) struct Line {
    pub(super) number: usize,
    pub(super) cells: StringRecord,
}

impl Line {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default().trim()
    }

    /// Each cell that is not blank, with its column.
    pub(super) fn contents(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(str::trim).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    /// Its first byte in the file.
    fn start(&self) -> usize {
        self.cells.position().map_or(0, |position| position.byte() as usize)
    }

    fn filled(&self) -> usize {
        self.contents().count()
    }

    fn is_blank(&self) -> bool {
        self.contents().next().is_none()
    }

    /// Whether it has no more than one cell.
    pub(super) fn is_lone(&self) -> bool {
        self.contents().nth(1).is_none()
    }
}

fn lines(text: &str, separator: u8) -> impl Iterator<Item = Line> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator);
    let mut blank_lines = 0;
    let records = builder.from_reader(text.as_bytes()).into_records().flatten().zip(1_usize..);
    let numbered = records.map(move |(cells, count)| {
        // The reader skips blank lines, but a spreadsheet numbers them.
        let line = Line { number: count, cells };
        let start = line.start();
        let gap = text.bytes().skip(start).take_while(|byte| matches!(byte, b'\r' | b'\n'));
        let half_read = start > 0 && text.as_bytes().get(start - 1..=start) == Some(b"\r\n");
        blank_lines += gap.filter(|&byte| byte == b'\n').count() - usize::from(half_read);
        Line { number: count + blank_lines, ..line }
    });
    numbered.filter(|line| !line.is_blank())
}

/// The header, and the rows below it.
pub(super) fn read_table(
    text: &str,
    words: &Vocabulary,
    progress: Progress,
) -> Result<(Line, Vec<Line>), Problem> {
    let separators = |line: &str| line.bytes().filter(|byte| SEPARATORS.contains(byte)).count();
    if text.split(['\n', '\r']).any(|line| separators(line) > MOST_SEPARATORS) {
        return Err(Problem::new("error.sheet.columns", &[&MAX_COLUMNS]));
    }
    let usual_width = |separator: u8| {
        let sample = lines(text, separator).take(SAMPLE_ROWS);
        let mut widths: Vec<usize> = sample.map(|line| line.filled()).collect();
        widths.sort_unstable();
        let tabular = &widths[widths.partition_point(|&width| width < 2)..];
        (tabular.len(), tabular.get(tabular.len() / 2).copied().unwrap_or(0))
    };
    let candidates = SEPARATORS.map(|separator| (usual_width(separator), separator));
    let ((_, width), separator) = (candidates.into_iter())
        .max_by_key(|&((rows, width), _)| (rows > 1, rows * width))
        .unwrap_or_default();

    let mut rows: Vec<Line> = Vec::new();
    for line in lines(text, separator).take(SAMPLE_ROWS + MAX_ANIMALS + 1) {
        progress.tell(Stage::Rows, line.start(), text.len());
        rows.push(line);
    }
    // A title fills fewer cells than the header, which may leave its own first cell blank.
    let is_full =
        |line: &Line| line.filled() + usize::from(line.cell(0).is_empty()) >= width.max(2);
    let holds_answers = |line: &Line| {
        let answers = line.contents().filter(|&(column, cell)| column > 0 && words.is_answer(cell));
        let asks = line
            .contents()
            .any(|(_, cell)| cell.len() > 3 && cell.ends_with('?') && !words.is_answer(cell));
        answers.count() * 2 + usize::from(!asks) >= line.filled()
    };
    let no_table = || Problem::new("error.sheet.empty", &[]);
    let full = rows.iter().take(SAMPLE_ROWS).position(is_full).ok_or_else(no_table)?;
    let header = match &rows[..=full] {
        [.., line] if !holds_answers(line) => full,
        // The header may lack the heading of a column.
        [.., above, _] if !holds_answers(above) => full - 1,
        _ => return Err(Problem::new("error.sheet.header", &[&rows[full].number])),
    };
    let header = rows.drain(..=header).next_back().ok_or_else(no_table)?;
    let last = rows.last().ok_or_else(no_table)?;
    let runs_on = last.cells.iter().next_back().is_some_and(|cell| cell.contains(['\n', '\r']));
    if runs_on && text.matches('"').count() % 2 == 1 {
        return Err(Problem::new("error.sheet.quote", &[&last.number]));
    }
    if rows.len() > MAX_ANIMALS {
        return Err(Problem::new("error.animals", &[&MAX_ANIMALS]));
    }
    Ok((header, rows))
}

pub(super) fn width(header: &Line, rows: &[Line]) -> Result<usize, Problem> {
    match rows.iter().map(|row| row.cells.len()).fold(header.cells.len(), usize::max) {
        width @ ..=MAX_COLUMNS => Ok(width),
        _ => Err(Problem::new("error.sheet.columns", &[&MAX_COLUMNS])),
    }
}

/// The same table with its rows as columns.
pub(super) fn turned(header: &Line, rows: &[Line], width: usize) -> (Line, Vec<Line>) {
    let line = |column: usize| Line {
        number: column + 1,
        cells: [header].into_iter().chain(rows).map(|row| row.cell(column)).collect(),
    };
    (line(0), (1..width).map(line).filter(|line| !line.is_blank()).collect())
}

/// Whether more than half of the cells pass the test.
pub(super) fn most<'a>(cells: impl Iterator<Item = &'a str>, test: impl Fn(&str) -> bool) -> bool {
    cells.map(|cell| if test(cell) { 1 } else { -1 }).sum::<i32>() > 0
}

/// A, B, … Z, AA, as a spreadsheet heads its columns.
pub(super) fn column_letters(index: usize) -> String {
    let letter = |n: usize| char::from(b'A' + (n % 26) as u8);
    (index / 26).checked_sub(1).map(letter).into_iter().chain([letter(index)]).collect()
}
