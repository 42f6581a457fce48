//! Columns as questions and facts.

use std::collections::HashSet;

use super::{
    Reading, Role,
    answers::Meanings,
    cells::Line,
    column::Column,
    marks::{Mark, is_among, plain},
};
use crate::games::animals::{
    Answer, Messages, Problem, folded, owl::Fact, progress::Stage, splitting::Table,
};

/// A column of values gives a yes and many noes for each cell. Past so many, the noes are left
/// unsaid, which keeps the work in proportion to the file.
const MOST_IMPLIED_NOES: usize = 2_000_000;
/// Marks that need no remark.
const USUAL: &str = "yes sí no y n true false 1 0";
/// Of the cells that are neither yes nor no, so many are named.
const STRAYS_NAMED: usize = 10;

impl Reading {
    /// Gives each column its role, and says why any is left out. `chosen` are the player's.
    pub(super) fn give_roles(
        &mut self,
        columns: &[Column],
        chosen: &[Option<Role>],
        names_column: usize,
        animals: usize,
    ) {
        // “Legs?” does not repeat a count of “Legs”.
        let mut topics: HashSet<(String, bool)> = HashSet::new();
        for column in columns.iter().filter(|it| it.index != names_column) {
            let (report, title) = (&mut self.columns[column.index], &column.title);
            let role =
                chosen[column.index].unwrap_or_else(|| column.guess_role(names_column, animals));
            let omission = if column.cells.is_empty() && title.is_empty() {
                continue;
            } else if column.cells.is_empty() {
                Problem::new("omitted.blank", &[title])
            } else if title.is_empty() {
                Problem::new("omitted.untitled", &[&report.letters])
            } else if column.has_too_many_values() {
                Problem::new("omitted.column", &[title])
            } else if chosen[column.index] == Some(Role::LeftOut) {
                Problem::new("omitted.unwanted", &[title])
            } else if role == Role::LeftOut {
                Problem::new("omitted.aside", &[title])
            } else if !topics.insert((folded(column.topic()), role == Role::YesOrNo)) {
                Problem::new("omitted.again", &[&report.letters, title])
            } else {
                report.role = role;
                continue;
            };
            self.omissions.push(omission);
        }
    }

    /// Adds the questions of the columns that are asked about, and every animal's answers.
    pub(super) fn ask(
        &mut self,
        table: &mut Table,
        columns: &[Column],
        (header, rows): (&Line, &[Line]),
        flipped: &[usize],
        messages: &Messages,
    ) -> Result<(), Problem> {
        let in_role =
            |role: Role| columns.iter().filter(|it| self.columns[it.index].role == role).collect();
        let (answered, valued): (Vec<&Column>, Vec<&Column>) =
            (in_role(Role::YesOrNo), in_role(Role::Values));
        check_marks_were_kept(&answered)?;
        let says_noes = valued.iter().map(|it| it.cells.len() * it.values.len()).sum::<usize>()
            <= MOST_IMPLIED_NOES;
        table.facts = rows.iter().map(|_| Vec::with_capacity(answered.len())).collect();
        let mut all_meanings = Meanings::of_all(&answered).into_iter();
        let mut strays: Vec<(&Line, &Column)> = Vec::new();
        for column in columns {
            self.progress.tell(Stage::Facts, column.index, columns.len());
            let role = self.columns[column.index].role;
            let questions = if role == Role::Values {
                add_values(table, column, says_noes, messages)
            } else if role == Role::YesOrNo
                && let Some(mut meanings) = all_meanings.next()
            {
                if flipped.contains(&column.index) {
                    meanings.flip();
                }
                self.report_marks(column, &meanings, rows.len());
                let stray_rows = add_answers(table, column, &meanings);
                strays.extend(stray_rows.into_iter().map(|row| (&rows[row], column)));
                let is_question = column.title.ends_with(['?', '？', '؟']);
                vec![if is_question {
                    column.title.into()
                } else {
                    messages.fill("sheet.question", &[&column.title])
                }]
            } else {
                continue;
            };
            for question in questions {
                // A question opens as the table's language has it, and not as the game's does.
                let opening = if self.language == Some("es") { "¿" } else { "" };
                let question = format!("{opening}{}", question.trim_start_matches('¿'));
                table.questions.push(self.text_at(&question, header, column.index, messages)?);
            }
        }
        self.refuse_strays(&strays)
    }

    fn report_marks(&mut self, column: &Column, meanings: &Meanings, animals: usize) {
        let marks =
            Answer::BOTH.map(|it| meanings.example(column, column.cells.len() < animals, it));
        let is_usual = |mark: &str| is_among(USUAL, &plain(mark));
        let remark = match &marks {
            [Some(yes), Some(no)] if no.is_empty() => Some(Problem::new("chose.blank", &[yes])),
            [Some(yes), Some(no)] if !is_usual(yes) || !is_usual(no) => {
                Some(Problem::new("chose.marks", &[yes, no]))
            }
            _ => None,
        };
        if let Some(remark) = remark.filter(|it| !self.remarks.contains(it)) {
            self.remarks.push(remark);
        }
        self.columns[column.index].marks = marks;
    }

    fn refuse_strays(&mut self, strays: &[(&Line, &Column)]) -> Result<(), Problem> {
        let Some((&(row, column), others)) = strays.split_first() else { return Ok(()) };
        let mut addresses: Vec<String> = Vec::new();
        for (row, column) in others.iter().take(STRAYS_NAMED - 1) {
            let (number, letters) = self.place(row, column.index);
            addresses.push(format!("{letters}{number}"));
        }
        if others.len() > addresses.len() {
            addresses.push("…".into());
        }
        if !others.is_empty() {
            self.further = Some(Problem::new("error.sheet.strays", &[&addresses.join(", ")]));
        }
        let (number, letters) = self.place(row, column.index);
        let cell: String = row.cell(column.index).chars().take(40).collect();
        Err(Problem::new("error.sheet.stray", &[&number, &letters, &column.title, &cell]))
    }
}

/// Excel's plain "CSV" writes `?` for each tick, cross or emoji.
fn check_marks_were_kept(answered: &[&Column]) -> Result<(), Problem> {
    let is_lost = |typed: &str| typed.bytes().all(|byte| byte == b'?');
    let mut values = answered.iter().flat_map(|column| &column.values);
    if !answered.is_empty() && values.all(|value| is_lost(value.typed)) {
        return Err(Problem::new("error.sheet.lost", &[]));
    }
    Ok(())
}

/// Gives the first few rows whose cell is neither yes nor no.
fn add_answers(table: &mut Table, column: &Column, meanings: &Meanings) -> Vec<usize> {
    let (question, mut cells) = (table.questions.len() as u32, column.cells.iter().peekable());
    let mut strays: Vec<usize> = Vec::new();
    for (row, facts) in table.facts.iter_mut().enumerate() {
        let fact = match cells.next_if(|cell| cell.0 as usize == row) {
            Some(&(_, value)) => meanings.of_values[usize::from(value)],
            None => Some(meanings.of_blank),
        };
        match fact {
            Some(fact) => facts.push((question, fact)),
            None if strays.len() <= STRAYS_NAMED => strays.push(row),
            None => {}
        }
    }
    strays
}

/// Gives the questions: one for each value, but for a dash, which says that none is true.
fn add_values(
    table: &mut Table,
    column: &Column,
    says_noes: bool,
    messages: &Messages,
) -> Vec<String> {
    let is_dash = |mark: Mark, typed: &str| {
        mark == Mark::Fact(Fact::NO) && !typed.contains(char::is_alphanumeric)
    };
    let asked: Vec<_> =
        column.firm_values().filter(|(it, _)| !is_dash(it.mark, it.typed)).collect();
    for &(row, own) in &column.cells {
        let otherwise = column.values[usize::from(own)].vague().unwrap_or(Fact::NO);
        for (question, &(_, value)) in (table.questions.len() as u32..).zip(&asked) {
            if value == own {
                table.facts[row as usize].push((question, Fact::YES));
            } else if says_noes {
                table.facts[row as usize].push((question, otherwise));
            }
        }
    }
    asked
        .iter()
        .map(|(value, _)| messages.fill("sheet.value", &[&column.topic(), &value.typed]))
        .collect()
}
