//! What the replies in a riddle leave standing, and which questions would narrow that down.

use std::collections::HashSet;

use super::{
    Guesser, Prompt, Reply, Riddle, Turn, WALL,
    beliefs::{Belief, running_totals},
};
use crate::games::{animals::Text, dice::Dice};

const OFFERS: usize = 4;
/// The good offer is one of at most so many, which all do as well as the best.
const GOOD_QUESTIONS: usize = 6;
/// In characters. A longer question is offered only if it is the good one, or there is no other.
const SHORT_QUESTION: usize = 30;

/// An animal as the wall shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tile {
    pub animal: Text,
    pub ruled_out_by: Option<Prompt>,
}

/// How many of the standing animals say yes to a question, and how many say no.
struct Split<'a> {
    belief: &'a Belief,
    sides: [usize; 2],
}

impl Split<'_> {
    /// How many fall, whatever the answer.
    fn worth(&self) -> usize {
        self.sides[0].min(self.sides[1])
    }
}

impl Riddle {
    /// For each animal that the owl knows, how many tries it took to rule it out, if they have.
    fn falls(&self, guesser: &Guesser) -> Vec<Option<usize>> {
        let wall: HashSet<&str> = self.wall.iter().map(|it| &**it).collect();
        let is_absent = |name: &Text| !wall.is_empty() && !wall.contains(&**name);
        let mut falls: Vec<Option<usize>> =
            guesser.animals.iter().map(|name| is_absent(name).then_some(0)).collect();
        for (prompt, count) in self.tries.iter().zip(1..) {
            let said = self.reply(guesser, prompt).answer();
            let runs = guesser.belief(prompt).into_iter().flat_map(|belief| &belief.runs);
            let contrary =
                runs.filter(|run| said.is_some_and(|it| run.fact.answer() == Some(it.other())));
            let misnamed = match prompt {
                Prompt::Guess(name) if *name != self.animal => guesser.place_of(name),
                _ => None,
            };
            for animal in contrary.flat_map(|run| run.animals()).chain(misnamed) {
                falls[animal].get_or_insert(count);
            }
        }
        falls
    }

    /// The animals that it could still be.
    pub fn standing(&self, guesser: &Guesser) -> Vec<Text> {
        let animals = guesser.animals.iter().zip(self.falls(guesser));
        animals.filter(|(_, fall)| fall.is_none()).map(|(name, _)| name.clone()).collect()
    }

    /// A riddle that began without a wall has one as soon as few enough animals are left.
    pub fn tiles(&self, guesser: &Guesser) -> Vec<Tile> {
        let falls = self.falls(guesser);
        let tile = |place: usize| Tile {
            animal: guesser.animals[place].clone(),
            ruled_out_by: falls[place].and_then(|it| self.tries.get(it.checked_sub(1)?)).cloned(),
        };
        if !self.wall.is_empty() {
            return self.wall.iter().filter_map(|it| guesser.place_of(it)).map(tile).collect();
        }
        let left_after = |tries: usize| -> Vec<usize> {
            (0..falls.len()).filter(|&it| falls[it].is_none_or(|fall| fall > tries)).collect()
        };
        let few = (0..=self.tries.len()).map(left_after).find(|left| left.len() <= WALL);
        few.into_iter().flatten().map(tile).collect()
    }

    /// Of every question that has not been asked.
    fn splits<'a>(&self, guesser: &'a Guesser) -> Vec<Split<'a>> {
        let standing: Vec<f64> =
            self.falls(guesser).iter().map(|fall| u8::from(fall.is_none()).into()).collect();
        let totals = running_totals(&standing);
        let split = |belief: &'a Belief| {
            let mut sides: [usize; 2] = [0; 2];
            for run in &belief.runs {
                if let Some(side) = run.fact.answer() {
                    sides[side as usize] += run.share_of(&totals) as usize;
                }
            }
            Split { belief, sides }
        };
        let asked: Vec<&Text> =
            self.tries.iter().filter_map(|it| Some(&guesser.belief(it)?.question)).collect();
        guesser.beliefs.iter().filter(|it| !asked.contains(&&it.question)).map(split).collect()
    }

    /// A good question among poor ones, in any order. There is none when only a guess makes sense.
    pub fn offers(&self, guesser: &Guesser) -> Vec<Text> {
        let splits = self.splits(guesser);
        let best = splits.iter().map(Split::worth).max().unwrap_or(0);
        if best == 0 || self.tries_left() <= 1 {
            return Vec::new();
        }
        let mut dice = Dice::new(self.seed.wrapping_add(self.tries.len() as u32 + 1));
        let good = splits.iter().filter(|it| it.worth() * 10 >= best * 9).take(GOOD_QUESTIONS);
        let mut offers: Vec<&Split> = Vec::from_iter(dice.pick(&good.collect::<Vec<&Split>>()));
        // A poor question has a plain answer for most animals, and it is nearly always the same.
        let is_poor = |it: &&Split| it.worth() * 6 <= best && it.sides[0] + it.sides[1] >= best * 2;
        let mut poor: Vec<&Split> = splits.iter().filter(is_poor).collect();
        dice.shuffle(&mut poor);
        poor.sort_by_key(|it| it.belief.question.chars().count() > SHORT_QUESTION);
        let (tempting, idle): (Vec<&Split>, Vec<&Split>) =
            poor.into_iter().partition(|it| it.worth() > 0);
        // More than one that rules something out would let blind luck add up.
        let (first, others) = tempting.split_at(tempting.len().min(1));
        offers.extend(first.iter().chain(&idle).chain(others).take(OFFERS - 1));
        dice.shuffle(&mut offers);
        offers.into_iter().map(|it| it.belief.question.clone()).collect()
    }

    /// The same riddle as the owl would play it, if the animal were the player's.
    #[must_use]
    pub fn played_by_the_owl(&self, guesser: &Guesser) -> Self {
        let (mut riddle, mut turns): (Self, Vec<Turn>) = (self.begun_again(), Vec::new());
        while riddle.verdict().is_none() {
            let next =
                if self.wall.is_empty() { guesser.next(&turns) } else { riddle.halving(guesser) };
            let Some(prompt) = next else { break };
            let reply = self.reply(guesser, &prompt).answer().map_or(Reply::Unsure, Reply::from);
            turns.push((prompt.clone(), reply));
            riddle.ask(guesser, prompt);
        }
        riddle
    }

    /// The question that splits the wall most evenly, or a guess where that does as well.
    fn halving(&self, guesser: &Guesser) -> Option<Prompt> {
        let (standing, splits) = (self.standing(guesser), self.splits(guesser));
        let is_worth_it = |it: &&Split| it.worth() > 0 && standing.len() > 2;
        match splits.iter().rev().max_by_key(|it| it.worth()).filter(is_worth_it) {
            Some(best) => Some(Prompt::Ask(best.belief.question.clone())),
            None => standing.into_iter().map(Prompt::Guess).find(|it| !self.tries.contains(it)),
        }
    }
}
