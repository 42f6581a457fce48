//! Which riddle is open, and what is done to it.

use leptos::prelude::*;

use super::super::{Controller, zoo};
use crate::{
    games::animals::owl::{Guesser, Prompt, Riddle, Verdict},
    midend::{Day, words::t},
    present::{
        animals::asked,
        cues::Cue,
        riddle::{Setup, exchange, is_a_zoo},
        today::{self, RIDDLE},
    },
    saves::animals::{Feat, OpenRiddle, RiddleSave},
    web::{
        midend::{Lasting, Slot},
        platform::fresh_seed,
        widgets::Button,
    },
};

/// A tree with fewer animals makes no riddle, so the zoo's are used.
const ENOUGH_ANIMALS: usize = 10;
/// The owl thinks again, up to so many times, if its animal is in the album already.
const SECOND_THOUGHTS: usize = 3;

#[derive(Clone, Copy)]
pub struct Riddler {
    pub game: Controller,
    pub slot: Slot<RiddleSave>,
}

impl Lasting for Riddler {}

impl Riddler {
    /// The open tree, if it is the player's own and large enough.
    fn source(self) -> Option<u32> {
        let guesser = self.game.guesser.read();
        let is_own = guesser.animals().len() >= ENOUGH_ANIMALS && !is_a_zoo(&guesser);
        is_own.then(|| self.game.open.get().0)
    }

    pub fn with_guesser<T>(self, tree: Option<u32>, read: impl FnOnce(&Guesser) -> T) -> Option<T> {
        match tree {
            None => self.game.zoo.read().as_ref().map(read),
            Some(id) => (id == self.game.open.get().0).then(|| read(&self.game.guesser.read())),
        }
    }

    pub fn with<T>(self, read: impl FnOnce(&Riddle, &Guesser) -> T) -> Option<T> {
        let OpenRiddle { tree, riddle } = self.slot.read().game.clone();
        let riddle = riddle?;
        self.with_guesser(tree, |it| it.knows(&riddle.animal).then(|| read(&riddle, it)))?
    }

    pub fn is_by_hand(self) -> bool {
        self.slot.read().extras.by_hand
    }

    /// Takes up the riddle that was left, if `may_resume`, or else thinks of an animal.
    pub async fn begin(self, may_resume: bool) {
        let left =
            Some(self.slot.peek().game.clone()).filter(|it| may_resume && it.riddle.is_some());
        let needs_zoo = self.source().is_none() || left.is_some_and(|it| it.tree.is_none());
        if needs_zoo {
            zoo::prepare_for_riddles(self.game).await;
        }
        if may_resume && self.with(|_, _| ()).is_some() {
            return;
        }
        let tree = self.source();
        let Some(riddle) = self.with_guesser(tree, |it| self.think(it, tree.is_none())) else {
            return;
        };
        self.slot.update(|save| {
            let shelved = save.shelf.iter().position(|it| may_resume && it.tree == tree);
            shelved.and_then(|index| save.bring_back(index).ok())
        });
        if !may_resume || self.with(|_, _| ()).is_none() {
            self.slot.update(|save| save.start(OpenRiddle { tree, riddle }));
        }
    }

    fn think(self, guesser: &Guesser, is_the_zoo: bool) -> Option<Riddle> {
        let thought = || {
            let seed = fresh_seed();
            if is_the_zoo {
                Setup { seed, has_wall: true }.riddle(guesser)
            } else {
                Riddle::at_any_wall(guesser, seed)
            }
        };
        let is_a_gap = |riddle: &Riddle| !self.game.album().peek().has(&riddle.animal);
        (0..SECOND_THOUGHTS).find_map(|_| thought().filter(is_a_gap)).or_else(thought)
    }

    /// The day's animal is from the zoo that comes with the game, so it is the same for everyone.
    pub async fn begin_day(self, day: Day) {
        zoo::prepare_for_riddles(self.game).await;
        if let Some((riddle, par)) =
            self.with_guesser(None, |zoo| today::riddle(day, zoo)).flatten()
        {
            self.game.screen.dealt(RIDDLE, day, riddle.seed, Some(par));
            self.open(riddle);
        }
    }

    /// So is one that a friend has sent.
    pub async fn begin_sent(self, setup: Setup) {
        zoo::prepare_for_riddles(self.game).await;
        if let Some(riddle) = self.with_guesser(None, |zoo| setup.riddle(zoo)).flatten() {
            self.open(riddle);
        }
    }

    fn open(self, riddle: Riddle) {
        let (setup, animal) = (Setup::of(&riddle), riddle.animal.clone());
        let is_it = |open: &OpenRiddle| {
            let is_same = |it: &Riddle| Setup::of(it) == setup && it.animal == animal;
            open.tree.is_none() && open.riddle.as_ref().is_some_and(is_same)
        };
        self.slot.update(|save| {
            save.resume_or_start(OpenRiddle { tree: None, riddle: Some(riddle) }, is_it)
        });
    }

    fn ask(self, prompt: Prompt) {
        let screen = self.game.screen;
        screen.close();
        screen.hush();
        screen.drop_drafts("riddle");
        let tree = self.slot.peek().game.tree;
        // How many stand, and how many tries are left.
        let state =
            || self.with(|riddle, guesser| (riddle.standing(guesser).len(), riddle.tries_left()));
        let before = state();
        self.with_guesser(tree, |guesser| {
            self.slot.play(|save| save.change(|riddle| riddle.ask(guesser, prompt)));
        });
        let is_idle =
            before.zip(state()).is_some_and(|(then, now)| now.0 == then.0 && now.1 < then.1);
        let found = self.with(|riddle, _| {
            (riddle.verdict() == Some(Verdict::Found)).then(|| riddle.animal.clone())
        });
        let found = found.flatten();
        screen.cue(if found.is_some() { Cue::Win } else { Cue::Move });
        match found {
            Some(animal) => self.game.stick(&animal, Feat::Found),
            None if is_idle => screen.say(t("riddle.idle")),
            None => {}
        }
    }

    /// A button that asks it.
    pub fn offer(self, prompt: Prompt, kind: &'static str) -> AnyView {
        let label = asked(&prompt, &self.game.messages.read());
        view! { <Button label kind on_press=move || self.ask(prompt.clone()) /> }.into_any()
    }

    /// Each try so far, with the owl's reply.
    pub fn exchanges(self) -> Vec<(String, String)> {
        let exchanges = self.with(|riddle, guesser| {
            let messages = self.game.messages.read();
            riddle.tries.iter().map(|it| exchange(riddle, guesser, it, &messages)).collect()
        });
        exchanges.unwrap_or_default()
    }
}
