//! A shallow tree from a table of facts.

use super::{Answer, Branch, Node, Problem, Progress, Text, Tree, owl::Fact, progress::Stage};

#[derive(Default)]
pub(crate) struct Table {
    pub(super) names: Vec<Text>,
    pub(super) questions: Vec<Text>,
    /// For each animal, its facts by the number of the question, in order.
    pub(super) facts: Vec<Vec<(u32, Fact)>>,
    pub(super) progress: Progress,
}

/// An animal with no plain answer can be lost on either side, so each costs a split this much.
const VAGUE_COST: i32 = 2;

impl Table {
    /// Asks, at each branch, what splits its animals most evenly. Of animals that no question
    /// tells apart, the first takes the leaf and the others are named.
    pub(super) fn grow(&self) -> Result<(Tree, Vec<Problem>), Problem> {
        let mut splitter = Splitter::new(self);
        let (mut tree, mut lookalikes): (Tree, Vec<Problem>) = Default::default();
        let mut waiting: Vec<(Branch, Group)> = vec![(Branch::Root, splitter.everyone())];
        while let Some((branch, group)) = waiting.pop() {
            let Some((&first, others)) = group.animals.split_first() else { continue };
            let placed = tree.animal_count() + lookalikes.len();
            self.progress.tell(Stage::Tree, placed, self.names.len());
            let best = group.best_question();
            let text = best.map_or(&self.names[first], |best| &self.questions[best]);
            tree.check_room(best.is_none().into(), Node::bytes(text, best.is_none()))?;
            let id = tree.add(branch, text.clone(), best.is_none());
            if let Some(best) = best {
                let [yes, no] = splitter.split(group, best);
                waiting
                    .extend([(Branch::Of(id, Answer::No), no), (Branch::Of(id, Answer::Yes), yes)]);
            } else {
                let twin =
                    |&other: &usize| Problem::new("omitted.twin", &[&self.names[other], text]);
                lookalikes.extend(others.iter().map(twin));
            }
        }
        Ok((tree, lookalikes))
    }
}

/// How many animals say yes to a question, and how many give no plain answer.
type Count = [i32; 2];

/// The animals of one branch.
struct Group {
    animals: Vec<usize>,
    /// Only for the questions that split them: no other can split a part of them.
    counts: Vec<(usize, Count)>,
}

impl Group {
    fn new(animals: Vec<usize>, mut counts: Vec<(usize, Count)>) -> Self {
        counts.retain(|&(_, [yes, _])| 0 < yes && yes < animals.len() as i32);
        Self { animals, counts }
    }

    /// The leftmost wins a tie.
    fn best_question(&self) -> Option<usize> {
        let all = self.animals.len() as i32;
        let cost =
            |&&(_, [yes, vague]): &&(usize, Count)| VAGUE_COST * vague - yes.min(all - yes - vague);
        self.counts.iter().min_by_key(cost).map(|&(question, _)| question)
    }
}

struct Splitter {
    /// Each animal's facts but its noes: twice the question's number, and one more unless it is a
    /// yes. A table's limits keep that small, and the largest then suit the cache.
    marks: Vec<Vec<u16>>,
    /// For each question, a bit for each animal that says yes.
    yeses: Vec<Vec<u64>>,
    /// By question. Only those of the group at hand are right.
    counts: Vec<Count>,
}

impl Splitter {
    fn new(table: &Table) -> Self {
        let mark = |&(question, fact): &(u32, Fact)| {
            (fact != Fact::NO).then_some(2 * question as u16 + u16::from(fact != Fact::YES))
        };
        let marks = table.facts.iter().map(|facts| facts.iter().filter_map(mark).collect());
        let mut yeses = vec![vec![0_u64; table.names.len().div_ceil(64)]; table.questions.len()];
        for (animal, facts) in table.facts.iter().enumerate() {
            for &(question, fact) in facts {
                yeses[question as usize][animal / 64] |=
                    u64::from(fact == Fact::YES) << (animal % 64);
            }
        }
        Self { marks: marks.collect(), yeses, counts: vec![[0, 0]; table.questions.len()] }
    }

    fn count(&mut self, animals: &[usize]) {
        let counts = self.counts.as_flattened_mut();
        for &animal in animals {
            self.marks[animal].iter().for_each(|&mark| counts[usize::from(mark)] += 1);
        }
    }

    fn everyone(&mut self) -> Group {
        let animals: Vec<usize> = (0..self.marks.len()).collect();
        self.count(&animals);
        Group::new(animals, self.counts.iter().copied().enumerate().collect())
    }

    /// The yes side, then the no side. Only the smaller is counted, and the larger has the rest:
    /// so no animal is counted more than 18 times, however deep the tree.
    fn split(&mut self, Group { animals, mut counts }: Group, question: usize) -> [Group; 2] {
        let says_yes = |&it: &usize| self.yeses[question][it / 64] >> (it % 64) & 1 == 1;
        let (yes, no): (Vec<usize>, Vec<usize>) = animals.into_iter().partition(says_yes);
        let is_yes_fewer = yes.len() < no.len();
        counts.iter().for_each(|&(question, _)| self.counts[question] = [0, 0]);
        self.count(if is_yes_fewer { &yes } else { &no });
        let take_part = |(question, rest): &mut (usize, Count)| {
            let part = self.counts[*question];
            *rest = [rest[0] - part[0], rest[1] - part[1]];
            (*question, part)
        };
        let part: Vec<(usize, Count)> = counts.iter_mut().map(take_part).collect();
        let (of_yes, of_no) = if is_yes_fewer { (part, counts) } else { (counts, part) };
        [Group::new(yes, of_yes), Group::new(no, of_no)]
    }
}
