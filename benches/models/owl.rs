//! How well the owl guesses.

use parlour::{
    games::animals::{Text, owl::Guesser},
    saves::animals::NamedTree,
};

#[path = "../../tests/oracles/asker.rs"]
mod asker;
#[path = "../../tests/oracles/player.rs"]
mod player;

use asker::Asker;
use player::{Player, Results};

const TREES: u64 = 20;
const WALLS: u32 = 5_000;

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

pub fn run() {
    let zoo =
        NamedTree::zoo("Zoo", include_str!("../../public/zoo.csv")).expect("the zoo").knowledge;
    let mut player = Player::new(&zoo, 100);
    print("zoo", &player.test(&zoo, 50));
    player.faults = (0.0, 0.0);
    print("zoo, true answers", &player.test(&zoo, 50));
    let first = include_str!("../../tests/cases/first_animals.txt").lines();
    player.animals = first.map(|name| Text::new(name).expect("a name")).collect();
    print("the thirty named first, true answers", &player.test(&zoo, 50));

    for asker in [Asker::Bottom, Asker::Random, Asker::Thoughtful] {
        println!("{asker:?} wins {} of {WALLS} walls", asker.wins(&Guesser::new(&zoo), WALLS));
    }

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
}
