//! How well the owl guesses, and how fast it chooses.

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

#[path = "../../tests/oracles/player.rs"]
mod player;

use player::{Player, Results};

const TREES: u64 = 20;

fn print(name: &str, results: &Results) {
    let first = results.at_first_guess as f64 / results.rounds as f64;
    println!(
        "{name}: of {} rounds, {:.1}% found and {:.1}% at the first guess, in {:.2} questions and guesses, with {} questions at most",
        results.rounds,
        100.0 * results.share_found(),
        100.0 * first,
        results.mean_turns(),
        results.most_questions
    );
}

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

pub fn run() {
    let zoo =
        NamedTree::zoo("Zoo", include_str!("../../public/zoo.csv")).expect("the zoo").knowledge;
    let mut player = Player::new(&zoo, 100);
    print("zoo", &player.test(&zoo, 50));
    player.faults = (0.0, 0.0);
    print("zoo, true answers", &player.test(&zoo, 50));

    let curves: Vec<Vec<Results>> =
        (0..TREES).map(|seed| Player::new(&zoo, 100 + seed).teach_from_empty(50, 5)).collect();
    for hundred in 0..5 {
        let mut sum = Results::default();
        for part in curves.iter().map(|curve| &curve[hundred]) {
            sum.rounds += part.rounds;
            sum.found += part.found;
            sum.at_first_guess += part.at_first_guess;
            sum.turns += part.turns;
            sum.most_questions = sum.most_questions.max(part.most_questions);
        }
        print(&format!("50 taught from empty, to round {}00", hundred + 1), &sum);
    }
    choosing();
}

/// A table of 200 random questions, against the same weighing on a full grid of chances.
fn choosing() {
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
        println!(
            "choose among 200 questions for {animals} animals: {ours:.3} ms; on a grid {plain:.3} ms"
        );
    }
}

/// The question nearest to even, after a yes to each of the first `asked`.
fn on_a_grid(grid: &[Vec<bool>], asked: usize) -> usize {
    let chance = |yes: bool| if yes { 0.95 } else { 0.05 };
    let (mut total, mut yeses) = (0.0, [0.0_f64; 200]);
    for row in grid {
        let weight: f64 = row[..asked].iter().map(|&yes| chance(yes)).product();
        let weight = (weight * weight.sqrt()).sqrt();
        total += weight;
        yeses.iter_mut().zip(row).for_each(|(sum, &yes)| *sum += weight * chance(yes));
    }
    let unevenness = |question: usize| (yeses[question] / total - 0.5).abs();
    (asked..200).min_by(|&a, &b| unevenness(a).total_cmp(&unevenness(b))).unwrap_or(0)
}
