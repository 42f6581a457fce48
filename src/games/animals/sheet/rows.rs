//! Which way a table lies, and which of its rows are animals.

use std::collections::HashMap;

use super::{
    Reading,
    cells::{Line, most},
    column::SAMPLE_ROWS,
    headings::{ANIMALS, FEATURES, GROUPS, NAMES, TOTALS, asks, has_word},
    marks::{Mark, Vocabulary, is_among, plain},
};
use crate::games::animals::{Messages, Problem, Text, owl::Fact};

/// So many names are looked up among the animals that the game knows.
const LOOKED_UP: usize = 20;

/// Of the first few names, how many in a hundred are known animals.
pub(super) fn known_share<'a>(names: impl Iterator<Item = &'a str>, messages: &Messages) -> usize {
    let known: Vec<bool> = names.take(LOOKED_UP).map(|it| !messages.emoji(it).is_empty()).collect();
    100 * known.iter().filter(|&&is_known| is_known).count() / known.len().max(1)
}

/// Whether the animals stand across the top, and the questions down the side.
pub(super) fn looks_turned(header: &Line, rows: &[Line], messages: &Messages) -> bool {
    let side = || rows.iter().map(|row| row.cell(0));
    let top = || header.contents().filter(|&(column, _)| column > 0).map(|(_, cell)| cell);
    let (across, down) = (known_share(top(), messages), known_share(side(), messages));
    let is_asked_down = most(side().take(SAMPLE_ROWS), asks);
    let is_called_so = is_among(FEATURES, &header.cell(0).to_lowercase()) && down < 33;
    // "Bird" and "Fly" may be questions about the animals that the corner announces.
    let is_announced = [ANIMALS, NAMES].iter().any(|list| has_word(header.cell(0), list));
    let has_animals_across = across > 50 && across > 2 * down && !is_announced;
    let is_asked_across = header.cell(1).ends_with('?') || most(top(), asks);
    (is_asked_down || is_called_so || has_animals_across) && !is_asked_across
}

/// Whether a name, standing alone in its row, might only say what the rows below it are.
fn is_caption(name: &str) -> bool {
    let is_shouted = name != name.to_lowercase() && name == name.to_uppercase();
    is_shouted || name.contains([':', '=']) || is_among(GROUPS, &name.to_lowercase())
}

/// Whether a row counts the yeses above it, whatever it is called.
fn is_tally(last: &Line, above: &[Line], words: &Vocabulary) -> bool {
    let count = |(column, cell): (usize, &str)| {
        let cells = || above.iter().map(|row| row.cell(column)).filter(|it| !it.is_empty());
        let yeses = || cells().filter(|it| !words.says_no(it)).count();
        cells().all(|it| words.is_answer(it)).then(|| (plain(cell).parse().ok(), yeses()))
    };
    let is_short = above.len() <= SAMPLE_ROWS;
    let counts: Vec<(Option<usize>, usize)> =
        last.contents().filter(|_| is_short).filter_map(count).collect();
    counts.len() > 1
        && counts.iter().all(|&(said, yeses)| said == Some(yeses))
        && counts.iter().any(|&(_, yeses)| yeses > 1)
}

impl Reading {
    /// The first row of each name.
    pub(super) fn distinct_animals(
        &mut self,
        rows: Vec<Line>,
        name_column: usize,
        words: &Vocabulary,
        messages: &Messages,
    ) -> Result<(Vec<Text>, Vec<Line>), Problem> {
        // Where only one mark is ever written, a row of blanks is a row of the other.
        let cells =
            rows.iter().take(SAMPLE_ROWS).flat_map(|row| row.cells.iter().skip(name_column + 1));
        let marks: Vec<Mark> = cells.map(|cell| words.mark(&plain(cell.trim()))).collect();
        let needs_answers = marks.contains(&Mark::Fact(Fact::NO))
            && marks.iter().any(|mark| mark.may_be_yes())
            || rows.iter().all(Line::is_lone);
        let mut answered = rows.iter().take(SAMPLE_ROWS).filter(|row| !row.is_lone());
        let do_captions_stand_out = !answered.any(|row| is_caption(row.cell(name_column)));
        let tally = rows.split_last().filter(|(last, above)| is_tally(last, above, words));
        let tally = tally.map(|(last, _)| last.number);
        let mut first_rows: HashMap<String, usize> = HashMap::new();
        let (mut names, mut kept): (Vec<Text>, Vec<Line>) = (Vec::new(), Vec::new());
        for row in rows {
            if row.cell(name_column).is_empty() {
                self.omissions.push(Problem::new("omitted.nameless", &[&row.number]));
                continue;
            }
            let name = self.text_at(row.cell(name_column), &row, name_column, messages)?;
            if row.is_lone() && (needs_answers || (do_captions_stand_out && is_caption(&name))) {
                self.omissions.push(Problem::new("omitted.answerless", &[&name, &row.number]));
                continue;
            }
            let first = *first_rows.entry(messages.identity(&name)).or_insert(row.number);
            if first != row.number {
                self.omissions.push(Problem::new("omitted.repeat", &[&name, &row.number, &first]));
            } else if tally == Some(row.number) || is_among(TOTALS, &name.to_lowercase()) {
                self.omissions.push(Problem::new("omitted.total", &[&name, &row.number]));
            } else {
                names.push(name);
                kept.push(row);
            }
        }
        if names.is_empty() {
            Err(Problem::new("error.sheet.empty", &[]))
        } else {
            Ok((names, kept))
        }
    }
}
