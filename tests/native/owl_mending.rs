//! Changes to a tree that has facts beside it.

use parlour::{
    games::{
        animals::{
            Answer::{self, No, Yes},
            Branch, Choices, Edit, NodeId,
            owl::{Correction, Fact, Knowledge},
        },
        history::{History, State},
    },
    midend::Save,
    saves::animals::{NamedTree, TreeSave},
};
use rand::RngExt;

use crate::{
    owl::pets,
    support::{pick, rng, shape, text},
};

fn id(known: &Knowledge, text: &str) -> NodeId {
    known.tree().walk().find(|(_, node)| &**node.text() == text).unwrap().0
}

fn settle(animal: &str, question: &str, fact: Fact) -> Correction {
    Correction::Settle { animal: text(animal), facts: vec![(text(question), fact)] }
}

fn table() -> Knowledge {
    let table = "name,Fur?,Big?,Brown?\ndog,y,n,varies\ncat,y,n,varies\nbear,y,y,y\nhen,n,n,y";
    crate::sheet::read(table, &Choices::default()).0
}

pub fn assert_tree_agrees_with_facts(known: &Knowledge) {
    let tree = known.tree();
    for (_, leaf) in tree.walk().filter(|(_, node)| node.is_animal()) {
        let facts = known.facts_of(leaf.text());
        for (id, answer) in tree.path_to(leaf.branch()) {
            let question = tree.node(id).unwrap().text();
            let (_, fact) = facts.iter().find(|it| it.0 == *question).unwrap();
            assert_ne!(fact.answer(), Some(answer.other()), "{}: {question}", leaf.text());
        }
    }
}

#[test]
fn a_changed_fact_moves_the_animal_and_no_other_loses_a_fact() {
    let mut game = pets();
    game.known.play(&settle("hen", "Can it fly?", Fact::NO)).unwrap();
    assert_eq!(
        shape(game.known.tree()),
        "Can it fly?(bat, Does it bark?(dog, Does it purr?(cat, hen)))"
    );
    assert_eq!(["bat", "hen"].map(|it| game.fact(it, "Does it lay eggs?")), [Fact::NO, Fact::YES]);
    assert_eq!(game.fact("hen", "Does it bark?"), Fact::UNKNOWN);
}

#[test]
fn a_table_keeps_its_lookalikes_which_get_a_place_when_they_can() {
    let known = table();
    assert_eq!(
        (known.animal_count(), shape(known.tree())),
        (4, "Fur?(Big?(bear, dog), hen)".into())
    );
    assert_eq!(known.search("CAT"), [Branch::Of(id(&known, "Big?"), No)]);
    let after = |mend: Correction| {
        let mut known = table();
        known.play(&mend).unwrap();
        (known.animal_count(), shape(known.tree()))
    };
    assert_eq!(
        after(Correction::Edit(Edit::Delete(id(&known, "dog")))),
        (3, "Fur?(Big?(bear, cat), hen)".into())
    );
    assert_eq!(
        after(settle("dog", "Brown?", Fact::YES)),
        (4, "Fur?(Big?(bear, Brown?(dog, cat)), hen)".into())
    );
    assert_eq!(after(Correction::DeleteLookalike(text("cat"))).0, 3);
}

#[test]
fn facts_follow_a_rewording_a_renaming_and_a_swap() {
    let mut known = table();
    for (old, new) in [("Big?", "Small?"), ("bear", "grizzly")] {
        known.play(&Correction::Edit(Edit::Reword(id(&known, old), text(new)))).unwrap();
    }
    let small = id(&known, "Small?");
    assert_eq!(known.names_below(Branch::Of(small, No)), [text("dog"), text("cat")]);
    known.play(&Correction::Edit(Edit::Swap(small))).unwrap();
    let answers =
        |animal| known.facts_of(&text(animal)).iter().map(|it| it.1.answer()).collect::<Vec<_>>();
    assert_eq!(
        [answers("grizzly"), answers("cat")],
        [[Some(Yes), Some(No), Some(Yes)], [Some(Yes), Some(Yes), None]]
    );
    let twin = known.play(&Correction::Edit(Edit::Reword(id(&known, "hen"), text("cat"))));
    assert_eq!(twin.unwrap_err().key(), "known.name");
}

#[test]
fn a_deleted_animal_takes_its_own_question_and_no_other() {
    let questions_after_deleting = |animal| {
        let mut known = pets().known;
        known.play(&Correction::Edit(Edit::Delete(id(&known, animal)))).unwrap();
        known.question_worded("does it lay EGGS?").is_some()
    };
    assert_eq!(["hen", "bat"].map(questions_after_deleting), [false, true]);
}

#[test]
fn another_tabs_facts_are_taken_in() {
    let [mut ours, mut theirs] = [pets(), pets()];
    ours.known.play(&settle("dog", "Does it purr?", Fact::NO)).unwrap();
    theirs.known.play(&settle("cat", "Does it lay eggs?", Fact::NO)).unwrap();
    let mut save = TreeSave::new(NamedTree::new("x", ours.known));
    assert!(save.absorb(TreeSave::new(NamedTree::new("x", theirs.known))));
    ours.known = save.now().knowledge.clone();
    assert_eq!(
        [ours.fact("dog", "Does it purr?"), ours.fact("cat", "Does it lay eggs?")],
        [Fact::NO; 2]
    );
}

#[test]
fn damaged_facts_are_refused_by_name() {
    let file = include_str!("../formats/v2/animals.json");
    for facts in ["c2V", "c1", "x", "99999999999Y"] {
        let refusal = NamedTree::from_file(&file.replace("c1V", facts)).unwrap_err();
        assert_eq!(refusal.to_string(), "The facts of “dog” are damaged, or given twice.");
    }
}

#[test]
fn after_any_changes_no_animal_is_lost_and_the_tree_agrees_with_the_facts() {
    let (mut rng, mut history) = (rng(8), History::new(table()));
    for n in 0..600 {
        let known = history.now();
        let (names, questions): (Vec<_>, Vec<_>) =
            (known.names().cloned().collect(), known.questions().cloned().collect());
        let at = pick(&mut rng, &known.tree().outline(|_, _| true)).branch;
        let (animal, answer, new) =
            (pick(&mut rng, &names), pick(&mut rng, &Answer::BOTH), text(&format!("n{n}")));
        let fact = pick(&mut rng, &[Fact::YES, Fact::NO, Fact::VARIES, Fact::UNKNOWN]);
        let is_leaf = known.tree().at(at).is_none_or(|(_, node)| node.is_animal());
        let (mend, gain) = match (known.tree().at(at), rng.random_range(0..10)) {
            (Some((id, _)), 0) if is_leaf && names.len() > 20 => {
                (Correction::Edit(Edit::Delete(id)), -1)
            }
            (Some((id, _)), 1) if !is_leaf => (Correction::Edit(Edit::Swap(id)), 0),
            (Some((id, _)), 2) => (Correction::Edit(Edit::Reword(id, new)), 0),
            (_, 3) if is_leaf => {
                (Correction::Place { at, animal: text(&format!("a{n}")), question: new, answer }, 1)
            }
            (_, 4) if is_leaf => (Correction::Place { at, animal, question: new, answer }, 0),
            _ => {
                (Correction::Settle { animal, facts: vec![(pick(&mut rng, &questions), fact)] }, 0)
            }
        };
        if let Err(problem) = history.play(mend) {
            assert_eq!(problem.key(), "known.here");
            continue;
        }
        let known = history.now();
        assert_eq!(known.animal_count() as isize, names.len() as isize + gain, "step {n}");
        assert_tree_agrees_with_facts(known);
        let saved = NamedTree::new("x", known.clone()).write();
        assert_eq!(NamedTree::read(&saved).unwrap().write(), saved);
    }
}
