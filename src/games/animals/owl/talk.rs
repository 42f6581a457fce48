//! A round from its first question to its lesson, in the classic game or the forgiving one.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{
    Correction, Dispute, Fact, Guesser, Knowledge, MAX_GUESSES, MAX_QUESTIONS, Prompt, Reply, Turn,
    guesses_in,
    learning::{self, WHEN_GUESSED, WHEN_NAMED},
};
use crate::games::animals::{Answer, Branch, Text};

/// With no more animals than this, the forgiving game keeps to the tree for two guesses.
const SMALL_TREE: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum End {
    Guessed(Text),
    /// The player named an animal that the owl knew.
    Missed(Text),
    Taught(Text),
    Skipped,
}

/// All that has been said in a round. It holds texts, so it outlasts any change to the tree.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Talk {
    pub turns: Vec<Turn>,
    /// The lesson so far: the animal, the answers that find its place, and its own question.
    pub animal: Option<Text>,
    more: Vec<Turn>,
    pub question: Option<Text>,
    answer: Option<Reply>,
    pub end: Option<End>,
    /// The questions whose disputes are over.
    settled: Vec<Text>,
}

impl Talk {
    pub fn of(turns: Vec<Turn>) -> Self {
        Self { turns, ..Self::default() }
    }

    /// Puts the same round into other words.
    pub fn translate(&mut self, translate: &dyn Fn(&Text) -> Text) {
        let mut texts: Vec<&mut Text> = Vec::new();
        texts.extend(self.turns.iter_mut().chain(&mut self.more).map(|turn| turn.0.text_mut()));
        texts.extend(self.animal.iter_mut().chain(&mut self.question).chain(&mut self.settled));
        if let Some(End::Guessed(animal) | End::Missed(animal) | End::Taught(animal)) =
            &mut self.end
        {
            texts.push(animal);
        }
        for text in texts {
            *text = translate(text);
        }
    }

    pub fn can_step_back(&self) -> bool {
        self.end.is_none() && (self.animal.is_some() || !self.turns.is_empty())
    }
}

/// What a round waits for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Awaited {
    Prompt(Prompt),
    Name,
    /// A question of the tree that the round did not ask.
    More {
        animal: Text,
        question: Text,
    },
    Question {
        animal: Text,
        rival: Option<Text>,
    },
    Answer {
        animal: Text,
        question: Text,
    },
    Check {
        animal: Text,
        question: Text,
        answer: Answer,
        rival: Option<Text>,
    },
    Dispute(End, Dispute),
    Over(End),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Reply(Reply),
    /// Spelled as the owl knows it, if it does.
    Name(Text),
    Question(Text),
    Confirm,
    Settle(Fact),
    Skip,
    Back,
}

/// The rules of a round.
#[derive(Clone, Copy)]
pub struct Owl<'a> {
    pub knowledge: &'a Knowledge,
    /// The classic game has none.
    pub guesser: Option<&'a Guesser>,
    /// For a lesson at a place in the tree, with no round before it.
    pub at: Option<Branch>,
}

impl Owl<'_> {
    /// The turns that count. The classic game drops those that no longer follow the tree.
    pub fn turns(self, talk: &Talk) -> &[Turn] {
        let is_whole = self.guesser.is_some() || talk.end.is_some();
        &talk.turns[..if is_whole { talk.turns.len() } else { self.follow(&talk.turns).1 }]
    }

    /// Where the turns lead down the tree, and how many of them keep to it.
    fn follow(self, turns: &[Turn]) -> (Branch, usize) {
        let (tree, mut kept) = (self.knowledge.tree(), 0);
        let branch = tree.descend(|_, question| match turns.get(kept)? {
            (Prompt::Ask(asked), reply) if asked == question => {
                kept += usize::from(reply.answer().is_some());
                reply.answer()
            }
            _ => None,
        });
        let is_guessed = matches!((tree.at(branch), turns.get(kept)),
            (Some((_, leaf)), Some((Prompt::Guess(name), _))) if leaf.is_animal() && leaf.text() == name);
        (branch, kept + usize::from(is_guessed))
    }

    fn prompt(self, turns: &[Turn]) -> Option<Prompt> {
        let Some(guesser) = self.guesser else {
            let (branch, kept) = self.follow(turns);
            let (_, node) =
                self.knowledge.tree().at(branch).filter(|_| guesses_in(&turns[..kept]) == 0)?;
            return Some((if node.is_animal() { Prompt::Guess } else { Prompt::Ask })(
                node.text().clone(),
            ));
        };
        let has_time = guesses_in(turns) + 1 < MAX_GUESSES && turns.len() < MAX_QUESTIONS;
        if guesser.animals.len() > SMALL_TREE || !has_time {
            return guesser.next(turns);
        }
        // The way to the likeliest animal is at first the way of the answers, and after a wrong
        // guess the other side of the likeliest slip.
        let leader = guesser.leader(turns)?;
        let mut way = self.knowledge.way_to(leader).into_iter().map(|it| Prompt::Ask(it.0.clone()));
        let unasked = way.find(|prompt| turns.iter().all(|turn| turn.0 != *prompt));
        Some(unasked.unwrap_or(Prompt::Guess(leader.clone())))
    }

    pub fn step(self, talk: &Talk) -> Awaited {
        if let Some(end) = talk.end.clone() {
            let open = self.disputes(talk).into_iter().next();
            return open
                .map_or(Awaited::Over(end.clone()), |dispute| Awaited::Dispute(end, dispute));
        }
        let Some(animal) = talk.animal.clone() else {
            let prompt = self.at.is_none().then(|| self.prompt(&talk.turns)).flatten();
            return prompt.map_or(Awaited::Name, Awaited::Prompt);
        };
        let rival = match self.knowledge.tree().at(self.place(talk)) {
            Some((_, node)) if node.is_animal() => Some(node.text().clone()),
            Some((_, node)) if self.at.is_none() => {
                return Awaited::More { animal, question: node.text().clone() };
            }
            _ => None,
        };
        match (talk.question.clone(), talk.answer.and_then(Reply::answer)) {
            (None, _) => Awaited::Question { animal, rival },
            (Some(question), None) => Awaited::Answer { animal, question },
            (Some(question), Some(answer)) => Awaited::Check { animal, question, answer, rival },
        }
    }

    pub fn disputes(self, talk: &Talk) -> Vec<Dispute> {
        let Some(End::Guessed(animal) | End::Missed(animal)) = &talk.end else { return Vec::new() };
        let mut disputes = learning::disputes(self.knowledge, animal, &talk.turns);
        disputes.retain(|dispute| !talk.settled.contains(&dispute.question));
        disputes
    }

    /// How far down the tree the answers lead. Where the player was not sure, the way goes toward
    /// the first guess, as the animal most alike.
    pub fn place(self, talk: &Talk) -> Branch {
        let tree = self.knowledge.tree();
        let (mut replies, mut first_guess): (HashMap<&str, Reply>, Option<&Text>) =
            Default::default();
        for (prompt, reply) in self.turns(talk).iter().chain(&talk.more) {
            match prompt {
                Prompt::Ask(question) => drop(replies.insert(question, *reply)),
                Prompt::Guess(name) => first_guess = first_guess.or(Some(name)),
            }
        }
        let alike = first_guess.map(|name| self.knowledge.way_to(name)).unwrap_or_default();
        let lean = |question: &Text| alike.iter().find(|it| it.0 == question)?.1.answer();
        self.at.unwrap_or_else(|| match self.guesser {
            None if talk.more.is_empty() => self.follow(&talk.turns).0,
            _ => tree.descend(|_, question| {
                let answer = replies.get(&**question)?.answer();
                Some(answer.or_else(|| lean(question)).unwrap_or(Answer::No))
            }),
        })
    }

    /// The place in the tree that the round has reached.
    pub fn reach(self, talk: &Talk) -> Branch {
        let found = match &talk.end {
            Some(End::Guessed(animal) | End::Missed(animal) | End::Taught(animal)) => {
                self.knowledge.leaves_of(animal).pop()
            }
            _ => None,
        };
        let leaf = found.and_then(|leaf| self.knowledge.tree().node(leaf));
        leaf.map_or_else(|| self.place(talk), |leaf| leaf.branch())
    }

    /// Goes on with the round, and gives what is to be learned. Input that the round does not wait
    /// for changes nothing.
    pub fn take(self, talk: &mut Talk, input: Input) -> Vec<Correction> {
        talk.turns.truncate(self.turns(talk).len());
        match (self.step(talk), input) {
            (Awaited::Prompt(Prompt::Guess(animal)), Input::Reply(Reply::Yes)) => {
                talk.turns.push((Prompt::Guess(animal.clone()), Reply::Yes));
                talk.end = Some(End::Guessed(animal.clone()));
                return learning::learn(self.knowledge, &animal, &talk.turns, WHEN_GUESSED);
            }
            (Awaited::Prompt(prompt), Input::Reply(reply)) => talk.turns.push((prompt, reply)),
            (Awaited::Name, Input::Name(animal)) => {
                if self.at.is_none() && !self.knowledge.leaves_of(&animal).is_empty() {
                    talk.end = Some(End::Missed(animal.clone()));
                    return learning::learn(self.knowledge, &animal, &talk.turns, WHEN_NAMED);
                }
                talk.animal = Some(animal);
            }
            (Awaited::More { question, .. }, Input::Reply(reply)) => {
                talk.more.push((Prompt::Ask(question), reply));
            }
            (Awaited::Question { .. }, Input::Question(question)) => talk.question = Some(question),
            (Awaited::Answer { .. }, Input::Reply(reply)) => {
                talk.answer = reply.answer().map(Reply::from)
            }
            (Awaited::Check { animal, question, answer, .. }, Input::Confirm) => {
                let corrections = self.lesson(talk, animal.clone(), question, answer);
                talk.end = Some(End::Taught(animal));
                return corrections;
            }
            (Awaited::Dispute(_, Dispute { animal, question, .. }), Input::Settle(fact)) => {
                talk.settled.push(question.clone());
                return vec![Correction::Settle { animal, facts: vec![(question, fact)] }];
            }
            (Awaited::Prompt(_) | Awaited::Dispute(..) | Awaited::Over(_), Input::Skip) => {}
            (_, Input::Skip) => talk.end = Some(End::Skipped),
            (_, Input::Back) if talk.can_step_back() => {
                let _ = talk.answer.take().is_some()
                    || talk.question.take().is_some()
                    || talk.more.pop().is_some()
                    || talk.animal.take().is_some()
                    || talk.turns.pop().is_some();
            }
            _ => {}
        }
        Vec::new()
    }

    fn lesson(self, talk: &Talk, animal: Text, question: Text, answer: Answer) -> Vec<Correction> {
        let (at, turns) = (self.place(talk), [&talk.turns[..], &talk.more].concat());
        // In the classic game, and at a chosen place, the way down says all that was said.
        let mut facts = match (self.guesser, self.at) {
            (Some(_), None) => learning::first_facts(self.knowledge, &animal, at, &turns),
            _ => Vec::new(),
        };
        facts.retain(|(asked, _)| *asked != question);
        let settle =
            (!facts.is_empty()).then(|| Correction::Settle { animal: animal.clone(), facts });
        [Correction::Place { at, animal, question, answer }].into_iter().chain(settle).collect()
    }
}
