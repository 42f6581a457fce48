//! Turn about: the owl thinks of an animal, and the player asks.

use serde::{Deserialize, Serialize};

use super::{Fact, Guesser, MAX_QUESTIONS, Prompt};
use crate::games::{animals::Text, dice::Dice};

/// How many animals stand on a wall.
pub const WALL: usize = 24;
/// Halving a wall finds its animal in six, and asking at random seldom does in seven.
const TRIES_AT_A_WALL: usize = 7;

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
    /// The animals that it is one of. With none, it is any that the owl knows.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wall: Vec<Text>,
    #[serde(default = "twenty", skip_serializing_if = "is_twenty")]
    tries_allowed: usize,
    /// The questions that had neither yes nor no for an answer, and so cost nothing.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    spared: Vec<Prompt>,
    /// The animals that the player has folded down by hand.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub folded: Vec<Text>,
}

fn twenty() -> usize {
    MAX_QUESTIONS
}

fn is_twenty(tries: &usize) -> bool {
    *tries == twenty()
}

impl Riddle {
    /// Of any animal that the owl knows.
    pub fn new(guesser: &Guesser, seed: u32) -> Option<Self> {
        Self::among(&guesser.animals, &mut Dice::new(seed), seed)
    }

    /// Of an animal on a wall, which is drawn from the pool and keeps its order.
    pub fn at_a_wall(pool: &[Text], seed: u32) -> Option<Self> {
        let (mut places, mut dice): (Vec<usize>, _) = ((0..pool.len()).collect(), Dice::new(seed));
        dice.shuffle(&mut places);
        places.truncate(WALL);
        let mut wall: Vec<Text> = Vec::new();
        for (_, animal) in pool.iter().enumerate().filter(|(place, _)| places.contains(place)) {
            // The classic console can teach one name twice.
            if !wall.contains(animal) {
                wall.push(animal.clone());
            }
        }
        let riddle = Self::among(&wall, &mut dice, seed)?;
        Some(Self { wall, tries_allowed: TRIES_AT_A_WALL, ..riddle })
    }

    /// A wall from a tree that a player has taught. That may have no question that halves it, so
    /// there is always a try more than the owl would need.
    pub fn at_any_wall(guesser: &Guesser, seed: u32) -> Option<Self> {
        let riddle = Self { tries_allowed: WALL, ..Self::at_a_wall(&guesser.animals, seed)? };
        let owls = riddle.played_by_the_owl(guesser).tries_spent();
        Some(Self { tries_allowed: TRIES_AT_A_WALL.max(owls + 1), ..riddle })
    }

    fn among(animals: &[Text], dice: &mut Dice, seed: u32) -> Option<Self> {
        let animal = dice.pick(&animals.iter().collect::<Vec<&Text>>())?.clone();
        let (tries, wall, spared, folded) = Default::default();
        let (is_given_up, tries_allowed) = (false, twenty());
        Some(Self { seed, animal, tries, is_given_up, wall, tries_allowed, spared, folded })
    }

    pub(super) fn begun_again(&self) -> Self {
        Self { tries: Vec::new(), spared: Vec::new(), is_given_up: false, ..self.clone() }
    }

    pub fn tries_spent(&self) -> usize {
        self.tries.len().saturating_sub(self.spared.len())
    }

    pub fn tries_left(&self) -> usize {
        self.tries_allowed.saturating_sub(self.tries_spent())
    }

    pub fn verdict(&self) -> Option<Verdict> {
        match self.tries.last() {
            Some(Prompt::Guess(name)) if *name == self.animal => Some(Verdict::Found),
            _ => (self.is_given_up || self.tries_left() == 0).then_some(Verdict::NotFound),
        }
    }

    /// Its animals, and all that has been asked.
    pub fn texts_mut(&mut self) -> impl Iterator<Item = &mut Text> {
        let asked = self.tries.iter_mut().chain(&mut self.spared).map(Prompt::text_mut);
        asked.chain(&mut self.wall).chain(&mut self.folded).chain([&mut self.animal])
    }

    /// Asking the same again costs nothing.
    pub fn ask(&mut self, guesser: &Guesser, prompt: Prompt) {
        if self.verdict().is_none() && !self.tries.contains(&prompt) {
            if self.reply(guesser, &prompt).answer().is_none() {
                self.spared.push(prompt.clone());
            }
            self.tries.push(prompt);
        }
    }

    /// Folds an animal down, or puts it up again.
    pub fn fold(&mut self, animal: &Text) {
        match self.folded.iter().position(|it| it == animal) {
            Some(place) => drop(self.folded.remove(place)),
            None => self.folded.push(animal.clone()),
        }
    }

    /// The owl's reply. A robin says yes to "Is it a bird?", and is still to be found.
    pub fn reply(&self, guesser: &Guesser, prompt: &Prompt) -> Fact {
        let known = guesser.belief(prompt).zip(guesser.place_of(&self.animal));
        let known = known.map(|(belief, animal)| belief.about(animal));
        match prompt {
            Prompt::Ask(_) => known.unwrap_or(Fact::UNKNOWN),
            Prompt::Guess(name) if *name == self.animal => Fact::YES,
            // A gorilla may pass for a monkey, but not when the monkey stands beside it.
            Prompt::Guess(name) if self.wall.contains(name) && known == Some(Fact::VARIES) => {
                Fact::NO
            }
            Prompt::Guess(_) => known.filter(|&fact| fact != Fact::UNKNOWN).unwrap_or(Fact::NO),
        }
    }

    /// The earlier try that has answered this one.
    pub fn answered(&self, guesser: &Guesser, prompt: &Prompt) -> Option<&Prompt> {
        let asked = |it: &Prompt| guesser.belief(it).map(|belief| &belief.question);
        // After a yes to "Is it a kind of dog?", the dog is still worth a guess.
        let may_win =
            matches!(prompt, Prompt::Guess(name) if self.standing(guesser).contains(name));
        let is_alike = |it: &Prompt| !may_win && asked(it).is_some() && asked(it) == asked(prompt);
        self.tries.iter().find(|it| *it == prompt || is_alike(it))
    }

    /// Whether a try could tell anything: a guess of an animal that is not on the wall cannot.
    pub fn admits(&self, guesser: &Guesser, prompt: &Prompt) -> bool {
        let is_absent = matches!(prompt, Prompt::Guess(name) if !self.wall.contains(name));
        self.wall.is_empty() || !is_absent || guesser.belief(prompt).is_some()
    }

    /// A seed from this one on for which [`new`](Self::new) has this animal.
    pub fn seed_for(guesser: &Guesser, animal: &Text, from: u32) -> Option<u32> {
        let (place, count) = (guesser.place_of(animal)?, guesser.animals.len());
        (from..=u32::MAX).find(|&seed| Dice::new(seed).below(count as u32) as usize == place)
    }

    /// The tries by their places among the owl's questions and animals, as in `q12q3a70`, which are
    /// the same in every language.
    pub fn write_tries(&self, guesser: &Guesser) -> Option<String> {
        let write = |prompt: &Prompt| match prompt {
            Prompt::Ask(it) => {
                Some(format!("q{}", guesser.beliefs.iter().position(|b| b.question == *it)?))
            }
            Prompt::Guess(it) => Some(format!("a{}", guesser.place_of(it)?)),
        };
        self.tries.iter().map(write).collect()
    }

    /// The riddle after tries that [`write_tries`](Self::write_tries) wrote.
    pub fn replay(mut self, guesser: &Guesser, tries: &str) -> Option<Self> {
        let mut places = tries.split(['q', 'a']);
        places.next().filter(|before| before.is_empty())?;
        for (kind, place) in tries.matches(['q', 'a']).zip(places) {
            let place: usize = place.parse().ok()?;
            let prompt = match kind {
                "q" => Prompt::Ask(guesser.beliefs.get(place)?.question.clone()),
                _ => Prompt::Guess(guesser.animals.get(place)?.clone()),
            };
            self.ask(guesser, prompt);
        }
        Some(self)
    }
}
