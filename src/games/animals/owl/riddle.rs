//! Turn about: the owl thinks of an animal, and the player asks.

use serde::{Deserialize, Serialize};

use super::{
    Fact, Guesser, MAX_QUESTIONS, Prompt, Reply, Turn,
    beliefs::{Belief, running_totals},
};
use crate::games::{animals::Text, dice::Dice};

/// So many of the best questions are shuffled, so that there is something to choose.
const GOOD_QUESTIONS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Found,
    NotFound,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Riddle {
    pub seed: u32,
    pub animal: Text,
    /// The player's questions and guesses.
    pub tries: Vec<Prompt>,
    pub is_given_up: bool,
}

impl Riddle {
    pub fn new(guesser: &Guesser, seed: u32) -> Option<Self> {
        let animals: Vec<&Text> = guesser.animals.iter().collect();
        let animal = Dice::new(seed).pick(&animals)?.clone();
        Some(Self { seed, animal, tries: Vec::new(), is_given_up: false })
    }

    pub fn verdict(&self) -> Option<Verdict> {
        match self.tries.last() {
            Some(Prompt::Guess(name)) if *name == self.animal => Some(Verdict::Found),
            _ => {
                (self.is_given_up || self.tries.len() >= MAX_QUESTIONS).then_some(Verdict::NotFound)
            }
        }
    }

    /// Its animal, and all that has been asked.
    pub fn texts_mut(&mut self) -> impl Iterator<Item = &mut Text> {
        self.tries.iter_mut().map(Prompt::text_mut).chain([&mut self.animal])
    }

    /// Asking the same again costs nothing.
    pub fn ask(&mut self, prompt: Prompt) {
        if self.verdict().is_none() && !self.tries.contains(&prompt) {
            self.tries.push(prompt);
        }
    }

    /// The owl's reply.
    pub fn reply(&self, guesser: &Guesser, prompt: &Prompt) -> Fact {
        match prompt {
            Prompt::Guess(name) if *name == self.animal => Fact::YES,
            Prompt::Guess(_) => Fact::NO,
            Prompt::Ask(question) => (belief(guesser, question).zip(self.index(guesser)))
                .map_or(Fact::UNKNOWN, |(belief, animal)| belief.about(animal)),
        }
    }

    /// A seed from this one on whose riddle has this animal.
    #[doc(hidden)]
    pub fn seed_for(guesser: &Guesser, animal: &Text, from: u32) -> Option<u32> {
        let (place, count) =
            (guesser.animals.iter().position(|it| it == animal)?, guesser.animals.len());
        (from..=u32::MAX).find(|&seed| Dice::new(seed).below(count as u32) as usize == place)
    }

    /// What the owl would ask and guess, if the animal were the player's.
    #[doc(hidden)]
    pub fn owls_tries(&self, guesser: &Guesser) -> Vec<Prompt> {
        let (mut turns, found): (Vec<Turn>, _) = (Vec::new(), Prompt::Guess(self.animal.clone()));
        while turns.last().is_none_or(|turn| turn.0 != found)
            && let Some(prompt) = guesser.next(&turns)
        {
            let reply = self.reply(guesser, &prompt).answer().map_or(Reply::Unsure, Reply::from);
            turns.push((prompt, reply));
        }
        turns.into_iter().map(|(prompt, _)| prompt).collect()
    }

    /// The tries by their places among the owl's questions and animals, as in `q12q3a70`, which are
    /// the same in every language.
    #[doc(hidden)]
    pub fn write_tries(&self, guesser: &Guesser) -> Option<String> {
        let write = |prompt: &Prompt| match prompt {
            Prompt::Ask(it) => {
                Some(format!("q{}", guesser.beliefs.iter().position(|b| b.question == *it)?))
            }
            Prompt::Guess(it) => {
                Some(format!("a{}", guesser.animals.iter().position(|name| name == it)?))
            }
        };
        self.tries.iter().map(write).collect()
    }

    #[doc(hidden)]
    pub fn replay(guesser: &Guesser, seed: u32, tries: &str) -> Option<Self> {
        let (mut riddle, mut places) = (Self::new(guesser, seed)?, tries.split(['q', 'a']));
        places.next().filter(|before| before.is_empty())?;
        for (kind, place) in tries.matches(['q', 'a']).zip(places) {
            let place: usize = place.parse().ok()?;
            riddle.ask(match kind {
                "q" => Prompt::Ask(guesser.beliefs.get(place)?.question.clone()),
                _ => Prompt::Guess(guesser.animals.get(place)?.clone()),
            });
        }
        Some(riddle)
    }

    /// Whether the owl still knows the animal.
    pub fn is_in(&self, guesser: &Guesser) -> bool {
        self.index(guesser).is_some()
    }

    fn index(&self, guesser: &Guesser) -> Option<usize> {
        guesser.animals.iter().position(|name| *name == self.animal)
    }

    /// One for each animal that no reply rules out, and nought for the others.
    fn weights(&self, guesser: &Guesser) -> Vec<f64> {
        let is_open = |name: &Text| !self.tries.contains(&Prompt::Guess(name.clone()));
        let mut weights: Vec<f64> =
            guesser.animals.iter().map(|it| u8::from(is_open(it)).into()).collect();
        for prompt in &self.tries {
            let (Prompt::Ask(question), Some(said)) =
                (prompt, self.reply(guesser, prompt).answer())
            else {
                continue;
            };
            let runs = belief(guesser, question).into_iter().flat_map(|belief| &belief.runs);
            let ruled_out = runs.filter(|run| run.fact.answer() == Some(said.other()));
            ruled_out.for_each(|run| weights[run.animals()].fill(0.0));
        }
        weights
    }

    /// The animals that it could still be.
    pub fn fitting(&self, guesser: &Guesser) -> Vec<Text> {
        let animals = guesser.animals.iter().zip(self.weights(guesser));
        animals.filter(|&(_, weight)| weight > 0.0).map(|(name, _)| name.clone()).collect()
    }

    /// The questions that would rule some animal out, the better ones first.
    pub fn useful_questions(&self, guesser: &Guesser) -> Vec<Text> {
        let Some(animal) = self.index(guesser) else { return Vec::new() };
        let totals = running_totals(&self.weights(guesser));
        let mut ranked: Vec<(usize, usize)> = Vec::new();
        for (place, belief) in guesser.beliefs.iter().enumerate() {
            let mut sides: [f64; 2] = [0.0; 2];
            for run in &belief.runs {
                if let Some(side) = run.fact.answer() {
                    sides[side as usize] += run.share_of(&totals);
                }
            }
            let smaller = sides[0].min(sides[1]) as usize;
            let is_new = || !self.tries.contains(&Prompt::Ask(belief.question.clone()));
            if smaller > 0 && belief.about(animal) != Fact::UNKNOWN && is_new() {
                ranked.push((usize::MAX - smaller, place));
            }
        }
        ranked.sort_unstable();
        let good = ranked.len().min(GOOD_QUESTIONS);
        Dice::new(self.seed.wrapping_add(self.tries.len() as u32 + 1)).shuffle(&mut ranked[..good]);
        ranked.into_iter().map(|(_, place)| guesser.beliefs[place].question.clone()).collect()
    }
}

fn belief<'a>(guesser: &'a Guesser, question: &Text) -> Option<&'a Belief> {
    guesser.beliefs.iter().find(|belief| belief.question == *question)
}
