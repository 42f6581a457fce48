//! A shallow tree from a table of facts.

use super::{
    Answer, Branch, Node, Omission, Problem, Progress, Text, Tree, owl::Fact, sheet::Stage,
};

#[derive(Default)]
pub(crate) struct Table {
    pub(super) names: Vec<Text>,
    pub(super) questions: Vec<Text>,
    /// For each animal, its facts by the number of the question, in order.
    pub(super) facts: Vec<Vec<(u32, Fact)>>,
    pub(super) progress: Progress,
}

/// An animal with no plain answer can be lost on either side, so each costs a split this much.
const VAGUE_COST: i64 = 2;

impl Table {
    /// Asks, at each branch, what splits its animals most evenly. Of animals that no question
    /// tells apart, the first takes the leaf and the others are named.
    pub(super) fn grow(&self) -> Result<(Tree, Vec<Omission>), Problem> {
        let is_marked = |(_, fact): &(u32, Fact)| *fact != Fact::NO;
        let marks: Vec<Vec<(u32, Fact)>> = self
            .facts
            .iter()
            .map(|facts| facts.iter().copied().filter(is_marked).collect())
            .collect();
        let mut counts: Vec<[i64; 2]> = vec![[0, 0]; self.questions.len()];
        let (mut tree, mut lookalikes): (Tree, Vec<Omission>) = Default::default();
        let mut waiting: Vec<(Branch, Vec<usize>)> =
            vec![(Branch::Root, (0..marks.len()).collect())];
        while let Some((branch, animals)) = waiting.pop() {
            let Some((&first, others)) = animals.split_first() else { continue };
            self.progress.tell(Stage::Tree, tree.animal_count() + lookalikes.len(), marks.len());
            let best = best_split(&animals, &marks, &mut counts);
            let text = best.map_or(&self.names[first], |best| &self.questions[best as usize]);
            tree.check_room(best.is_none().into(), Node::bytes(text, best.is_none()))?;
            let id = tree.add(branch, text.clone(), best.is_none());
            if let Some(best) = best {
                let (yes, no) = animals.iter().partition(|&&it| says_yes(&marks[it], best));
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

fn says_yes(marks: &[(u32, Fact)], question: u32) -> bool {
    marks.get(marks.partition_point(|it| it.0 < question)) == Some(&(question, Fact::YES))
}

/// The leftmost wins a tie. Only the animals' own marks are visited, and `counts` is left clear.
fn best_split(
    animals: &[usize],
    marks: &[Vec<(u32, Fact)>],
    counts: &mut [[i64; 2]],
) -> Option<u32> {
    let mut marked: Vec<u32> = Vec::new();
    for &(question, fact) in animals.iter().flat_map(|&animal| &marks[animal]) {
        let count = &mut counts[question as usize];
        marked.extend((*count == [0, 0]).then_some(question));
        count[usize::from(fact != Fact::YES)] += 1;
    }
    let all = animals.len() as i64;
    let splits = marked.into_iter().filter_map(|question| {
        let [yes, vague] = std::mem::take(&mut counts[question as usize]);
        let worth = yes.min(all - yes - vague) - VAGUE_COST * vague;
        (0 < yes && yes < all).then_some((-worth, question))
    });
    splits.min().map(|(_, question)| question)
}
