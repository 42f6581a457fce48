//! Simulated players of "You guess", who have only the offers and the wall.

use parlour::{
    games::animals::{
        Text,
        owl::{Guesser, Prompt, Riddle, Verdict},
    },
    present::riddle::Setup,
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

#[derive(Clone, Copy, Debug)]
pub enum Asker {
    /// Presses the bottom button, and when there is none, taps any animal that stands.
    Bottom,
    /// The same with any button.
    Random,
    /// Takes the offer that splits the standing animals most evenly.
    Thoughtful,
}

/// How many would fall, whatever the answer.
fn worth(question: &Text, riddle: &Riddle, zoo: &Guesser, standing: &[Text]) -> usize {
    let mut sides: [usize; 2] = [0; 2];
    let mut supposed = riddle.clone();
    for animal in standing {
        supposed.animal = animal.clone();
        if let Some(side) = supposed.reply(zoo, &Prompt::Ask(question.clone())).answer() {
            sides[side as usize] += 1;
        }
    }
    sides[0].min(sides[1])
}

impl Asker {
    pub fn play(self, zoo: &Guesser, seed: u32) -> Riddle {
        let mut riddle = Setup { seed, has_wall: true }.riddle(zoo).expect("a wall");
        let mut rng = Pcg32::seed_from_u64(seed.into());
        while riddle.verdict().is_none() {
            let (offers, standing) = (riddle.offers(zoo), riddle.standing(zoo));
            assert!(standing.contains(&riddle.animal));
            let question = match self {
                Self::Bottom => offers.last(),
                Self::Random => offers.get(rng.random_range(0..offers.len().max(1))),
                Self::Thoughtful => {
                    offers.iter().max_by_key(|it| worth(it, &riddle, zoo, &standing))
                }
            };
            let guess = Prompt::Guess(standing[rng.random_range(0..standing.len())].clone());
            riddle.ask(zoo, question.cloned().map_or(guess, Prompt::Ask));
        }
        riddle
    }

    /// Of so many rounds.
    pub fn wins(self, zoo: &Guesser, rounds: u32) -> usize {
        (0..rounds).filter(|&seed| self.play(zoo, seed).verdict() == Some(Verdict::Found)).count()
    }
}
