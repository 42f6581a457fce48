//! The zoo, and how well the owl plays with it.

use std::collections::HashMap;

use parlour::{
    games::{
        animals::{
            Answer, Messages,
            owl::{Correction, Fact, Guesser, Knowledge, MAX_QUESTIONS, Owl, Prompt, Turn},
        },
        history::State,
    },
    midend::Save,
    present::animals::pictured,
    saves::animals::NamedTree,
};

use crate::{player::Player, support::text};

const TABLE: &str = include_str!("../../public/zoo.csv");

pub fn zoo() -> Knowledge {
    NamedTree::zoo("Zoo", TABLE).unwrap().knowledge
}

#[test]
fn it_has_300_animals_each_with_a_place_and_every_answer() {
    let (zoo, messages) = (zoo(), Messages::default());
    let questions = csv::Reader::from_reader(TABLE.as_bytes()).headers().unwrap().len() - 1;
    assert!(zoo.tree().animal_count() >= 300);
    assert_eq!(zoo.tree().animal_count(), TABLE.lines().count() - 1);
    for name in zoo.names() {
        let known = zoo.facts_of(name).into_iter().filter(|(_, fact)| *fact != Fact::UNKNOWN);
        assert_eq!(known.count(), questions, "{name}");
    }
    for name in
        ["bear", "whale", "fish", "lizard", "turtle", "beetle", "dinosaur", "unicorn", "person"]
    {
        assert!(
            zoo.animal_called(name, &messages).is_some() && pictured(name, &messages) != name,
            "{name}"
        );
    }
    let saved = NamedTree::new("Zoo", zoo.clone()).write();
    assert!(NamedTree::read(&saved).unwrap().knowledge == zoo && saved.len() < 150_000);
}

#[test]
fn true_answers_find_every_animal_and_all_but_the_breeds_at_the_first_guess() {
    let mut player = Player::new(&zoo(), 1);
    player.faults = (0.0, 0.0);
    let results = player.test(&zoo(), 3);
    assert_eq!(results.found, results.rounds);
    assert_eq!(results.rounds - results.at_first_guess, 3 * 9);
}

#[test]
fn slips_and_doubts_still_find_97_in_100_in_15_turns() {
    let results = Player::new(&zoo(), 2).test(&zoo(), 10);
    assert!(results.share_found() >= 0.965 && results.mean_turns() <= 15.0, "{results:?}");
    assert!(results.most_questions <= MAX_QUESTIONS);
}

#[test]
fn a_mischievous_round_teaches_nothing() {
    let (mut known, mut liar) = (zoo(), Player::new(&zoo(), 3));
    liar.faults = (0.9, 0.0);
    liar.play_and_teach(&mut known, &text("cat"));
    assert!(known == zoo());
}

#[test]
fn a_tree_taught_from_empty_gets_better_with_play() {
    let (mut first, mut last) = (0, 0);
    for seed in 0..5 {
        let curve = Player::new(&zoo(), seed).teach_from_empty(50, 5);
        (first, last) = (first + curve[0].found, last + curve[4].found);
    }
    assert!(last > first + 15, "{first} and then {last} of 500");
}

#[test]
fn any_fact_can_be_changed_and_the_tree_follows() {
    let (mut known, mut player) = (zoo(), Player::new(&zoo(), 4));
    for _ in 0..40 {
        let animal = player.pick();
        let (question, fact) = known.facts_of(&animal).swap_remove(0);
        let fact = fact.answer().map_or(Fact::YES, |answer| Fact::firm(answer.other()));
        known.play(&Correction::Settle { animal, facts: vec![(question, fact)] }).unwrap();
    }
    assert_eq!(known.animal_count(), zoo().animal_count());
    crate::owl_mending::assert_tree_agrees_with_facts(&known);
}

#[test]
fn the_thirty_that_a_child_names_first_are_found_in_12_turns() {
    let mut player = Player::new(&zoo(), 5);
    player.faults = (0.0, 0.0);
    player.animals = include_str!("../cases/first_animals.txt").lines().map(text).collect();
    let results = player.test(&zoo(), 5);
    assert!(results.at_first_guess == 150 && results.mean_turns() <= 12.0, "{results:?}");
}

/// A round with true answers.
fn turns_for(animal: &str, player: &mut Player, known: &Knowledge, guesser: &Guesser) -> Vec<Turn> {
    player.faults = (0.0, 0.0);
    player.round(Owl { knowledge: known, guesser: Some(guesser), at: None }, &text(animal)).0.turns
}

#[test]
fn a_dog_is_guessed_before_any_breed() {
    let (known, guesser, mut player) = (zoo(), Guesser::new(&zoo()), Player::new(&zoo(), 6));
    for (breed, kind) in [("poodle", "dog"), ("husky", "dog"), ("dog", "dog"), ("bull", "cow")] {
        let turns = turns_for(breed, &mut player, &known, &guesser);
        let first = turns.iter().position(|it| matches!(it.0, Prompt::Guess(_))).unwrap();
        assert!(turns[first].0 == Prompt::Guess(text(kind)) && first < 12, "{turns:?}");
        assert_eq!(turns.last().unwrap().0, Prompt::Guess(text(breed)));
    }
}

#[test]
fn nothing_is_asked_that_an_answer_has_settled() {
    let (known, guesser, mut player) = (zoo(), Guesser::new(&zoo()), Player::new(&zoo(), 7));
    let mut seen: HashMap<(String, String), Vec<Option<Answer>>> = HashMap::new();
    let facts: Vec<HashMap<_, _>> = (known.names().map(|name| known.facts_of(name)))
        .map(|facts| facts.into_iter().map(|(it, fact)| (it.to_string(), fact.answer())).collect())
        .collect();
    for animal in known.names() {
        let turns = turns_for(animal, &mut player, &known, &guesser);
        for (place, (earlier, reply)) in turns.iter().enumerate() {
            for (later, _) in &turns[place + 1..] {
                let (Prompt::Ask(earlier), Prompt::Ask(later)) = (earlier, later) else { continue };
                let key = (format!("{earlier} {reply:?}"), later.to_string());
                let answers = seen.entry(key.clone()).or_insert_with(|| {
                    let denial = reply.answer().map(Answer::other);
                    facts
                        .iter()
                        .filter(|it| it[&**earlier] != denial)
                        .map(|it| it[&**later])
                        .collect()
                });
                assert!(answers.iter().any(|it| *it != answers[0]), "{key:?}");
            }
        }
    }
}

/// The page loads the tree ready grown, which spares a newcomer the importer's download.
#[test]
fn the_pages_zoo_is_what_its_table_gives() {
    use parlour::midend::Save;

    let grown = parlour::saves::animals::NamedTree::new("Zoo", zoo()).write();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/public/zoo.json");
    if std::env::var_os("UPDATE_ZOO").is_some() {
        std::fs::write(path, &grown).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == grown, "run `UPDATE_ZOO=1 cargo test zoo`");
}
