//! Games of the player's own, in words.

use crate::{
    games::solitaire::described::{BadChange, Choices, Description, Rule},
    midend::words::{fill, plural, t},
};

/// One rule's value in a few words, as in "7 columns".
fn change(rule: Rule, value: &str) -> String {
    let number: u32 = value.parse().unwrap_or(0);
    match (rule, value) {
        (Rule::Columns, _) => fill("{0} columns", &[&number]),
        (Rule::Cells, "0") => t("no cells").into(),
        (Rule::Cells, _) => plural(number, "1 cell", "{0} cells"),
        (Rule::Suits, _) => plural(number, "1 suit", "{0} suits"),
        (Rule::Build, "alternate") => t("red on black").into(),
        (Rule::Build, "suit") => t("built in suit").into(),
        (Rule::Build, _) => t("any suit builds").into(),
        (Rule::Spaces, "any") => t("any card in a gap").into(),
        (Rule::Spaces, "kings") => t("kings in gaps").into(),
        (Rule::Spaces, _) => t("gaps stay empty").into(),
        (Rule::Draw, _) => fill("draw {0}", &[&number]),
        (Rule::Passes, "unlimited") => t("no limit to the passes").into(),
        (Rule::Passes, _) => plural(number, "1 pass", "{0} passes"),
        (Rule::Wraps, "yes") => t("king and ace meet").into(),
        (Rule::Wraps, _) => t("king and ace do not meet").into(),
    }
}

/// How a game differs from the usual one, as in "7 columns, 2 cells".
pub fn changes(usual: &Description, game: &Description) -> String {
    let changes = Choices::of(game).changes(usual).map(|(rule, value)| change(rule, value));
    changes.collect::<Vec<String>>().join(", ")
}

/// Why changes were refused, to follow a colon.
pub fn cause(usual: &Description, change: &BadChange) -> String {
    match change {
        BadChange::NoSuchRule(name) => {
            let rules = Rule::ALL.into_iter().filter(|rule| !rule.values(usual).is_empty());
            let rules = rules.map(Rule::name).collect::<Vec<&str>>().join(", ");
            fill("{0} has no rule “{1}” to change, only: {2}", &[&t(usual.name), name, &rules])
        }
        BadChange::NoSuchValue(rule, values) => {
            fill("“{0}” must be one of: {1}", &[&rule.name(), &values.join(", ")])
        }
        BadChange::Twice(rule) => fill("“{0}” is given twice", &[&rule.name()]),
        BadChange::TooFewCards { needed, held } => {
            fill("so many columns need {0} cards, and there are only {1}", &[needed, held])
        }
    }
}
