//! Pairs of marks that are in no list, such as S and N, or a paw and a feather.

use super::{
    column::Column,
    headings::{CHOICES, CLOSED_QUESTIONS, OPEN_QUESTIONS},
    marks::Mark,
};
use crate::games::animals::owl::Fact;

/// In characters. Longer words that columns share are their values, as "big" and "small" are.
const LONGEST_MARK: usize = 3;

/// The two marks that most of a table is written in.
#[derive(Clone, PartialEq)]
struct Pair {
    /// The yes comes first.
    marks: [String; 2],
    /// Both are letters, and we know one of them.
    is_sure: bool,
}

impl Pair {
    fn of(column: &Column) -> Option<Self> {
        let mut values: Vec<_> = column.firm_values().map(|(value, _)| value).collect();
        let order = [Mark::Fact(Fact::YES), Mark::Other, Mark::Cross];
        values.sort_by_key(|value| order.iter().position(|&it| it == value.mark).unwrap_or(3));
        let [yes, no] = values[..] else { return None };
        let longest = yes.plain.chars().count().max(no.plain.chars().count());
        let is_sure = longest == 1 && values.iter().any(|it| matches!(it.mark, Mark::Fact(_)));
        let is_new = column.has(Mark::Other) && !yes.is_number() && !no.is_number();
        (is_new && longest <= LONGEST_MARK)
            .then(|| Self { marks: [yes.plain.clone(), no.plain.clone()], is_sure })
    }

    /// Whether the column holds no other firm marks.
    fn fills(&self, column: &Column) -> bool {
        column.firm_values().next().is_some()
            && column.firm_values().all(|(value, _)| self.marks.contains(&value.plain))
    }

    fn shared_by(columns: &[Column]) -> Option<Self> {
        let used = columns.iter().filter(|it| it.is_telling()).count();
        let is_shared = |pair: &Self| {
            let filled = columns.iter().filter(|it| pair.fills(it)).count();
            (filled > 1 && filled * 2 >= used) || (pair.is_sure && filled == used)
        };
        columns.iter().filter_map(Self::of).find(is_shared)
    }
}

/// Whether a column answers a yes-or-no question with one or two marks that mean nothing to us.
fn has_own_marks(column: &Column) -> bool {
    let marks = || column.firm_values().map(|(value, _)| value);
    let are_short = marks().all(|it| it.plain.chars().count() <= LONGEST_MARK);
    let is_closed = column.is_question()
        && !column.heading_has(CHOICES)
        && (column.opens_with(CLOSED_QUESTIONS)
            || (are_short && !column.opens_with(OPEN_QUESTIONS)));
    // A lone mark is an answer only against blanks.
    (marks().count() == 2 || (marks().count() == 1 && column.has_blanks()))
        && marks().all(|it| it.mark == Mark::Other && !it.is_number())
        && (is_closed || marks().all(|it| it.is_symbol()))
}

/// Makes a yes and a no of each such pair. Where nothing tells which is which, the mark that the
/// table shows first is taken for yes.
pub(super) fn learn(columns: &mut [Column]) {
    let shared = Pair::shared_by(columns);
    let mut yeses: Vec<String> = Vec::new();
    for column in columns {
        let (yes, is_sure) = match &shared {
            Some(pair) if pair.fills(column) => (pair.marks[0].clone(), pair.is_sure),
            _ if has_own_marks(column) => {
                let marks = || column.firm_values().map(|(value, _)| &value.plain);
                let yes = yeses.iter().find(|&yes| marks().any(|mark| mark == yes));
                (yes.or(marks().next()).cloned().unwrap_or_default(), false)
            }
            _ => continue,
        };
        for value in column.values.iter_mut().filter(|it| it.vague().is_none()) {
            value.mark = Mark::Fact(if value.plain == yes { Fact::YES } else { Fact::NO });
        }
        column.is_guessed = !is_sure;
        yeses.push(yes);
    }
}
