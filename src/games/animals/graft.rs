//! Two versions of one tree, made into one.

use std::collections::HashSet;

use super::{Branch, Edit, Node, Tree};
use crate::games::history::State;

/// So that two unrelated trees are not merged a lesson at a time.
const MOST_GRAFTS: usize = 100;

impl Tree {
    /// Learns the animals that only `rival` knows, by the lessons that taught them there. Says
    /// whether this tree now has every animal and question of the other.
    pub(crate) fn graft(&mut self, rival: &Self) -> bool {
        let mut known: HashSet<String> = self.walk().map(|(_, it)| it.text().to_string()).collect();
        let is_new = |node: &&Node| node.is_animal() && !known.contains(&**node.text());
        let new: Vec<&Node> = rival.walk().map(|(_, node)| node).filter(is_new).collect();
        for animal in new.into_iter().take(MOST_GRAFTS) {
            let Some(lesson) = self.lesson_from(rival, animal) else { continue };
            let Edit::Teach { question, .. } = &lesson else { continue };
            // A question that is asked elsewhere means that the shapes differ by more than lessons.
            if !known.contains(&**question) && self.play(&lesson).is_ok() {
                known.extend([question.to_string(), animal.text().to_string()]);
            }
        }
        rival.walk().all(|(_, node)| known.contains(&**node.text()))
    }

    /// Teaches the animal by the first question on its path that this tree does not ask there.
    fn lesson_from(&self, rival: &Self, animal: &Node) -> Option<Edit> {
        let mut at = Branch::Root;
        for (id, answer) in rival.path_to(animal.branch()) {
            let question = rival.node(id)?.text().clone();
            match self.at(at) {
                Some((id, node)) if !node.is_animal() && *node.text() == question => {
                    at = Branch::Of(id, answer);
                }
                _ => {
                    return Some(Edit::Teach {
                        at,
                        animal: animal.text().clone(),
                        question,
                        answer,
                    });
                }
            }
        }
        None
    }
}
