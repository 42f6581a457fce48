//! How fast the owl chooses a question.

use parlour::{
    games::animals::{
        Choices, Messages, Reading,
        owl::{Guesser, Knowledge, Prompt, Reply, Turn},
    },
    saves::animals::NamedTree,
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::least_ms;

fn import(table: &str) -> Knowledge {
    NamedTree::import(
        table,
        "table",
        &Choices::default(),
        &mut Reading::default(),
        &Messages::default(),
    )
    .expect("a table")
    .0
    .knowledge
}

/// A table of 200 random questions, against the same weighing on a full grid of chances.
pub fn run(print: impl Fn(String)) {
    let mut rng = Pcg32::seed_from_u64(1);
    for animals in [1_000, 10_000] {
        let mut table: String = (0..200).fold("name".into(), |line, n| format!("{line},q{n}?"));
        let grid: Vec<Vec<bool>> =
            (0..animals).map(|_| (0..200).map(|_| rng.random_bool(0.3)).collect()).collect();
        for (n, row) in grid.iter().enumerate() {
            table += &row
                .iter()
                .fold(format!("\nbeast {n}"), |line, &yes| line + if yes { ",y" } else { ",n" });
        }
        let known = import(&table);
        let guesser = Guesser::new(&known);
        let turns: Vec<Turn> =
            known.questions().take(5).map(|it| (Prompt::Ask(it.clone()), Reply::Yes)).collect();
        let ours = || guesser.next(&turns);
        let plain = || known.questions().nth(on_a_grid(&grid, 5)).cloned().map(Prompt::Ask);
        assert_eq!(ours(), plain());
        let [ours, plain] = least_ms(|n| if n == 0 { ours() } else { plain() });
        print(format!(
            "choose among 200 questions for {animals} animals: {ours:.3} ms; on a grid {plain:.3} ms"
        ));
    }
}

/// The question nearest to even, after a yes to each of the first `asked`.
fn on_a_grid(grid: &[Vec<bool>], asked: usize) -> usize {
    let chance = |yes: bool| if yes { 0.95 } else { 0.05 };
    let (mut total, mut yeses) = (0.0, [0.0_f64; 200]);
    for row in grid {
        let weight: f64 = row[..asked].iter().map(|&yes| chance(yes)).product();
        let weight = (weight * weight.sqrt().sqrt()).sqrt();
        total += weight;
        yeses.iter_mut().zip(row).for_each(|(sum, &yes)| *sum += weight * chance(yes));
    }
    let unevenness = |question: usize| (yeses[question] / total - 0.5).abs();
    (asked..200).min_by(|&a, &b| unevenness(a).total_cmp(&unevenness(b))).unwrap_or(0)
}
