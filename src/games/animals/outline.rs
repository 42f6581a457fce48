//! A tree laid out for reading: as rows, by search, and as an identification key.

use std::{collections::HashMap, fmt::Write};

use super::{Answer, Branch, Messages, NodeId, Text, Tree, folded};

/// A branch that is in view. It may be empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    pub branch: Branch,
    pub depth: usize,
    /// Its line in a drawing where each question stands between its yes and its no side.
    pub line: usize,
    /// The index of its question's row.
    pub parent: Option<usize>,
    /// Whether it is a question whose sides are in view.
    pub open: bool,
}

impl Tree {
    /// The branches in reading order, going below only those questions that `is_open`, given
    /// each with its depth.
    pub fn outline(&self, is_open: impl Fn(NodeId, usize) -> bool) -> Vec<Row> {
        let mut rows: Vec<Row> = Vec::new();
        let mut waiting: Vec<(Branch, Option<usize>)> = vec![(Branch::Root, None)];
        let mut lines = 0..;
        while let Some((branch, parent)) = waiting.pop() {
            if let (Branch::Of(_, Answer::No), Some(parent)) = (branch, parent) {
                rows[parent].line = lines.next().unwrap_or_default();
            }
            let depth = parent.map_or(0, |parent| rows[parent].depth + 1);
            let opened = self.at(branch).filter(|(id, n)| !n.is_animal() && is_open(*id, depth));
            let mut row = Row { branch, depth, line: 0, parent, open: opened.is_some() };
            match opened {
                Some((id, _)) => waiting.extend(
                    [Answer::No, Answer::Yes].map(|side| (Branch::Of(id, side), Some(rows.len()))),
                ),
                None => row.line = lines.next().unwrap_or_default(),
            }
            rows.push(row);
        }
        rows
    }

    /// Where the nodes hang whose text holds these words, whatever their letter case and accents.
    pub fn search(&self, words: &str) -> Vec<Branch> {
        let words = folded(words.trim());
        let found = self.walk().filter(|(_, node)| folded(node.text()).contains(&words));
        found.take_while(|_| !words.is_empty()).map(|(_, node)| node.branch()).collect()
    }
}

/// Numbered questions as a field guide prints them: each answer gives a name or a number.
pub fn identification_key(tree: &Tree, messages: &Messages) -> String {
    key_with(tree, &[], messages)
}

/// The same, with each look-alike named at the end of the branch that it shares.
pub(super) fn key_with(tree: &Tree, lookalikes: &[(&Text, Branch)], messages: &Messages) -> String {
    let mut sharing: HashMap<Branch, Vec<&str>> = HashMap::new();
    for &(name, branch) in lookalikes {
        sharing.entry(branch).or_default().push(name);
    }
    let animals_at = |branch: Branch| {
        let mut names: Vec<&str> =
            tree.at(branch).map(|(_, leaf)| &**leaf.text()).into_iter().collect();
        names.extend(sharing.get(&branch).into_iter().flatten());
        match names[..] {
            [] => messages.get("tree.empty").to_owned(),
            [only] => only.to_owned(),
            _ => messages.fill("key.alike", &[&names.join(", ")]),
        }
    };
    let questions = || tree.walk().filter(|(_, node)| !node.is_animal()).zip(1_usize..);
    let mut numbers: Vec<usize> = vec![0; tree.nodes.len()];
    questions().for_each(|((id, _), number)| numbers[id.index()] = number);

    let mut key = String::new();
    for ((id, question), number) in questions() {
        let _ = writeln!(key, "{number}. {}", question.text());
        for answer in Answer::BOTH {
            let lead = match tree.at(Branch::Of(id, answer)) {
                Some((id, node)) if !node.is_animal() => {
                    messages.fill("key.go", &[&numbers[id.index()]])
                }
                _ => animals_at(Branch::Of(id, answer)),
            };
            let _ = writeln!(key, "\t{}: {lead}", messages.get(answer.key()));
        }
    }
    if tree.at(Branch::Root).is_some_and(|(_, node)| node.is_animal()) {
        key.push_str(&animals_at(Branch::Root));
    }
    key
}
