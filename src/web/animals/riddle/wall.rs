//! The wall of animals, which fold down as they are ruled out.

use leptos::prelude::*;

use super::{super::portrait, Riddler};
use crate::{
    games::animals::{
        Text,
        owl::{Prompt, Tile},
    },
    midend::words::{fill, t},
    present::riddle::exchange,
    web::{
        platform::effect,
        widgets::{Button, Label, live},
    },
};

#[derive(Clone, Copy)]
pub struct Wall {
    it: Riddler,
    tiles: Memo<Vec<Tile>>,
    /// The animals that are not folded down.
    pub standing: Memo<Vec<Text>>,
    /// The one that was tapped, which is offered as the guess.
    pub chosen: RwSignal<Option<Text>>,
    /// By hand a tap folds an animal, unless the player has asked to guess.
    pub is_guessing: RwSignal<bool>,
}

impl Wall {
    pub fn new(it: Riddler) -> Self {
        let tiles = Memo::new(move |_| {
            it.with(|riddle, guesser| riddle.tiles(guesser)).unwrap_or_default()
        });
        let standing = Memo::new(move |_| {
            let standing = it.with(|riddle, _| {
                let is_up = |Tile { animal, ruled_out_by }: &&Tile| match riddle.verdict() {
                    Some(_) => *animal == riddle.animal,
                    None if it.is_by_hand() => {
                        let is_guessed = riddle.tries.contains(&Prompt::Guess(animal.clone()));
                        !is_guessed && !riddle.folded.contains(animal)
                    }
                    None => ruled_out_by.is_none(),
                };
                tiles.read().iter().filter(is_up).map(|tile| tile.animal.clone()).collect()
            });
            standing.unwrap_or_default()
        });
        let wall = Self {
            it,
            tiles,
            standing,
            chosen: RwSignal::new(None),
            is_guessing: RwSignal::new(false),
        };
        let turn = Memo::new(move |_| {
            it.with(|riddle, _| (riddle.seed, riddle.tries.len(), riddle.verdict()))
        });
        effect(move || {
            turn.track();
            wall.let_go();
        });
        wall
    }

    pub fn is_up(self) -> bool {
        !self.tiles.read().is_empty()
    }

    pub fn let_go(self) {
        self.chosen.set(None);
        self.is_guessing.set(false);
    }

    fn tap(self, animal: &Text) {
        let (it, screen) = (self.it, self.it.game.screen);
        screen.hush();
        let is_open = it.with(|riddle, _| riddle.verdict().is_none()) == Some(true);
        let is_standing = self.standing.read().contains(animal);
        if is_open && it.is_by_hand() && !self.is_guessing.get() {
            it.slot.play(|save| save.change(|riddle| riddle.fold(animal)));
        } else if is_open && (is_standing || it.is_by_hand()) {
            self.chosen.set(Some(animal.clone()));
        } else if let Some((question, reply)) = self.why_down(animal) {
            screen.say(fill("riddle.out", &[&question, &reply]));
        }
    }

    fn why_down(self, animal: &Text) -> Option<(String, String)> {
        let prompt =
            self.tiles.read().iter().find(|it| it.animal == *animal)?.ruled_out_by.clone()?;
        self.it.with(|riddle, guesser| {
            exchange(riddle, guesser, &prompt, &self.it.game.messages.read())
        })
    }

    fn tile(self, animal: Text) -> AnyView {
        let (drawn, animal) = (portrait(self.it.game, &animal), StoredValue::new(animal));
        let is_down = move || !self.standing.read().contains(&animal.read_value());
        let is_chosen = move || self.chosen.read().as_ref() == Some(&animal.read_value());
        let name = move || {
            let name = animal.read_value().to_string();
            if is_down() { fill("riddle.down", &[&name]) } else { name }
        };
        view! {
            <button
                class=move || if is_down() { "down" } else { "" }
                aria-label=Label::from(name)
                aria-pressed=Label::from(move || is_chosen().to_string())
                on:click=move |_| self.tap(&animal.get_value())
            >
                {drawn}
            </button>
        }
        .into_any()
    }

    /// The place that is left over has a button with this `label`.
    pub fn view(self, label: Label, on_press: Callback<()>) -> AnyView {
        // The tiles outlast a change of state, so that they are seen to fold.
        let animals: Memo<Vec<Text>> =
            Memo::new(move |_| self.tiles.read().iter().map(|it| it.animal.clone()).collect());
        live(move || {
            let tiles: Vec<AnyView> =
                animals.get().into_iter().map(|it| untrack(|| self.tile(it))).collect();
            if tiles.is_empty() {
                return ().into_any();
            }
            view! { <div class="portraits" role="group" aria-label=t("riddle.wall")>{tiles}<p><Button label=label.clone() on_press /></p></div> }
                .into_any()
        })
    }
}
