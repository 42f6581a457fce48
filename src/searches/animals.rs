//! Reading a table can take seconds, so a worker does it, and the page carries no CSV reader.

use serde::{Deserialize, Serialize};

use crate::{
    games::animals::{Choices, ColumnReport, Messages, Problem, Progress, Reading, Text},
    midend::{
        Save,
        thinking::{PROGRESS, Search, Steps},
        words,
    },
    saves::animals::NamedTree,
};

const NAMES_SHOWN: usize = 24;
const QUESTIONS_SHOWN: usize = 3;
const OMISSIONS_SHOWN: usize = 1_000;

/// What a file, pasted cells or a link would give.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Appraise {
    pub text: String,
    pub name: String,
    pub choices: Choices,
    /// The messages, if they are not the English ones.
    pub properties: Option<String>,
    /// The same for the page's sentences, which say how a file is damaged.
    pub catalogue: Option<String>,
}

/// All of it is in words.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    /// The tree as it is saved, or nothing if it is refused.
    pub file: String,
    /// What it holds, or why it is refused.
    pub verdict: String,
    /// What was only guessed.
    pub doubt: Option<String>,
    /// Its first names and questions, and what was chosen.
    pub lines: Vec<String>,
    pub omitted: usize,
    pub omissions: String,
    pub is_turned: bool,
    pub columns: Vec<ColumnReport>,
}

impl Appraise {
    fn preview(&self) -> Preview {
        let _ = self.catalogue.as_deref().map(words::install);
        let messages = &self
            .properties
            .as_deref()
            .and_then(|it| Messages::parse(it).ok())
            .unwrap_or_default()
            .isolating();
        let mut reading =
            Reading { progress: Progress(PROGRESS.get().copied()), ..Reading::default() };
        let imported =
            NamedTree::import(&self.text, &self.name, &self.choices, &mut reading, messages);
        let imported = imported.map_err(|problem| reading.explain(&problem, messages));
        let Reading { turned, columns, remarks, doubt, omissions, .. } = reading;
        let preview = Preview { is_turned: turned.is_some(), columns, ..Preview::default() };
        let (named, lookalikes) = match imported {
            Ok(imported) => imported,
            Err(verdict) => return Preview { verdict, ..preview },
        };
        let (known, in_words) = (&named.knowledge, |it: &Problem| it.in_words(messages));
        let rows = known.tree().outline(|_, depth| depth < QUESTIONS_SHOWN);
        let mut asked: Vec<&str> = Vec::new();
        for (_, node) in
            rows.iter().filter(|row| row.open).filter_map(|row| known.tree().at(row.branch))
        {
            asked.extend(
                Some(&**node.text())
                    .filter(|it| !asked.contains(it) && asked.len() < QUESTIONS_SHOWN),
            );
        }
        let mut lines = vec![some_of(known.names())];
        lines
            .extend((!asked.is_empty()).then(|| messages.fill("import.asks", &[&asked.join(" ")])));
        lines.extend(remarks.iter().map(in_words));
        match some_of(known.lookalikes()) {
            none if none.is_empty() => lines.extend(lookalikes.last().map(in_words)),
            names => lines.push(messages.fill("import.lookalikes", &[&names])),
        }
        Preview {
            file: named.write(),
            verdict: messages
                .fill("import.holds", &[&named.name, &messages.count(known.animal_count())]),
            doubt: doubt.as_ref().map(in_words),
            lines,
            omitted: omissions.len(),
            omissions: omissions
                .iter()
                .take(OMISSIONS_SHOWN)
                .map(in_words)
                .collect::<Vec<String>>()
                .join("\n"),
            ..preview
        }
    }
}

fn some_of<'a>(mut names: impl Iterator<Item = &'a Text>) -> String {
    let mut shown: Vec<&str> = names.by_ref().take(NAMES_SHOWN).map(|name| &**name).collect();
    shown.extend(names.next().map(|_| "…"));
    shown.join(", ")
}

impl Search for Appraise {
    const NAME: &str = "animals-import";
    const IS_IMPORT: bool = true;
    type Answer = Preview;

    fn begin(self) -> Option<Steps<Preview>> {
        Some(Box::new(move || Some(self.preview())))
    }
}
