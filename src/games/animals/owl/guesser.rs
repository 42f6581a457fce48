//! Weighs every animal by the answers so far, and asks what tells most.

use serde::{Deserialize, Serialize};

use super::{
    Fact, Knowledge, Reply,
    beliefs::{Belief, beliefs, running_totals},
    kinds::{Kind, kinds},
    mending::MOST_MET,
};
use crate::games::animals::{Answer, Text};

pub const MAX_QUESTIONS: usize = 20;
pub const MAX_GUESSES: usize = 3;
/// The share of all weight that an animal needs to be the first, second and third guess.
const SURE_ENOUGH: [f64; MAX_GUESSES] = [0.7, 0.8, 0.9];
/// In bits. A question that tells less is not worth a turn.
const LEAST_GAIN: f64 = 0.03;
/// How much likelier an animal is for each round that it was the answer to.
const PER_MEETING: f64 = 0.25;
/// A look-alike starts a little likelier than an animal that takes one slip to explain.
const LOOKALIKE: f64 = 0.1;
/// An animal with more kinds than this, such as "bird", is too wide to be guessed in their place.
const MOST_BREEDS: usize = 10;

/// What the owl asks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Prompt {
    Ask(Text),
    Guess(Text),
}

impl Prompt {
    pub(super) fn text_mut(&mut self) -> &mut Text {
        let (Self::Ask(text) | Self::Guess(text)) = self;
        text
    }
}

pub type Turn = (Prompt, Reply);

pub fn guesses_in(turns: &[Turn]) -> usize {
    turns.iter().filter(|turn| matches!(turn.0, Prompt::Guess(_))).count()
}

/// What is known, laid out for guessing.
#[derive(Debug)]
pub struct Guesser {
    pub(super) animals: Vec<Text>,
    pub(super) beliefs: Vec<Belief>,
    pub(super) kinds: Vec<Kind>,
    /// The places, among the kinds, of the most familiar: "dog" is guessed before any breed.
    everyday_kinds: Vec<usize>,
    priors: Vec<f64>,
}

/// Where the animals stand after some turns.
struct Standing {
    weights: Vec<f64>,
    /// How many of the answers each one's facts deny.
    slips: Vec<u8>,
    is_asked: Vec<bool>,
    /// Each yes and no, with the place of its question. There are none once they are in doubt.
    answers: Vec<(usize, Answer)>,
}

impl Guesser {
    pub fn new(knowledge: &Knowledge) -> Self {
        let prior = |name: &Text| match knowledge.records.get(name) {
            Some(it) => {
                f64::from(it.met) * PER_MEETING + if it.is_lookalike { LOOKALIKE } else { 1.0 }
            }
            None => 1.0,
        };
        let animals: Vec<Text> = knowledge.names().cloned().collect();
        let beliefs = beliefs(knowledge);
        let kinds = kinds(&animals, &beliefs);
        let is_everyday = |kind: &Kind| {
            knowledge.records.get(&animals[kind.head]).is_some_and(|it| it.met == MOST_MET)
                && kind.members(&beliefs).nth(MOST_BREEDS).is_none()
        };
        let everyday_kinds = (0..kinds.len()).filter(|&it| is_everyday(&kinds[it])).collect();
        Self {
            priors: animals.iter().map(prior).collect(),
            animals,
            beliefs,
            kinds,
            everyday_kinds,
        }
    }

    /// The next question or guess, or none if it is time to give up.
    pub fn next(&self, turns: &[Turn]) -> Option<Prompt> {
        let guesses = guesses_in(turns);
        let sure_enough = *SURE_ENOUGH.get(guesses)?;
        let standing = self.weigh(turns);
        let leader = heaviest(&standing.weights)?;
        let guess = Prompt::Guess(self.animals[leader].clone());
        if turns.len() - guesses >= MAX_QUESTIONS {
            return Some(guess);
        }
        let total: f64 = standing.weights.iter().sum();
        let question = if standing.weights[leader] >= sure_enough * total {
            self.last_doubt(&standing, leader).filter(|_| guesses == 0)
        } else {
            self.most_telling(&standing).or_else(|| self.last_doubt(&standing, leader))
        };
        Some(question.map_or(guess, |belief| Prompt::Ask(belief.question.clone())))
    }

    pub fn knows(&self, animal: &str) -> bool {
        self.place_of(animal).is_some()
    }

    pub fn animals(&self) -> &[Text] {
        &self.animals
    }

    pub(super) fn place_of(&self, animal: &str) -> Option<usize> {
        self.animals.iter().position(|name| **name == *animal)
    }

    /// What a question asks about. A guess of "bird" also asks "Is it a kind of bird?".
    pub(super) fn belief(&self, prompt: &Prompt) -> Option<&Belief> {
        match prompt {
            Prompt::Ask(question) => self.beliefs.iter().find(|it| it.question == *question),
            Prompt::Guess(name) => {
                let kind = self.kinds.iter().find(|kind| self.animals[kind.head] == *name)?;
                Some(&self.beliefs[kind.question])
            }
        }
    }

    pub(super) fn leader(&self, turns: &[Turn]) -> Option<&Text> {
        heaviest(&self.weigh(turns).weights).map(|leader| &self.animals[leader])
    }

    fn weigh(&self, turns: &[Turn]) -> Standing {
        let mut weights = self.priors.clone();
        let mut slips: Vec<u8> = vec![0; weights.len()];
        let mut is_asked: Vec<bool> = vec![false; self.beliefs.len()];
        let mut answers: Vec<(usize, Answer)> = Vec::new();
        for (prompt, reply) in turns {
            let question = match prompt {
                Prompt::Ask(question) => question,
                Prompt::Guess(name) => {
                    let named = self.animals.iter().zip(&mut weights).filter(|it| it.0 == name);
                    named.for_each(|(_, weight)| *weight = 0.0);
                    continue;
                }
            };
            let Some(place) = self.beliefs.iter().position(|it| it.question == *question) else {
                continue;
            };
            is_asked[place] = true;
            let Some(answer) = reply.answer() else { continue };
            answers.push((place, answer));
            for run in &self.beliefs[place].runs {
                let factor = run.fact.chance_of(answer) / Fact::UNKNOWN.chance_of(answer);
                weights[run.animals()].iter_mut().for_each(|weight| *weight *= factor);
                if run.fact.denies(answer) {
                    slips[run.animals()].iter_mut().for_each(|slips| *slips += 1);
                }
            }
        }
        for kind in self.everyday_kinds.iter().map(|&it| &self.kinds[it]) {
            // Its guess does the work of its question. Until it is made, it stands for its breeds.
            is_asked[kind.question] = true;
            if weights[kind.head] > 0.0 {
                for breed in kind.members(&self.beliefs) {
                    weights[kind.head] += std::mem::take(&mut weights[breed]);
                }
            }
        }
        // If no animal that is left fits them all, one was a slip, and asking again may find it.
        if weights.iter().zip(&slips).all(|(&weight, &slips)| weight == 0.0 || slips > 0) {
            answers.clear();
        }
        Standing { weights, slips, is_asked, answers }
    }

    fn is_settled(&self, belief: &Belief, standing: &Standing) -> bool {
        standing.answers.iter().any(|&(place, answer)| {
            belief.is_settled_by(&self.beliefs[place], answer, self.animals.len())
        })
    }

    fn unasked<'a>(&'a self, standing: &Standing) -> impl Iterator<Item = &'a Belief> {
        self.beliefs.iter().zip(&standing.is_asked).filter(|(_, asked)| !**asked).map(|it| it.0)
    }

    /// The question whose answer is hardest to foresee, less what is mere noise in it.
    fn most_telling(&self, standing: &Standing) -> Option<&Belief> {
        // To the power of 5/8, so that questions also sort out the animals that a slip has set back.
        let soften = |weight: &f64| (weight * weight.sqrt().sqrt()).sqrt();
        let softened: Vec<f64> = standing.weights.iter().map(soften).collect();
        let totals = &running_totals(&softened);
        let total = totals[totals.len() - 1];
        let chances = Fact::all().map(|fact| fact.chance_of(Answer::Yes));
        let noises = chances.map(entropy);
        let unknown = Fact::UNKNOWN.index();
        let mut best: (f64, Option<&Belief>) = (LEAST_GAIN, None);
        for belief in self.unasked(standing) {
            let (mut yes, mut noise) = (chances[unknown], noises[unknown]);
            for run in &belief.runs {
                let share = run.share_of(totals) / total;
                yes += share * (chances[run.fact.index()] - chances[unknown]);
                noise += share * (noises[run.fact.index()] - noises[unknown]);
            }
            let gain = entropy(yes) - noise;
            if gain > best.0 && !self.is_settled(belief, standing) {
                best = (gain, Some(belief));
            }
        }
        best.1
    }

    /// A question that parts the leader from an animal that fits every answer. With it, a player
    /// who makes no slip is never given a wrong guess, but for "dog" before a breed.
    fn last_doubt(&self, standing: &Standing, leader: usize) -> Option<&Belief> {
        let fits = |animal: usize| standing.slips[animal] == 0 && standing.weights[animal] > 0.0;
        let fitting: Vec<f64> =
            (0..self.animals.len()).map(|it| u8::from(fits(it)).into()).collect();
        let totals = running_totals(&fitting);
        self.unasked(standing).find(|belief| {
            let Some(answer) = belief.about(leader).answer() else { return false };
            belief.runs.iter().any(|run| run.fact.denies(answer) && run.share_of(&totals) > 0.0)
                && !self.is_settled(belief, standing)
        })
    }
}

/// The first of equals, so that an animal of the tree comes before its look-alikes.
fn heaviest(weights: &[f64]) -> Option<usize> {
    let most = weights.iter().copied().fold(0.0, f64::max);
    weights.iter().position(|&weight| weight == most && most > 0.0)
}

/// In bits, of a yes or no with this chance of yes.
fn entropy(yes: f64) -> f64 {
    -(yes * yes.log2() + (1.0 - yes) * (1.0 - yes).log2())
}
