//! "Guess my animal": a riddle of the player's choosing, for a friend.

use leptos::prelude::*;

use super::{Controller, zoo};
use crate::{
    games::animals::{
        Text,
        owl::{Ideas, Listener, Prompt, Riddle},
    },
    midend::words::t,
    present::{animals::pictured, riddle::Setup},
    web::{
        platform::{Job, fresh_seed},
        widgets::{Button, Field, Group, live, prose},
    },
};

/// The link holds a seed that gives the animal, so it does not give the animal away.
fn send(game: Controller, animal: &Text) {
    let seed = game
        .zoo
        .read_untracked()
        .as_ref()
        .and_then(|zoo| Riddle::seed_for(zoo, animal, fresh_seed()));
    if let Some(seed) = seed {
        game.screen.send(
            t("riddle.send"),
            t("riddle.send.words").into(),
            Setup { seed, has_wall: false }.route(),
        );
    }
}

pub fn view(game: Controller) -> AnyView {
    Job::new().start(zoo::prepare_for_riddles(game));
    let value = RwSignal::new(String::new());
    let listener =
        zoo::listener(move |book| Some(Listener::new(game.zoo.read().as_ref()?, book).for_names()));
    let choices = move || {
        let (listener, messages, typed) = (listener.read(), game.messages.read(), value.read());
        let Some(listener) = listener.as_ref().filter(|_| !typed.trim().is_empty()) else {
            return ().into_any();
        };
        let button = |prompt: Prompt| {
            let Prompt::Guess(animal) = prompt else { return None };
            Some(
                view! { <Button label=pictured(&animal, &messages) on_press=move || send(game, &animal) /> },
            )
        };
        let Ideas { understood, related } = listener.hear(&typed);
        let buttons: Vec<_> = understood.into_iter().chain(related).filter_map(button).collect();
        if buttons.is_empty() { prose(t("riddle.send.unknown")) } else { buttons.into_any() }
    };
    view! {
        <div data-focus=""><Field label=t("riddle.send.which") value /></div>
        <Group kind="ideas">{live(choices)}</Group>
    }
    .into_any()
}
