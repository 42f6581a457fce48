use parlour::{
    games::{
        animals::{
            Answer::{No, Yes},
            Branch, Edit, MAX_ANIMALS, MAX_FILE_BYTES, Messages, NodeId, Round, Row, Stage, Text,
            Tree, identification_key,
        },
        history::{History, State},
    },
    midend::Save,
    saves::animals::NamedTree,
};
use rand::RngExt;

use crate::support::{chain, lesson, pick, rng, shape, text};

fn id(tree: &Tree, text: &str) -> NodeId {
    tree.walk().find(|(_, node)| &**node.text() == text).unwrap().0
}

fn pets() -> Tree {
    let mut tree = Tree::default();
    tree.play(&lesson(Branch::Root, "Dog", "Fur?")).unwrap();
    tree.play(&Round::new(vec![Yes, No]).lesson(&tree, text("cat"), text("Bark?"), No)).unwrap();
    tree
}

#[test]
fn a_round_asks_guesses_once_learns_and_steps_back() {
    let (tree, mut round) = (pets(), Round::default());
    assert_eq!(shape(&tree), "Fur?(Bark?(Dog, cat), -)");
    assert_eq!(round.stage(&Tree::default()), Stage::Learn);
    assert_eq!(round.stage(&tree), Stage::Ask(&text("Fur?")));
    [Yes, No].into_iter().for_each(|answer| round.answer(&tree, answer));
    assert_eq!(round.stage(&tree), Stage::Guess(&text("cat")));
    [Yes, No].into_iter().for_each(|answer| round.answer(&tree, answer));
    assert_eq!((round.stage(&tree), round.dialogue(&tree).len()), (Stage::Guessed, 3));
    round.step_back(&tree);
    round.answer(&tree, No);
    assert_eq!(round.stage(&tree), Stage::Learn);
}

#[test]
fn a_mended_tree_puts_no_words_in_the_players_mouth() {
    let (mut tree, mut round) = (pets(), Round::new(vec![Yes, No, Yes]));
    let said = round.dialogue(&tree);
    tree.play(&Edit::Swap(id(&tree, "Bark?"))).unwrap();
    round.keep_to(&said, &tree);
    assert_eq!(round.stage(&tree), Stage::Guess(&text("Dog")));
}

#[test]
fn a_known_animal_is_pointed_out_with_where_the_paths_parted() {
    let (tree, messages) = (pets(), Messages::default());
    let remark = |name, answers| {
        let (here, _) = Round::new(answers).branch(&tree);
        tree.already_knows(name, here, &messages).map(|remark| remark.to_string())
    };
    assert_eq!(
        remark("A DOG", vec![Yes, No]).unwrap(),
        "I already know a Dog. Our paths parted at “Bark?”, where my answer is: Yes."
    );
    assert_eq!(remark("cat", vec![Yes, No]).unwrap(), "I already know a cat, on this very path.");
    assert_eq!(remark("dogfish", vec![No]), None);
}

#[test]
fn texts_are_one_line_of_at_most_200_characters() {
    assert_eq!(Text::new(" \t\u{a0}\n").unwrap_err().key(), "error.blank");
    assert_eq!(Text::new(&"🐘".repeat(201)).unwrap_err().key(), "error.long");
    assert_eq!(text(&"🐘".repeat(200)).len(), 800);
    assert_eq!(&*text(" wild\r\nboar "), "wild boar");
}

#[test]
fn mending() {
    let mut tree = pets();
    tree.play(&Edit::Swap(id(&tree, "Bark?"))).unwrap();
    tree.play(&Edit::Reword(id(&tree, "Bark?"), text("Purr?"))).unwrap();
    assert_eq!(shape(&tree), "Fur?(Purr?(cat, Dog), -)");
    assert!(tree.play(&Edit::Delete(id(&tree, "Fur?"))).is_err());
    let cat = id(&tree, "cat");
    tree.play(&Edit::Delete(cat)).unwrap();
    assert_eq!(shape(&tree), "Fur?(Dog, -)");
    assert_eq!(tree.play(&Edit::Delete(cat)).unwrap_err().key(), "error.gone");
    tree.play(&Edit::Delete(id(&tree, "Dog"))).unwrap();
    assert_eq!((shape(&tree), tree.animal_count()), ("-".into(), 0));
}

#[test]
fn deleting_an_animal_takes_no_other_animals_question() {
    let mut tree = Tree::default();
    for (noes, animal, question) in
        [(0, "dog", "Bark?"), (1, "elephant", "Trunk?"), (2, "cat", "Purr?")]
    {
        tree.play(&Round::new(vec![No; noes]).lesson(&tree, text(animal), text(question), Yes))
            .unwrap();
    }
    tree.play(&Edit::Delete(id(&tree, "cat"))).unwrap();
    assert_eq!(shape(&tree), "Bark?(dog, Trunk?(elephant, -))");
}

#[test]
fn any_edits_can_be_saved_and_undone() {
    let (mut rng, mut history) = (rng(3), History::new(pets()));
    let mut shapes = vec![shape(history.now())];
    for n in 0..600 {
        let tree = history.now();
        let branch = pick(&mut rng, &tree.outline(|_, _| true)).branch;
        let edit = match (tree.at(branch), rng.random_range(0..200)) {
            (_, 0) => Edit::ForgetEverything,
            (Some((id, node)), ..80) if node.is_animal() => Edit::Delete(id),
            (Some((id, _)), ..80) => Edit::Swap(id),
            (Some((id, _)), ..100) => Edit::Reword(id, text(&format!("\"{n}\\"))),
            _ => lesson(branch, &format!("a{n}"), &format!("q{n}")),
        };
        history.play(edit).unwrap();
        let tree = history.now();
        assert_eq!(tree.animal_count(), tree.walk().filter(|(_, node)| node.is_animal()).count());
        let loaded = NamedTree::read(&NamedTree::new("x", tree.clone()).write()).unwrap();
        assert_eq!(shape(loaded.tree()), shape(tree));
        shapes.push(shape(tree));
    }
    for expected in shapes.iter().rev() {
        assert_eq!(&shape(history.now()), expected);
        history.undo();
    }
}

#[test]
fn a_chain_of_100_000_animals_is_saved_loaded_and_dropped_on_a_small_stack() {
    let work = || {
        let named = NamedTree::new("chain", chain(MAX_ANIMALS));
        let loaded = NamedTree::read(&named.write()).unwrap();
        assert!(loaded.tree() == named.tree());
        assert_eq!(loaded.tree().outline(|_, _| true).len(), 2 * MAX_ANIMALS + 1);
        let one_more = loaded.tree().clone().play(&lesson(Branch::Root, "x", "y"));
        assert_eq!(one_more.unwrap_err().to_string(), "A tree can hold at most 100000 animals.");
    };
    std::thread::Builder::new().stack_size(64 << 10).spawn(work).unwrap().join().unwrap();
}

#[test]
fn a_tree_stops_growing_while_its_export_can_still_be_read() {
    let (mut tree, long) = (Tree::default(), "\"é".repeat(100));
    let refusal = std::iter::repeat_with(|| tree.play(&lesson(Branch::Root, &long, &long)).err());
    assert_eq!(refusal.flatten().next().unwrap().key(), "error.tree.size");
    let file = NamedTree::new(&"🐘".repeat(200), tree).write();
    assert!(file.len() > MAX_FILE_BYTES * 9 / 10 && NamedTree::from_file(&file).is_ok());
}

#[test]
fn a_file_that_is_not_one_tree_is_refused_whole() {
    let cause = |nodes: &str| {
        let data = format!(r#"{{"name":"x","nodes":[{nodes}]}}"#);
        let file = format!(r#"{{"kind":"animals-tree","version":1,"data":{data}}}"#);
        NamedTree::from_file(&file).unwrap_err().key()
    };
    assert_eq!(cause(r#"{"question":"q","yes":0}"#), "error.node.twice");
    assert_eq!(cause(r#"{"question":"q","yes":1,"no":1},{"animal":"a"}"#), "error.node.twice");
    assert_eq!(cause(r#"{"question":"q","no":7}"#), "error.node.nowhere");
    assert_eq!(cause(r#"{"animal":"a"},{"question":"q","yes":1}"#), "error.node.loose");
    assert_eq!(cause(r#"{"animal":"a","yes":0}"#), "error.node.kind");
    assert_eq!(cause(r#"{"animal":" "}"#), "error.blank");
    assert_eq!(cause(&"[".repeat(100_000)), "error.damaged");
    let huge = NamedTree::from_file(&" ".repeat(MAX_FILE_BYTES + 1));
    assert_eq!(huge.unwrap_err().to_string(), "The file is larger than the limit of 20 MB.");
}

#[test]
fn any_text_survives_a_file_and_a_link() {
    let mut tree = Tree::default();
    tree.play(&lesson(Branch::Root, "<img src=x onerror=alert(1)> {0} 🐘", "هل له \"فرو\"؟"))
        .unwrap();
    let named = NamedTree::new("{1}", tree);
    let linked = NamedTree::read_link(&named.write_link().unwrap()).unwrap();
    assert_eq!(shape(linked.tree()), "هل له \"فرو\"؟(<img src=x onerror=alert(1)> {0} 🐘, -)");
    let too_large = NamedTree::new("x", chain(200)).write_link();
    assert_eq!(too_large.unwrap_err().key(), "error.link.size");
}

#[test]
fn the_outline_the_search_and_the_key() {
    let tree = pets();
    let lines = |rows: Vec<Row>| rows.iter().map(|row| row.line).collect::<Vec<_>>();
    assert_eq!(lines(tree.outline(|_, _| true)), [3, 1, 0, 2, 4]);
    assert_eq!(lines(tree.outline(|_, depth| depth == 0)), [1, 0, 2]);
    assert_eq!(tree.search(" DO"), [Branch::Of(id(&tree, "Bark?"), Yes)]);
    assert_eq!(
        identification_key(&tree, &Messages::default()),
        "1. Fur?\n\tYes: go to 2\n\tNo: (nothing yet)\n2. Bark?\n\tYes: Dog\n\tNo: cat\n"
    );
}
