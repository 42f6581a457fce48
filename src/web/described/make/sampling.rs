//! The odds of the rules on the screen, from deals that the worker plays meanwhile.

use leptos::prelude::*;

use super::{Maker, undealable};
use crate::{
    midend::words::t,
    present::solitaire::described::odds,
    searches::described::{Sample, Tally},
    web::{
        platform::{Job, effect, fresh_seed},
        widgets::Label,
    },
};

/// It stops at whichever comes first, to spare the battery.
const ENOUGH_DEALS: u32 = 200;
const MOST_SAMPLES: u32 = 30;

pub fn keep_sampling(Maker { screen, family, game, tally, .. }: Maker) {
    let sampling = Job::new();
    effect(move || {
        tally.set(Tally::default());
        let Ok(game) = game.get() else { return sampling.cancel() };
        let first = game.deal_for(fresh_seed());
        sampling.start(async move {
            for _ in 0..MOST_SAMPLES {
                let from = first + tally.get_untracked().deals;
                let question = || Sample { game: family.id.into(), way: game.way.id.into(), from };
                let Some(more) = screen.think(question).await else { return };
                tally.update(|tally| tally.add(more));
                if tally.get_untracked().deals >= ENOUGH_DEALS {
                    return;
                }
            }
        });
    });
}

pub fn view(Maker { game, tally, .. }: Maker) -> AnyView {
    let words = Memo::new(move |_| match (game.get(), tally.get()) {
        (Err(cause), _) => (undealable(&cause), String::new()),
        (_, Tally { deals: 0, .. }) => (t("Playing some deals…").into(), String::new()),
        (_, tally) => odds(tally),
    });
    let shares = move || {
        let Tally { deals, won, undecided, .. } = tally.get();
        let [won, undecided] = [won, undecided].map(|count| 100 * count / deals.max(1));
        format!("--won:{won}%;--undecided:{undecided}%")
    };
    let class = move || if game.read().is_ok() { "odds" } else { "odds refused" };
    view! {
        <div class=class>
            <strong aria-live="polite">{Label::from(move || words.get().0)}</strong>
            <i style=shares />
            <p class="small">{Label::from(move || words.get().1)}</p>
        </div>
    }
    .into_any()
}
