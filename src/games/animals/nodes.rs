//! A tree as a flat list, the form in which it is stored and exchanged.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{Answer, Branch, Node, Problem, Text, Tree};

/// Either an animal, or a question with the list positions of its sides. The root is first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FlatNode<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub yes: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub no: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub animal: Option<Cow<'a, str>>,
}

impl Tree {
    pub fn flatten(&self) -> Vec<FlatNode<'_>> {
        let mut positions: Vec<usize> = vec![0; self.nodes.len()];
        let mut list: Vec<FlatNode> = Vec::with_capacity(self.nodes.len());
        for (id, node) in self.walk() {
            positions[id.index()] = list.len();
            if let Branch::Of(parent, answer) = node.branch {
                let position = Some(list.len() as u32);
                let parent = &mut list[positions[parent.index()]];
                *(if answer == Answer::Yes { &mut parent.yes } else { &mut parent.no }) = position;
            }
            let text = Some(Cow::Borrowed(&*node.text));
            let (animal, question) = if node.is_animal() { (text, None) } else { (None, text) };
            list.push(FlatNode { question, animal, yes: None, no: None });
        }
        list
    }

    /// Refuses the whole list unless it is exactly one tree, within the limits.
    pub fn from_flat(list: &[FlatNode]) -> Result<Self, Problem> {
        let mut tree = Self::default();
        let mut reached: Vec<bool> = vec![false; list.len()];
        let mut waiting: Vec<(usize, Branch)> = Vec::new();
        waiting.extend(list.first().map(|_| (0, Branch::Root)));
        while let Some((position, branch)) = waiting.pop() {
            let fault = |key: &'static str| Problem::new(key, &[&position]);
            let node = list.get(position).ok_or_else(|| fault("error.node.nowhere"))?;
            if std::mem::replace(&mut reached[position], true) {
                return Err(fault("error.node.twice"));
            }
            let (text, is_animal) = match node {
                FlatNode { question: Some(text), animal: None, .. } => (text, false),
                FlatNode { animal: Some(text), question: None, yes: None, no: None } => {
                    (text, true)
                }
                _ => return Err(fault("error.node.kind")),
            };
            let text = Text::new(text)?;
            tree.check_room(is_animal.into(), Node::bytes(&text, is_animal))?;
            let id = tree.add(branch, text, is_animal);
            for (side, answer) in [(node.no, Answer::No), (node.yes, Answer::Yes)] {
                waiting.extend(side.map(|side| (side as usize, Branch::Of(id, answer))));
            }
        }
        match reached.iter().position(|reached| !reached) {
            Some(position) => Err(Problem::new("error.node.loose", &[&position])),
            None => Ok(tree),
        }
    }
}
