//! Displacing a game, and bringing one back.

use leptos::prelude::*;

use super::{Screen, Slot};
use crate::{
    midend::{
        GameSave, Playable,
        words::{fill, t},
    },
    web::widgets::{Button, heading, live},
};

impl Screen {
    /// Makes a change of game, which says whether it put one on the shelf.
    pub fn displace<G: Playable>(
        self,
        slot: Slot<GameSave<G>>,
        change: impl FnOnce(&mut GameSave<G>) -> bool,
    ) {
        self.report_change_of_game(slot.update(change));
    }

    fn report_change_of_game(self, is_shelved: bool) {
        self.close();
        self.hush();
        if is_shelved {
            self.say(t("Your earlier game is saved. The menu brings it back."));
        }
    }

    /// The part of a menu that lists the shelf. `prepare` runs before a game comes back.
    pub fn shelf<G: Playable>(
        self,
        slot: Slot<GameSave<G>>,
        prepare: impl Fn() + Send + Sync + 'static,
    ) -> AnyView {
        let bring_back = move |index: usize| {
            // If another tab has changed the shelf, the list is drawn anew instead.
            if slot.follow() {
                return;
            }
            prepare();
            match slot.update(|save| save.bring_back(index)) {
                Ok(is_shelved) => self.report_change_of_game(is_shelved),
                Err(error) => self.refuse(fill("This cannot be opened. {0}", &[&error])),
            }
        };
        let titles = move || slot.read().shelf.iter().map(G::title).collect();
        list(Signal::derive(titles), Callback::new(bring_back))
    }
}

fn list(titles: Signal<Vec<String>>, bring_back: Callback<usize>) -> AnyView {
    let row = move |(index, label): (usize, String)| {
        view! { <Button label kind="listed" on_press=move || bring_back.run(index) /> }
    };
    let rows = move || match titles.get() {
        titles if titles.is_empty() => ().into_any(),
        titles => {
            (heading(t("Earlier games")), titles.into_iter().enumerate().map(row).collect_view())
                .into_any()
        }
    };
    live(rows)
}
