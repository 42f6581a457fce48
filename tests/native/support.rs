use std::collections::HashSet;

use parlour::games::{
    animals::{Answer, Branch, Edit, Text, Tree},
    history::State,
    solitaire::{Grip, Move, Solitaire},
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

pub fn rng(seed: u32) -> Pcg32 {
    Pcg32::seed_from_u64(seed.into())
}

pub fn pick<T: Clone>(rng: &mut Pcg32, items: &[T]) -> T {
    items[rng.random_range(0..items.len())].clone()
}

/// The cells of each row below the header.
pub fn table(tsv: &str) -> Vec<Vec<&str>> {
    let rows: Vec<Vec<_>> = tsv.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert!(!rows.is_empty());
    rows
}

pub fn legal_moves(game: &Solitaire) -> Vec<Move> {
    let piles = game.table().piles();
    let grips = (0..piles.len())
        .flat_map(|pile| (1..=piles[pile].len()).map(move |count| Grip { pile, count }));
    let shifts = grips.flat_map(|grip| (0..piles.len()).map(move |to| Move::Shift { grip, to }));
    let moves = shifts.chain([Move::Deal, Move::Remove, Move::Gather]);
    moves.filter(|&mv| game.check(mv).is_ok()).collect()
}

pub fn assert_whole_deck(game: &Solitaire) {
    let cards: Vec<_> = game.table().piles().iter().flat_map(|pile| pile.cards()).collect();
    let distinct: HashSet<_> = cards.iter().map(|card| card.index()).collect();
    let size = game.variation().deck().cards().len();
    assert_eq!((cards.len(), distinct.len()), (size, size));
    assert!(cards.iter().all(|card| !card.is_selected()));
}

pub fn text(text: &str) -> Text {
    Text::new(text).unwrap()
}

pub fn lesson(at: Branch, animal: &str, question: &str) -> Edit {
    Edit::Teach { at, animal: text(animal), question: text(question), answer: Answer::Yes }
}

pub fn chain(animals: usize) -> Tree {
    let mut tree = Tree::default();
    for n in 0..animals {
        tree.play(&lesson(Branch::Root, &format!("animal {n}"), &format!("Is it {n}?"))).unwrap();
    }
    tree
}

/// A small tree on one line, as in `Fur?(dog, -)`.
pub fn shape(tree: &Tree) -> String {
    fn below(tree: &Tree, branch: Branch) -> String {
        match tree.at(branch) {
            None => "-".into(),
            Some((_, node)) if node.is_animal() => node.text().to_string(),
            Some((id, node)) => {
                let [yes, no] = Answer::BOTH.map(|answer| below(tree, Branch::Of(id, answer)));
                format!("{}({yes}, {no})", node.text())
            }
        }
    }
    below(tree, Branch::Root)
}

pub fn kinds() -> parlour::midend::Kinds<'static> {
    static KINDS: std::sync::LazyLock<Vec<parlour::midend::Kind>> =
        std::sync::LazyLock::new(|| parlour::saves::kinds_of(parlour::collection::GAMES));
    parlour::midend::Kinds(&KINDS)
}
