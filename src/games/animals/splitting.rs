use super::{Answer, Branch, Node, Omission, Problem, Text, Tree};

pub(super) struct Question {
    pub(super) text: Text,
    /// One for each animal.
    pub(super) answers: Vec<bool>,
}

/// Builds a shallow tree by asking, at each branch, what splits its animals most evenly.
/// Of animals that no question tells apart, the first is kept and the others are named.
pub(super) fn grow(
    names: &[Text],
    questions: &[Question],
    omissions: &mut Vec<Omission>,
) -> Result<Tree, Problem> {
    let mut tree = Tree::default();
    let mut waiting: Vec<(Branch, Vec<usize>)> = vec![(Branch::Root, (0..names.len()).collect())];
    while let Some((branch, animals)) = waiting.pop() {
        let Some((&first, others)) = animals.split_first() else { continue };
        let smaller_side = |question: &Question| {
            let yes = animals.iter().filter(|&&animal| question.answers[animal]).count();
            yes.min(animals.len() - yes)
        };
        // Reversed, so that the leftmost column wins a tie.
        let splits = questions.iter().rev().map(|question| (smaller_side(question), question));
        let best = splits.max_by_key(|(size, _)| *size).filter(|(size, _)| *size > 0);
        let text = best.map_or(&names[first], |(_, question)| &question.text);
        tree.check_room(best.is_none().into(), Node::bytes(text, best.is_none()))?;
        let id = tree.add(branch, text.clone(), best.is_none());
        if let Some((_, question)) = best {
            let (yes, no) = animals.iter().partition(|&&animal| question.answers[animal]);
            waiting.extend([(Branch::Of(id, Answer::No), no), (Branch::Of(id, Answer::Yes), yes)]);
        } else {
            let twin = |&other: &usize| Problem::new("omitted.twin", &[&names[other], text]);
            omissions.extend(others.iter().map(twin));
        }
    }
    Ok(tree)
}
