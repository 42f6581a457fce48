use super::{Answer, Branch, Edit, Messages, NodeId, Problem, Text, Tree};

/// What a round waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage<'a> {
    Ask(&'a Text),
    Guess(&'a Text),
    Guessed,
    /// It has given up, and wants the animal and a question.
    Learn,
}

/// One round: only the answers given, so it can be laid over a tree that has since changed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    answers: Vec<Answer>,
}

impl Round {
    pub fn new(answers: Vec<Answer>) -> Self {
        Self { answers }
    }

    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }

    /// The branch that the questions led to, and how many of the answers they took.
    pub fn branch(&self, tree: &Tree) -> (Branch, usize) {
        let mut branch = Branch::Root;
        for (taken, &answer) in self.answers.iter().enumerate() {
            match tree.at(branch) {
                Some((id, node)) if !node.is_animal() => branch = Branch::Of(id, answer),
                _ => return (branch, taken),
            }
        }
        (branch, self.answers.len())
    }

    pub fn stage<'a>(&self, tree: &'a Tree) -> Stage<'a> {
        let (branch, taken) = self.branch(tree);
        match (tree.at(branch), self.answers.get(taken)) {
            (Some((_, node)), _) if !node.is_animal() => Stage::Ask(node.text()),
            (Some((_, node)), None) => Stage::Guess(node.text()),
            (Some(_), Some(Answer::Yes)) => Stage::Guessed,
            _ => Stage::Learn,
        }
    }

    /// Each question or guess that has been answered, with its answer.
    pub fn dialogue(&self, tree: &Tree) -> Vec<(NodeId, Answer)> {
        let (branch, taken) = self.branch(tree);
        let mut dialogue = tree.path_to(branch);
        dialogue.extend(tree.at(branch).map(|(id, _)| id).zip(self.answers.get(taken).copied()));
        dialogue
    }

    /// Does nothing unless a question or a guess is waiting.
    pub fn answer(&mut self, tree: &Tree, answer: Answer) {
        if matches!(self.stage(tree), Stage::Ask(_) | Stage::Guess(_)) {
            self.answers.push(answer);
        }
    }

    pub fn step_back(&mut self, tree: &Tree) {
        self.answers.truncate(self.dialogue(tree).len().saturating_sub(1));
    }

    /// After a change to the tree, drops the answers that would now go to other questions.
    pub fn keep_to(&mut self, earlier_dialogue: &[(NodeId, Answer)], tree: &Tree) {
        let dialogue = self.dialogue(tree);
        let kept = dialogue.iter().zip(earlier_dialogue).take_while(|(now, then)| now == then);
        self.answers.truncate(kept.count());
    }

    pub fn lesson(&self, tree: &Tree, animal: Text, question: Text, answer: Answer) -> Edit {
        Edit::Teach { at: self.branch(tree).0, animal, question, answer }
    }
}

impl Tree {
    /// If the animal is known already, says so, and where its path parts from the way to `here`.
    pub fn already_knows(&self, name: &str, here: Branch, messages: &Messages) -> Option<Problem> {
        let wanted = messages.identity(name);
        let mut animals = self.walk().map(|(_, node)| node).filter(|node| node.is_animal());
        let known = animals.find(|node| messages.identity(node.text()) == wanted)?;
        let name = messages.with_article(known.text());
        let mut paths = self.path_to(known.branch()).into_iter().zip(self.path_to(here));
        let parting = paths.find(|(theirs, ours)| theirs != ours);
        Some(match parting.and_then(|((id, answer), _)| Some((self.node(id)?.text(), answer))) {
            Some((question, answer)) => {
                Problem::new("known.elsewhere", &[&name, question, &messages.get(answer.key())])
            }
            None => Problem::new("known.here", &[&name]),
        })
    }
}
