use std::{fmt, ops::Deref, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{MAX_TEXT, Problem};

/// A name or a question: one line, not blank, and no longer than [`MAX_TEXT`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Text(Arc<str>);

impl Text {
    /// Trims the text. Line breaks and other control characters become spaces.
    pub fn new(typed: &str) -> Result<Self, Problem> {
        let text = typed.trim_matches(|c: char| c.is_whitespace() || c.is_control());
        if text.is_empty() {
            Err(Problem::new("error.blank", &[]))
        } else if text.len() > MAX_TEXT && text.chars().nth(MAX_TEXT).is_some() {
            Err(Problem::new("error.long", &[&MAX_TEXT]))
        } else if text.contains(char::is_control) {
            Ok(Self(text.replace("\r\n", " ").replace(char::is_control, " ").into()))
        } else {
            Ok(Self(text.into()))
        }
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self)
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self)
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    Yes,
    No,
}

impl Answer {
    pub const BOTH: [Self; 2] = [Self::Yes, Self::No];

    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::Yes { Self::No } else { Self::Yes }
    }

    /// The key of its message.
    pub fn key(self) -> &'static str {
        ["answer.yes", "answer.no"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(pub(super) u32);

impl NodeId {
    /// A small number that no other node of the tree has.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A place where a node hangs, or could.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Branch {
    Root,
    Of(NodeId, Answer),
}

/// A question or an animal.
#[derive(Clone, Debug)]
pub struct Node {
    pub(super) text: Text,
    /// The yes and the no side. An animal has none.
    pub(super) sides: Option<[Option<NodeId>; 2]>,
    pub(super) branch: Branch,
}

impl Node {
    pub fn text(&self) -> &Text {
        &self.text
    }

    pub fn is_animal(&self) -> bool {
        self.sides.is_none()
    }

    /// Where it hangs.
    pub fn branch(&self) -> Branch {
        self.branch
    }

    /// At least its size in a saved file, where quotes and backslashes take two bytes.
    pub(super) fn bytes(text: &str, is_animal: bool) -> usize {
        let escapes = text.bytes().filter(|byte| matches!(byte, b'"' | b'\\')).count();
        text.len() + escapes + if is_animal { 14 } else { 41 }
    }
}

/// What the game knows: a linked binary tree.
///
/// The nodes live in one list and link by number, so nothing recurses, even on a long chain.
///
/// ```
/// use parlour::games::animals::{Answer, Branch, Edit, Text, Tree};
/// use parlour::games::history::State;
///
/// let mut tree = Tree::default();
/// let (animal, question) = (Text::new("dog")?, Text::new("Does it bark?")?);
/// tree.play(&Edit::Teach { at: Branch::Root, animal, question, answer: Answer::Yes })?;
/// assert_eq!(tree.animal_count(), 1);
/// # Ok::<(), parlour::games::animals::Problem>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Tree {
    /// A deleted node leaves a gap, so that the others keep their numbers.
    pub(super) nodes: Vec<Option<Node>>,
    pub(super) root: Option<NodeId>,
    pub(super) animals: usize,
    pub(super) bytes: usize,
}

impl Tree {
    pub fn animal_count(&self) -> usize {
        self.animals
    }

    pub fn node(&self, id: NodeId) -> Option<&Node> {
        self.nodes.get(id.index())?.as_ref()
    }

    /// What hangs on a branch.
    pub fn at(&self, branch: Branch) -> Option<(NodeId, &Node)> {
        let id = match branch {
            Branch::Root => self.root,
            Branch::Of(question, answer) => self.node(question)?.sides?[answer as usize],
        }?;
        Some((id, self.node(id)?))
    }

    /// Every node, each question before its yes side and then its no side.
    pub fn walk(&self) -> impl Iterator<Item = (NodeId, &Node)> {
        self.walk_from(Branch::Root)
    }

    /// The animals at or below a branch, in the order of [`walk`](Self::walk).
    pub(crate) fn animals_below(&self, branch: Branch) -> impl Iterator<Item = (NodeId, &Node)> {
        self.walk_from(branch).filter(|(_, node)| node.is_animal())
    }

    fn walk_from(&self, branch: Branch) -> impl Iterator<Item = (NodeId, &Node)> {
        let mut waiting: Vec<NodeId> = self.at(branch).map(|(id, _)| id).into_iter().collect();
        std::iter::from_fn(move || {
            let id = waiting.pop()?;
            let node = self.node(id)?;
            let [yes, no] = node.sides.unwrap_or_default();
            waiting.extend(no);
            waiting.extend(yes);
            Some((id, node))
        })
    }

    /// The questions and answers that lead to a branch, from the root down.
    pub fn path_to(&self, mut branch: Branch) -> Vec<(NodeId, Answer)> {
        let mut path: Vec<(NodeId, Answer)> = Vec::new();
        while let Branch::Of(question, answer) = branch {
            path.push((question, answer));
            branch = self.node(question).map_or(Branch::Root, Node::branch);
        }
        path.reverse();
        path
    }

    /// Goes down from the root for as long as there is a question and `answer` has one for it.
    pub(crate) fn descend(
        &self,
        mut answer: impl FnMut(NodeId, &Text) -> Option<Answer>,
    ) -> Branch {
        let mut branch = Branch::Root;
        while let Some((id, node)) = self.at(branch).filter(|(_, node)| !node.is_animal()) {
            let Some(side) = answer(id, node.text()) else { break };
            branch = Branch::Of(id, side);
        }
        branch
    }

    /// Adds a node that hangs on `branch`, in place of whatever did.
    pub(super) fn add(&mut self, branch: Branch, text: Text, is_animal: bool) -> NodeId {
        let id = NodeId(self.nodes.len() as u32);
        self.animals += usize::from(is_animal);
        self.bytes += Node::bytes(&text, is_animal);
        self.nodes.push(Some(Node { text, sides: (!is_animal).then_some([None; 2]), branch }));
        self.hang(Some(id), branch);
        id
    }

    pub(super) fn hang(&mut self, id: Option<NodeId>, branch: Branch) {
        if let Some(node) = id.and_then(|id| self.node_mut(id)) {
            node.branch = branch;
        }
        match branch {
            Branch::Root => self.root = id,
            Branch::Of(question, answer) => {
                if let Some(Node { sides: Some(sides), .. }) = self.node_mut(question) {
                    sides[answer as usize] = id;
                }
            }
        }
    }

    pub(super) fn node_mut(&mut self, id: NodeId) -> Option<&mut Node> {
        self.nodes.get_mut(id.index())?.as_mut()
    }
}

/// The same texts in the same shape, however the nodes are numbered.
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        self.flatten() == other.flatten()
    }
}
