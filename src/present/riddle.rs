//! "You guess": the animals that stand on its walls, and what the owl says.

use std::cmp::Ordering;

use super::animals::{Mood, Speech, asked};
use crate::{
    games::animals::{
        Answer, Messages, Text,
        owl::{Guesser, Prompt, Riddle, Verdict},
    },
    midend::words::translation,
};

/// The zoo's animals that have a picture to themselves, like beside like. A wall's seed picks from
/// them, so this list never changes.
const PICTURED: &str = "dog, cat, horse, cow, pig, sheep, goat, rabbit, hamster, mouse, lion, tiger, leopard, \
    elephant, giraffe, zebra, rhino, hippo, camel, llama, monkey, gorilla, orangutan, sloth, \
    bear, panda, koala, kangaroo, deer, bison, fox, wolf, raccoon, skunk, badger, squirrel, \
    hedgehog, beaver, otter, bat, whale, dolphin, seal, shark, goldfish, pufferfish, \
    octopus, squid, crab, lobster, chicken, turkey, duck, swan, robin, dove, eagle, owl, \
    parrot, peacock, flamingo, penguin, lizard, turtle, snake, crocodile, frog, ladybird, \
    ant, bee, butterfly, caterpillar, cricket, fly, mosquito, spider, scorpion, snail, worm, \
    mammoth, diplodocus, T. rex, unicorn, dragon, dodo";

/// By their English names.
pub fn pictured_animals() -> impl Iterator<Item = &'static str> {
    PICTURED.split(", ")
}

/// A name from the zoo, in the page's language.
pub fn local_name(english: &str) -> &str {
    translation(english).unwrap_or(english)
}

/// Those that this owl knows, in English or in the page's language.
fn pool(guesser: &Guesser) -> Vec<Text> {
    let known =
        |name: &'static str| [name, local_name(name)].into_iter().find(|it| guesser.knows(it));
    pictured_animals().filter_map(known).filter_map(|name| Text::new(name).ok()).collect()
}

/// Whether a tree has most of the pictured animals, as a copy of the zoo does.
pub fn is_a_zoo(guesser: &Guesser) -> bool {
    pool(guesser).len() * 2 > pictured_animals().count()
}

/// Which riddle of the zoo that comes with the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub seed: u32,
    /// If not, its animal is any in the zoo.
    pub has_wall: bool,
}

impl Setup {
    pub fn of(riddle: &Riddle) -> Self {
        Self { seed: riddle.seed, has_wall: !riddle.wall.is_empty() }
    }

    pub fn riddle(self, zoo: &Guesser) -> Option<Riddle> {
        if self.has_wall {
            Riddle::at_a_wall(&pool(zoo), self.seed)
        } else {
            Riddle::new(zoo, self.seed)
        }
    }

    /// As a challenge has it: the seed, after `w` for a wall.
    pub fn write(self) -> String {
        format!("{}{}", if self.has_wall { "w" } else { "" }, self.seed)
    }

    pub fn read(text: &str) -> Option<Self> {
        let seed = text.strip_prefix('w');
        Some(Self { seed: seed.unwrap_or(text).parse().ok()?, has_wall: seed.is_some() })
    }

    pub fn route(self) -> String {
        format!("animals/riddle/{}/{}", if self.has_wall { "wall" } else { "seed" }, self.seed)
    }
}

/// A try, and the owl's reply to it.
pub fn exchange(
    riddle: &Riddle,
    guesser: &Guesser,
    prompt: &Prompt,
    messages: &Messages,
) -> (String, String) {
    (asked(prompt, messages), messages.get(riddle.reply(guesser, prompt).key()).into())
}

pub fn speech(riddle: &Riddle, guesser: &Guesser, messages: &Messages) -> Speech {
    let (animal, say) = (&riddle.animal, |key: &str| messages.get(key));
    let about = |key: &str| messages.fill(key, &[&messages.with_article(animal)]);
    match (riddle.verdict(), riddle.tries.last()) {
        (Some(Verdict::Found), _) => {
            let owls = riddle.played_by_the_owl(guesser).tries_spent();
            let praise = match riddle.tries_spent().cmp(&owls) {
                Ordering::Less => "riddle.beaten",
                Ordering::Equal => "riddle.matched",
                Ordering::Greater => "riddle.found",
            };
            let counts = messages.fill("riddle.counts", &[&riddle.tries_spent(), &owls]);
            Speech::new(Mood::Gloating, counts, about(praise)).of(animal, messages)
        }
        (Some(Verdict::NotFound), _) => {
            Speech::new(Mood::Calm, say("riddle.hard"), about("riddle.lost")).of(animal, messages)
        }
        (None, None) => {
            let start = if riddle.wall.is_empty() { "riddle.start" } else { "riddle.start.wall" };
            Speech::new(Mood::Thinking, say(start), say("riddle.ask"))
        }
        (None, Some(last)) => {
            let (question, reply) = exchange(riddle, guesser, last, messages);
            let line = match (last, riddle.reply(guesser, last).answer()) {
                (_, None) => messages.fill("riddle.free", &[&reply]),
                (Prompt::Guess(_), Some(Answer::Yes)) => say("riddle.kind").into(),
                _ => reply,
            };
            Speech::new(Mood::Eager, question, line)
        }
    }
}
