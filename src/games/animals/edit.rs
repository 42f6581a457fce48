use super::{Answer, Branch, MAX_ANIMALS, MAX_FILE_BYTES, Node, NodeId, Problem, Text, Tree};
use crate::games::history::State;

/// A change to a tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// The question takes the branch, with the animal on the side of `answer` and whatever was
    /// there on the other.
    Teach {
        at: Branch,
        animal: Text,
        question: Text,
        answer: Answer,
    },
    /// Rewords a question or renames an animal.
    Reword(NodeId, Text),
    /// Deletes an animal, and the question that told it apart.
    Delete(NodeId),
    /// Swaps a question's yes and no.
    Swap(NodeId),
    ForgetEverything,
}

/// Room in a file for the tree's name and the format's own fields.
const HEADER_BYTES: usize = 1_000;

impl State for Tree {
    type Move = Edit;
    type Refusal = Problem;

    fn play(&mut self, edit: &Edit) -> Result<(), Problem> {
        match *edit {
            Edit::Teach { at, ref animal, ref question, answer } => {
                if let Branch::Of(parent, _) = at {
                    self.expect(parent, Some(false))?;
                }
                self.check_room(1, Node::bytes(animal, true) + Node::bytes(question, false))?;
                let displaced = self.at(at).map(|(id, _)| id);
                let question = self.add(at, question.clone(), false);
                self.add(Branch::Of(question, answer), animal.clone(), true);
                self.hang(displaced, Branch::Of(question, answer.other()));
            }
            Edit::Reword(id, ref text) => {
                let old = Node::bytes(&self.expect(id, None)?.text, true);
                let new = Node::bytes(text, true);
                if new > old {
                    self.check_room(0, new - old)?;
                }
                self.bytes = self.bytes - old + new;
                if let Some(node) = self.node_mut(id) {
                    node.text = text.clone();
                }
            }
            Edit::Delete(id) => {
                self.expect(id, Some(true))?;
                self.delete(id);
            }
            Edit::Swap(id) => {
                let [yes, no] = self.expect(id, Some(false))?.sides.unwrap_or_default();
                self.hang(yes, Branch::Of(id, Answer::No));
                self.hang(no, Branch::Of(id, Answer::Yes));
            }
            Edit::ForgetEverything => *self = Self::default(),
        }
        Ok(())
    }
}

impl Tree {
    /// Refuses growth past the limits, so that every tree can be saved and read back.
    pub(super) fn check_room(&self, animals: usize, bytes: usize) -> Result<(), Problem> {
        if self.animals + animals > MAX_ANIMALS {
            Err(Problem::new("error.animals", &[&MAX_ANIMALS]))
        } else if self.bytes + bytes + HEADER_BYTES > MAX_FILE_BYTES {
            Err(Problem::new("error.tree.size", &[&(MAX_FILE_BYTES / 1_000_000)]))
        } else {
            Ok(())
        }
    }

    pub(super) fn expect(&self, id: NodeId, is_animal: Option<bool>) -> Result<&Node, Problem> {
        let node = self.node(id).filter(|node| is_animal.is_none_or(|is| is == node.is_animal()));
        node.ok_or_else(|| Problem::new("error.gone", &[]))
    }

    fn delete(&mut self, animal: NodeId) {
        let mut branch = self.discard(animal);
        let mut survivor: Option<NodeId> = None;
        let mut is_its_own = true;
        // Its own question goes. One further up goes only if nothing is left on either side.
        while let (Branch::Of(question, answer), None) = (branch, survivor) {
            let other = self.at(Branch::Of(question, answer.other())).map(|(id, _)| id);
            if other.is_some() && !is_its_own {
                break;
            }
            (survivor, branch, is_its_own) = (other, self.discard(question), false);
        }
        self.hang(survivor, branch);
    }

    /// Gives the branch where the node hung.
    fn discard(&mut self, id: NodeId) -> Branch {
        let Some(node) = self.nodes[id.index()].take() else { return Branch::Root };
        self.animals -= usize::from(node.is_animal());
        self.bytes -= Node::bytes(&node.text, node.is_animal());
        node.branch
    }
}
