//! What a round teaches about its animal.

use std::collections::HashSet;

use super::{Correction, Fact, Knowledge, Prompt, Turn, knowledge::fact_in};
use crate::games::animals::{Answer, Branch, Text};

/// How far one answer moves a fact, where four steps lead from not known to firm. A player who
/// takes the trouble to name the animal is believed more, but never so as to turn a firm fact.
pub(super) const WHEN_GUESSED: i8 = 1;
pub(super) const WHEN_NAMED: i8 = 3;

/// An answer that is not what the owl thought.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dispute {
    pub animal: Text,
    pub question: Text,
    pub said: Answer,
}

impl Dispute {
    /// Whether the owl will still disagree once it has taken in these corrections.
    pub fn outlasts(&self, corrections: &[Correction]) -> bool {
        corrections.iter().all(|correction| match correction {
            Correction::Meet { facts, .. } | Correction::Settle { facts, .. } => {
                let mut changed = facts.iter().filter(|(question, _)| *question == self.question);
                changed.all(|(_, fact)| fact.answer() == Some(self.said.other()))
            }
            _ => false,
        })
    }
}

/// The yeses and noes of a round, to questions that are still known.
fn answers<'a>(knowledge: &Knowledge, turns: &'a [Turn]) -> Vec<(&'a Text, Answer)> {
    let known: HashSet<&str> = knowledge.questions().map(|question| &**question).collect();
    let answer = |(prompt, reply): &'a Turn| match prompt {
        Prompt::Ask(question) if known.contains(&**question) => Some((question, reply.answer()?)),
        _ => None,
    };
    turns.iter().filter_map(answer).collect()
}

/// A round in which many answers deny what is known is taken for mischief, and teaches nothing.
pub(super) fn learn(
    knowledge: &Knowledge,
    animal: &Text,
    turns: &[Turn],
    weight: i8,
) -> Vec<Correction> {
    let known = knowledge.facts_of(animal);
    let (mut facts, mut checked, mut denied): (Vec<(Text, Fact)>, u32, u32) = (Vec::new(), 0, 0);
    for (question, answer) in answers(knowledge, turns) {
        let fact = fact_in(&known, question);
        checked += u32::from(fact.answer().is_some());
        denied += u32::from(fact.denies(answer));
        let after = fact.after(answer, weight);
        facts.extend((after != fact).then(|| (question.clone(), after)));
    }
    if denied >= 3 && denied * 3 > checked {
        return Vec::new();
    }
    vec![Correction::Meet { animal: animal.clone(), facts }]
}

/// The facts of an animal that is being given a place. Where "not sure" led there, the place must
/// not pass for knowledge.
pub(super) fn first_facts(
    knowledge: &Knowledge,
    animal: &Text,
    at: Branch,
    turns: &[Turn],
) -> Vec<(Text, Fact)> {
    let (tree, known) = (knowledge.tree(), knowledge.facts_of(animal));
    let way = tree.path_to(at).into_iter().filter_map(|(id, _)| tree.node(id));
    let passed = way.map(|node| (node.text().clone(), fact_in(&known, node.text())));
    let heard = (answers(knowledge, turns).into_iter())
        .map(|(asked, said)| (asked.clone(), fact_in(&known, asked).after(said, WHEN_NAMED)));
    passed.chain(heard).collect()
}

pub(super) fn disputes(knowledge: &Knowledge, animal: &Text, turns: &[Turn]) -> Vec<Dispute> {
    let known = knowledge.facts_of(animal);
    let is_disputed = |&(question, said): &(&Text, Answer)| {
        fact_in(&known, question).answer() == Some(said.other())
    };
    let disputed = answers(knowledge, turns).into_iter().filter(is_disputed);
    disputed
        .map(|(question, said)| Dispute {
            animal: animal.clone(),
            question: question.clone(),
            said,
        })
        .collect()
}
