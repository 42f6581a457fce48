//! Finds the table in a file as spreadsheets really save them.

use csv::{ReaderBuilder, StringRecord};

use super::{MAX_ANIMALS, Messages, Problem, owl::Fact};

/// The rows in which the separator and the header are looked for.
const SAMPLE_ROWS: usize = 30;

/// A row that is not empty, with its number in the spreadsheet.
pub(super) struct Line {
    pub(super) number: usize,
    pub(super) cells: StringRecord,
}

impl Line {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default().trim()
    }

    pub(super) fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.trim().is_empty()).count()
    }
}

fn lines(text: &str, separator: u8) -> impl Iterator<Item = Line> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator);
    let mut blank_lines = 0;
    let records = builder.from_reader(text.as_bytes()).into_records().flatten().zip(1_usize..);
    let numbered = records.map(move |(cells, count)| {
        // The reader skips blank lines, but a spreadsheet numbers them.
        let start = cells.position().map_or(0, |position| position.byte() as usize);
        let gap = text.bytes().skip(start).take_while(|byte| matches!(byte, b'\r' | b'\n'));
        let half_read = start > 0 && text.as_bytes().get(start - 1..=start) == Some(b"\r\n");
        blank_lines += gap.filter(|&byte| byte == b'\n').count() - usize::from(half_read);
        Line { number: count + blank_lines, cells }
    });
    numbered.filter(|line| line.filled() > 0)
}

/// The header, and the rows below it.
pub(super) fn read_table(text: &str, messages: &Messages) -> Result<(Line, Vec<Line>), Problem> {
    let usual_width = |separator: u8| {
        let sample = lines(text, separator).take(SAMPLE_ROWS);
        let mut widths: Vec<usize> = sample.map(|line| line.filled()).collect();
        widths.sort_unstable();
        let tabular = &widths[widths.partition_point(|&width| width < 2)..];
        (tabular.len(), tabular.get(tabular.len() / 2).copied().unwrap_or(0))
    };
    let candidates = b"|,;\t".map(|separator| (usual_width(separator), separator));
    let ((_, width), separator) = (candidates.into_iter())
        .max_by_key(|&((rows, width), _)| (rows > 1, rows * width))
        .unwrap_or_default();

    let mut rows: Vec<Line> = lines(text, separator).take(SAMPLE_ROWS + MAX_ANIMALS + 1).collect();
    // A title fills fewer cells than the header, which may leave its own first cell blank.
    let is_full =
        |line: &Line| line.filled() + usize::from(line.cell(0).is_empty()) >= width.max(2);
    let holds_answers = |line: &Line| {
        line.cells.iter().filter(|cell| truth(cell.trim(), messages).is_some()).count() * 2 + 1
            >= line.filled()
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
    if runs_on && !text.trim_end().ends_with('"') {
        return Err(Problem::new("error.sheet.quote", &[&last.number]));
    }
    if rows.len() > MAX_ANIMALS {
        return Err(Problem::new("error.animals", &[&MAX_ANIMALS]));
    }
    Ok((header, rows))
}

pub(super) fn truth(cell: &str, messages: &Messages) -> Option<Fact> {
    let is_among = |words: &str| words.split(' ').any(|word| word.eq_ignore_ascii_case(cell));
    let is_own = |key: &str| !cell.is_empty() && is_among(messages.get(key));
    [
        ("1 y yes true", "sheet.yes", Fact::YES),
        ("0 n no false", "sheet.no", Fact::NO),
        ("varies", "sheet.varies", Fact::VARIES),
    ]
    .into_iter()
    .find(|(words, key, _)| is_among(words) || is_own(key))
    .map(|(.., truth)| truth)
}
