//! What follows a finished game: its stars, the next game of the day, or a challenge.

use leptos::prelude::*;

use super::{Screen, Slot, Store, lazily, sending};
use crate::{
    midend::{GameSave, Playable, challenge::Play, words::t},
    present::today,
    saves::plays::Plays,
    web::{
        platform::effect,
        widgets::{Button, live},
    },
};

/// A label, and what a press does.
pub type Action = (&'static str, Box<dyn Fn()>);

#[derive(Clone)]
pub(super) struct Finished {
    play: Play,
    /// Puts the game that this one displaced back on the table.
    put_back: Callback<()>,
}

impl Store {
    pub fn plays(self) -> Slot<Plays> {
        self.slot(Plays::KEY, Plays::default)
    }
}

impl Screen {
    /// Keeps the play that `finished` gives of the open game, so that it can be sent. Call it after
    /// [`drive_daily`](Self::drive_daily).
    pub fn keep_plays<G: Playable>(
        self,
        slot: Slot<GameSave<G>>,
        finished: impl Fn() -> Option<Play> + Send + Sync + 'static,
    ) {
        let put_back = move || slot.update(GameSave::return_to_earlier_game);
        self.keep_finished(Memo::new(move |_| finished()), put_back.into());
    }

    fn keep_finished(self, finished: Memo<Option<Play>>, put_back: Callback<()>) {
        let plays = self.store.plays();
        effect(move || {
            let (play, daily) = (finished.get(), self.daily.get_untracked());
            let day = daily.as_ref().map(|it| it.day);
            if let Some(mut play) = play.clone().filter(|play| plays.peek().is_news(day, play)) {
                play.help = play.help.max(daily.as_ref().is_some_and(|it| it.is_retried).into());
                plays.update(|plays| plays.add(day, play));
            }
            let kept = play.and_then(|play| plays.peek().like(&play).cloned());
            self.finished.set(kept.map(|play| Finished { play, put_back }));
        });
        on_cleanup(move || _ = self.finished.try_set(None));
    }

    /// Where the main button leads once the game is over, if a day or a challenge asked for it.
    pub fn onward(self) -> Option<Action> {
        if let Some(daily) = self.daily.get().filter(|it| it.is_in_hand) {
            return Some((
                t("Next"),
                Box::new(move || self.route.go(&format!("today/{}/next", daily.day))),
            ));
        }
        let Finished { play, put_back } = self.finished.get()?;
        let route = format!("challenge/{}", self.store.plays().read().challenge_for(&play)?);
        let go = move || {
            put_back.run(());
            self.route.go(&route);
        };
        Some((t("Compare"), Box::new(go)))
    }

    /// The stars of a day's game, or else a way to send the game to a friend.
    pub fn keepsake(self) -> AnyView {
        let stars =
            Memo::new(move |_| self.daily.get().filter(|it| it.is_in_hand).and_then(|it| it.stars));
        let can_send =
            Memo::new(move |_| self.finished.read().is_some() && self.onward().is_none());
        live(move || {
            match stars.get() {
            Some(stars) => {
                view! { <p class="stars" role="img" aria-label=today::stars_said(stars)>{today::stars(stars)}</p> }.into_any()
            }
            None if can_send.get() => {
                view! { <Button label=t("Challenge a friend") deliberate=true on_press=move || self.challenge() /> }.into_any()
            }
            None => ().into_any(),
        }
        })
    }

    /// Both of those, as the controls of a finished game. `usual` is its own main button.
    pub fn after_game(self, usual: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
        let label = Memo::new(move |_| self.onward().map(|(label, _)| label));
        let go = move || untrack(|| self.onward()).into_iter().for_each(|(_, go)| go());
        let main = move || match label.get() {
            Some(label) => {
                view! { <Button label kind="primary" deliberate=true on_press=go /> }.into_any()
            }
            None => untrack(&usual),
        };
        (self.keepsake(), live(main)).into_any()
    }

    fn challenge(self) {
        if let Some(Finished { play, .. }) = self.finished.get_untracked() {
            self.open(
                t("Challenge a friend"),
                (self, play),
                |(screen, play)| lazily!(more, sending::one_game(screen: Screen, play: Play)),
            );
        }
    }
}
