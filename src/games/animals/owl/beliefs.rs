//! Each question's facts as runs over the animals, which stand in the tree's order.
//!
//! A side of a question in the tree is then one run, however many animals lie below it, and a sum
//! over a run is the difference of two running totals. So weighing every question takes time in
//! proportion to the nodes and the noted facts.

use std::{collections::HashMap, ops::Range};

use super::{Fact, Knowledge};
use crate::games::animals::{Answer, Branch, Text};

#[derive(Clone, Copy, Debug)]
pub(super) struct Run {
    start: u32,
    end: u32,
    pub(super) fact: Fact,
}

impl Run {
    pub(super) fn animals(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// `totals` starts with nought, and adds an animal at a time.
    pub(super) fn share_of(self, totals: &[f64]) -> f64 {
        totals[self.end as usize] - totals[self.start as usize]
    }
}

pub(super) fn running_totals(weights: &[f64]) -> Vec<f64> {
    let mut totals: Vec<f64> = vec![0.0; weights.len() + 1];
    weights.iter().enumerate().for_each(|(at, weight)| totals[at + 1] = totals[at] + weight);
    totals
}

#[derive(Debug)]
pub(super) struct Belief {
    pub(super) question: Text,
    /// In order and apart. Nothing is known of the animals between them.
    pub(super) runs: Vec<Run>,
}

impl Belief {
    pub(super) fn about(&self, animal: usize) -> Fact {
        let run = self.runs.get(self.runs.partition_point(|run| run.animals().end <= animal));
        run.filter(|run| run.animals().contains(&animal)).map_or(Fact::UNKNOWN, |run| run.fact)
    }

    /// Whether an answer to another question leaves no doubt of this one, as feathers do of wings.
    /// `count` is the number of all animals.
    pub(super) fn is_settled_by(&self, other: &Self, answer: Answer, count: usize) -> bool {
        let mut sides: [usize; 2] = [0; 2];
        for run in &self.runs {
            if let Some(side) = run.fact.answer() {
                sides[side as usize] += other.allowing(answer, run.animals());
            }
            if !sides.contains(&0) {
                return false;
            }
        }
        (sides[0] + sides[1]) * 10 >= other.allowing(answer, 0..count) * 9
    }

    /// How many of these animals do not deny the answer.
    fn allowing(&self, answer: Answer, animals: Range<usize>) -> usize {
        let first = self.runs.partition_point(|run| run.animals().end <= animals.start);
        let runs = self.runs[first..].iter().take_while(|run| run.animals().start < animals.end);
        let denying = runs.filter(|run| run.fact.denies(answer)).map(|run| run.animals());
        let denying = denying.map(|run| run.end.min(animals.end) - run.start.max(animals.start));
        animals.len() - denying.sum::<usize>()
    }

    fn push(&mut self, mut run: Run) {
        run.start = run.start.max(self.runs.last().map_or(0, |last| last.end));
        match self.runs.last_mut() {
            _ if run.start >= run.end => {}
            Some(last) if last.end == run.start && last.fact == run.fact => last.end = run.end,
            _ => self.runs.push(run),
        }
    }

    /// Lays noted facts, in the order of their animals, over what the tree says.
    fn overrule(&mut self, noted: &[(u32, Fact)]) {
        let mut sides = std::mem::take(&mut self.runs).into_iter().peekable();
        for &(animal, fact) in noted {
            while let Some(side) = sides.next_if(|side| side.end <= animal) {
                self.push(side);
            }
            if let Some(&side) = sides.peek() {
                self.push(Run { end: animal, ..side });
            }
            self.push(Run { start: animal, end: animal + 1, fact });
        }
        sides.for_each(|side| self.push(side));
    }
}

pub(super) fn beliefs(knowledge: &Knowledge) -> Vec<Belief> {
    let mut beliefs: Vec<Belief> = Vec::new();
    let mut places: HashMap<&str, usize> = HashMap::new();
    for question in knowledge.questions() {
        if *places.entry(question).or_insert(beliefs.len()) == beliefs.len() {
            beliefs.push(Belief { question: question.clone(), runs: Vec::new() });
        }
    }

    let tree = knowledge.tree();
    let nodes: Vec<_> = tree.walk().collect();
    let mut animals_below: Vec<[u32; 2]> = vec![[0, 0]; tree.nodes.len()];
    for (id, node) in nodes.iter().rev() {
        if let Branch::Of(above, answer) = node.branch() {
            let [yes, no] = animals_below[id.index()];
            animals_below[above.index()][answer as usize] = yes + no + u32::from(node.is_animal());
        }
    }
    let mut start = 0;
    for (id, node) in nodes {
        if node.is_animal() {
            start += 1;
        } else {
            let ([yes, no], belief) =
                (animals_below[id.index()], &mut beliefs[places[&**node.text()]]);
            belief.push(Run { start, end: start + yes, fact: Fact::firm(Answer::Yes) });
            belief.push(Run {
                start: start + yes,
                end: start + yes + no,
                fact: Fact::firm(Answer::No),
            });
        }
    }

    let places: Vec<usize> = knowledge.questions.iter().map(|it| places[&**it]).collect();
    let mut noted: Vec<Vec<(u32, Fact)>> = vec![Vec::new(); beliefs.len()];
    for (name, animal) in knowledge.names().zip(0..) {
        for &(number, fact) in knowledge.records.get(name).iter().flat_map(|it| it.facts.iter()) {
            noted[places[number as usize]].push((animal, fact));
        }
    }
    beliefs.iter_mut().zip(&noted).for_each(|(belief, noted)| belief.overrule(noted));
    beliefs
}
