//! A simulated player of Animals, who knows the true facts and sometimes slips.

use std::collections::HashMap;

use parlour::games::{
    animals::{
        Answer, Text,
        owl::{
            Awaited, Correction, End, Fact, Guesser, Input, Knowledge, Owl, Prompt, Reply, Talk,
            guesses_in,
        },
    },
    history::State,
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

pub struct Player {
    pub animals: Vec<Text>,
    truths: HashMap<String, Vec<(Text, Fact)>>,
    /// The shares of answers that are wrong, and that are "not sure".
    pub faults: (f64, f64),
    rng: Pcg32,
}

#[derive(Debug, Default)]
pub struct Results {
    pub rounds: usize,
    pub found: usize,
    pub at_first_guess: usize,
    /// Questions and guesses.
    pub turns: usize,
    pub most_questions: usize,
}

impl Results {
    pub fn share_found(&self) -> f64 {
        self.found as f64 / self.rounds as f64
    }

    pub fn mean_turns(&self) -> f64 {
        self.turns as f64 / self.rounds as f64
    }

    pub fn add(&mut self, talk: &Talk) {
        let is_found = matches!(talk.end, Some(End::Guessed(_)));
        let guesses = guesses_in(&talk.turns);
        self.rounds += 1;
        self.found += usize::from(is_found);
        self.at_first_guess += usize::from(is_found && guesses == 1);
        self.turns += talk.turns.len();
        self.most_questions = self.most_questions.max(talk.turns.len() - guesses);
    }
}

impl Player {
    /// One answer in twenty is wrong, and one in ten is "not sure".
    pub fn new(truth: &Knowledge, seed: u64) -> Self {
        let animals: Vec<Text> = truth.names().cloned().collect();
        let truths = animals.iter().map(|name| (name.to_string(), truth.facts_of(name))).collect();
        Self { animals, truths, faults: (0.05, 0.1), rng: Pcg32::seed_from_u64(seed) }
    }

    pub fn pick(&mut self) -> Text {
        self.animals[self.rng.random_range(0..self.animals.len())].clone()
    }

    fn truth(&self, animal: &str, question: &Text) -> Option<Answer> {
        self.truths[animal].iter().find(|(known, _)| known == question)?.1.answer()
    }

    /// Where it varies, a coin decides.
    pub fn reply(&mut self, animal: &str, question: &Text) -> Reply {
        let coin = Answer::BOTH[self.rng.random_range(0..2)];
        let truth = self.truth(animal, question).unwrap_or(coin);
        match self.rng.random::<f64>() {
            roll if roll < self.faults.0 => truth.other().into(),
            roll if roll < self.faults.0 + self.faults.1 => Reply::Unsure,
            _ => truth.into(),
        }
    }

    /// Any question that truly parts the two, or with no rival, any that is true of the animal.
    fn question(&mut self, animal: &str, rival: Option<&Text>) -> Option<Text> {
        let parts = |(question, fact): &&(Text, Fact)| match (fact.answer(), rival) {
            (Some(ours), Some(rival)) => self.truth(rival, question) == Some(ours.other()),
            (ours, _) => ours == Some(Answer::Yes),
        };
        let parting: Vec<Text> =
            self.truths[animal].iter().filter(parts).map(|it| it.0.clone()).collect();
        (!parting.is_empty()).then(|| parting[self.rng.random_range(0..parting.len())].clone())
    }

    /// A whole round, with its lesson. No dispute is settled.
    pub fn round(&mut self, owl: Owl, animal: &Text) -> (Talk, Vec<Correction>) {
        let (mut talk, mut corrections) = (Talk::default(), Vec::new());
        while talk.end.is_none() {
            let input = match owl.step(&talk) {
                Awaited::Prompt(Prompt::Guess(name)) => {
                    Input::Reply(if name == *animal { Reply::Yes } else { Reply::No })
                }
                Awaited::Prompt(Prompt::Ask(question)) | Awaited::More { question, .. } => {
                    Input::Reply(self.reply(animal, &question))
                }
                Awaited::Name => Input::Name(animal.clone()),
                Awaited::Question { rival, .. } => {
                    self.question(animal, rival.as_ref()).map_or(Input::Skip, Input::Question)
                }
                Awaited::Answer { question, .. } => {
                    self.truth(animal, &question).map_or(Input::Skip, |it| Input::Reply(it.into()))
                }
                _ => Input::Confirm,
            };
            corrections = owl.take(&mut talk, input);
        }
        (talk, corrections)
    }

    /// So many rounds of each animal, from which nothing is learned.
    pub fn test(&mut self, knowledge: &Knowledge, rounds: usize) -> Results {
        let (guesser, mut results) = (Guesser::new(knowledge), Results::default());
        let owl = Owl { knowledge, guesser: Some(&guesser), at: None };
        for animal in self.animals.clone() {
            (0..rounds).for_each(|_| results.add(&self.round(owl, &animal).0));
        }
        results
    }

    pub fn play_and_teach(&mut self, knowledge: &mut Knowledge, animal: &Text) -> Talk {
        let guesser = Guesser::new(knowledge);
        let (talk, corrections) =
            self.round(Owl { knowledge, guesser: Some(&guesser), at: None }, animal);
        corrections.iter().for_each(|mend| knowledge.play(mend).expect("room for it"));
        talk
    }

    /// Keeps so many animals, teaches them from empty, and gives the results of each hundred
    /// rounds that follow.
    pub fn teach_from_empty(&mut self, count: usize, hundreds: usize) -> Vec<Results> {
        let mut knowledge = Knowledge::default();
        while self.animals.len() > count {
            self.animals.swap_remove(self.rng.random_range(0..self.animals.len()));
        }
        for animal in self.animals.clone() {
            self.play_and_teach(&mut knowledge, &animal);
        }
        let mut curve: Vec<Results> = (0..hundreds).map(|_| Results::default()).collect();
        for round in 0..100 * hundreds {
            let animal = self.pick();
            curve[round / 100].add(&self.play_and_teach(&mut knowledge, &animal));
        }
        curve
    }
}
