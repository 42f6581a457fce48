//! Columns as questions and facts.

use std::collections::HashSet;

use super::{
    Choices, Reading, Role, Stage,
    cells::Line,
    column::{Column, Value},
    marks::{HEAVY_CROSSES, Mark, is_among, plain},
};
use crate::games::animals::{Messages, Problem, Text, folded, owl::Fact, splitting::Table};

/// A column of values gives a yes and many noes for each cell. Past so many, the noes are left
/// unsaid, which keeps the work in proportion to the file.
const MOST_IMPLIED_NOES: usize = 2_000_000;
/// Marks that need no remark.
const USUAL: &str = "yes sí no y n true false 1 0";
/// Of the cells that are neither yes nor no, so many are named.
const STRAYS_NAMED: usize = 10;

/// A heading, and whether it is answered by yes or no: “Legs?” does not repeat a count of “Legs”.
type Topic = (String, bool);

/// What the whole table does, which decides what a cross and a blank mean.
#[derive(Clone, Copy)]
struct Habits {
    cross: Fact,
    blank: Fact,
    /// Its only marks are crosses that would say no beside a tick.
    is_flipped: bool,
}

impl Habits {
    fn of(columns: &[Column]) -> Self {
        let any =
            |test: &dyn Fn(&Column) -> bool| columns.iter().any(|it| it.is_yes_or_no() && test(it));
        let is_cross_no = any(&|it| it.has(Mark::Cross) && it.has(Mark::Fact(Fact::YES)));
        let has_noes = is_cross_no || any(&|it| it.has(Mark::Fact(Fact::NO)));
        let has_yeses = any(&|it| it.may_say_yes());
        let has_others =
            any(&|it| it.firm_values().any(|(it, _)| !is_among(HEAVY_CROSSES, &it.plain)));
        Self {
            cross: if is_cross_no { Fact::NO } else { Fact::YES },
            blank: match (has_yeses, has_noes) {
                (true, true) => Fact::UNKNOWN,
                (false, true) => Fact::YES,
                (_, false) => Fact::NO,
            },
            is_flipped: has_noes && !has_others,
        }
    }
}

impl Reading {
    pub(super) fn table(
        &mut self,
        names: Vec<Text>,
        columns: &[Column],
        (header, rows): (&Line, &[Line]),
        choices: &Choices,
        messages: &Messages,
    ) -> Result<Table, Problem> {
        let least = columns.iter().filter(|it| it.is_yes_or_no() && !it.values.is_empty()).count();
        let facts = names.iter().map(|_| Vec::with_capacity(least)).collect();
        let progress = self.progress;
        let mut table = Table { facts, names, questions: Vec::new(), progress };
        let habits = Habits::of(columns);
        let implied = |it: &Column| {
            it.cells
                .as_ref()
                .filter(|_| !it.is_yes_or_no())
                .map_or(0, |cells| cells.len() * it.values.len())
        };
        let says_noes = columns.iter().map(implied).sum::<usize>() <= MOST_IMPLIED_NOES;
        let mut topics: HashSet<Topic> = HashSet::new();
        let has_enough = columns.iter().any(Column::is_telling);
        let mut strays: Vec<(&Line, &Column)> = Vec::new();
        for column in columns {
            progress.tell(Stage::Facts, column.index, columns.len());
            let objection =
                match (column.is_aside(has_enough), choices.toggled.contains(&column.index)) {
                    (true, false) => Some("omitted.aside"),
                    (false, true) => Some("omitted.unwanted"),
                    _ => None,
                };
            let Some(cells) = self.usable_cells(column, objection, &mut topics) else { continue };
            let first = table.questions.len() as u32;
            let wordings = if column.is_yes_or_no() {
                let (meanings, blank) = self.meanings(column, habits, choices);
                let mut cells = cells.iter().peekable();
                for ((facts, line), row) in table.facts.iter_mut().zip(rows).zip(0..) {
                    let cell = cells.next_if(|it| it.0 == row);
                    match cell.map_or(Some(blank), |it| meanings[usize::from(it.1)]) {
                        Some(fact) => facts.push((first, fact)),
                        None if strays.len() <= STRAYS_NAMED => strays.push((line, column)),
                        None => {}
                    }
                }
                vec![column.question(messages)]
            } else {
                self.columns[column.index].role = Role::Values;
                let asked: Vec<u8> = column.asked_values().map(|(_, number)| number).collect();
                for &(row, value) in cells {
                    let otherwise = column.values[usize::from(value)].vague().unwrap_or(Fact::NO);
                    let fact = |&it: &u8| if it == value { Fact::YES } else { otherwise };
                    let facts = (first..).zip(asked.iter().map(fact));
                    table.facts[row as usize]
                        .extend(facts.filter(|it| says_noes || it.1 == Fact::YES));
                }
                column.value_questions(messages)
            };
            for wording in wordings {
                let is_english = self.language == Some("en");
                let wording = wording.strip_prefix('¿').filter(|_| is_english).unwrap_or(&wording);
                table.questions.push(self.text_at(wording, header, column.index, messages)?);
            }
        }
        self.refuse_strays(&strays).map(|()| table)
    }

    fn refuse_strays(&mut self, strays: &[(&Line, &Column)]) -> Result<(), Problem> {
        let Some((&(row, column), others)) = strays.split_first() else { return Ok(()) };
        let address = |(&(row, column), count): (&(&Line, &Column), usize)| {
            let (number, letters) = self.place(row, column.index);
            if count < STRAYS_NAMED { format!("{letters}{number}") } else { "…".into() }
        };
        let others: Vec<String> = others.iter().zip(1..).map(address).collect();
        self.further =
            (!others.is_empty()).then(|| Problem::new("error.sheet.strays", &[&others.join(", ")]));
        let (number, letters) = self.place(row, column.index);
        let cell: String = row.cell(column.index).chars().take(40).collect();
        Err(Problem::new("error.sheet.stray", &[&number, &letters, &column.title, &cell]))
    }

    /// `objection` is the key of a reason to leave it out. `topics` are those of the columns that
    /// have been used.
    fn usable_cells<'a>(
        &mut self,
        column: &'a Column,
        objection: Option<&'static str>,
        topics: &mut HashSet<Topic>,
    ) -> Option<&'a [(u32, u8)]> {
        let topic: Topic = (folded(column.topic()), column.is_yes_or_no());
        let (report, title) = (&mut self.columns[column.index], &column.title);
        let omission = match (column.cells.as_deref(), objection) {
            (Some([]), _) if title.is_empty() => return None,
            (Some([]), _) => Problem::new("omitted.blank", &[title]),
            _ if title.is_empty() => Problem::new("omitted.untitled", &[&report.letters]),
            _ if topics.contains(&topic) => {
                Problem::new("omitted.again", &[&report.letters, title])
            }
            (None, _) => Problem::new("omitted.column", &[title]),
            (_, Some(key)) => {
                report.role = Role::LeftOut;
                Problem::new(key, &[title])
            }
            (cells, None) => {
                topics.insert(topic);
                return cells;
            }
        };
        self.omissions.push(omission);
        None
    }

    /// What each of a column's values means, if anything, and what a blank does.
    fn meanings(
        &mut self,
        column: &Column,
        habits: Habits,
        choices: &Choices,
    ) -> (Vec<Option<Fact>>, Fact) {
        let is_flipped = habits.is_flipped != choices.flipped.contains(&column.index);
        let flipped = |fact: Fact| {
            fact.answer().filter(|_| is_flipped).map_or(fact, |answer| Fact::firm(answer.other()))
        };
        let meaning = |value: &Value| match value.mark {
            Mark::Fact(fact) => Some(flipped(fact)),
            Mark::Cross => Some(flipped(habits.cross)),
            Mark::Other => None,
        };
        let blank = flipped(habits.blank);
        let [yes, no] = [Fact::YES, Fact::NO].map(|fact| {
            let value = column.values.iter().find(|it| meaning(it) == Some(fact));
            let typed = value.map(|it| it.typed);
            typed.or((blank == fact && column.has_blanks()).then_some("")).map(str::to_owned)
        });
        if let (Some(yes), Some(no)) = (&yes, &no) {
            self.remark_on(column, yes, no);
        }
        self.columns[column.index].role = Role::YesOrNo(yes, no);
        (column.values.iter().map(meaning).collect(), blank)
    }

    fn remark_on(&mut self, column: &Column, yes: &str, no: &str) {
        let is_usual = |mark: &str| is_among(USUAL, &plain(mark));
        let (list, remark) = match (yes, no) {
            ("", _) => (&mut self.doubts, Problem::new("doubt.blank", &[&no])),
            (_, "") => (&mut self.remarks, Problem::new("chose.blank", &[&yes])),
            _ if column.is_guessed => {
                (&mut self.doubts, Problem::new("doubt.marks", &[&column.title, &yes, &no]))
            }
            _ if is_usual(yes) && is_usual(no) => return,
            _ => (&mut self.remarks, Problem::new("chose.marks", &[&yes, &no])),
        };
        if !list.contains(&remark) {
            list.push(remark);
        }
    }
}
