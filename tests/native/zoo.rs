//! The zoo, and how well the owl plays with it.

use parlour::{
    games::{
        animals::{
            Messages,
            owl::{
                Correction, Fact, Guesser, Ideas, Knowledge, MAX_QUESTIONS, Prompt, Riddle, Verdict,
            },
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
fn true_answers_find_every_animal_at_the_first_guess() {
    let mut player = Player::new(&zoo(), 1);
    player.faults = (0.0, 0.0);
    let results = player.test(&zoo(), 3);
    assert_eq!(results.at_first_guess, results.rounds);
}

#[test]
fn slips_and_doubts_still_find_95_in_100_in_15_turns() {
    let results = Player::new(&zoo(), 2).test(&zoo(), 10);
    assert!(results.share_found() >= 0.95 && results.mean_turns() <= 15.0, "{results:?}");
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
fn the_owls_animal_is_found_by_taking_what_is_offered() {
    let guesser = Guesser::new(&zoo());
    for seed in 0..200 {
        let mut riddle = Riddle::new(&guesser, seed).unwrap();
        while riddle.verdict().is_none() {
            let fitting = riddle.fitting(&guesser);
            assert!(fitting.contains(&riddle.animal));
            let question = riddle.useful_questions(&guesser).into_iter().next();
            riddle.ask(question.map_or(Prompt::Guess(fitting[0].clone()), Prompt::Ask));
        }
        assert_eq!(riddle.verdict(), Some(Verdict::Found), "{seed}");
    }
}

#[test]
fn an_idea_may_be_typed_as_a_child_would_ask_it() {
    let guesser = Guesser::new(&zoo());
    let meant = |typed: &str| {
        let Ideas { prompts, is_sure } = Ideas::of(typed, &guesser, &Messages::default());
        (prompts.into_iter().next(), is_sure)
    };
    for typed in [" DOG", "a dog", "is it a dog?", "Are you a dog"] {
        assert_eq!(meant(typed), (Some(Prompt::Guess(text("dog"))), true), "{typed}");
    }
    let legs = Prompt::Ask(text("Does it have four legs?"));
    assert_eq!(meant("has it got 4 legs"), (Some(legs), true));
    assert!(matches!(meant("is it big"), (Some(Prompt::Ask(_)), false)));
    assert_eq!(meant("is it a"), (None, false));
    assert_eq!(meant("xylophone"), (None, false));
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
