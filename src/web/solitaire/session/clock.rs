use leptos::prelude::*;

use super::Session;
use crate::{games::solitaire::Standing, saves::solitaire::SolitaireSave, web::platform::effect};

impl Session {
    /// Stops all that is running for the game on the table, before another takes its place.
    pub fn leave_game(self) {
        self.stop();
        if let Some(reading) = self.clock.reading() {
            self.save.update(|save| save.game.note_elapsed(reading));
        }
    }

    /// The clock runs from the first move until the rest is a formality, but not under a dialog.
    pub(super) fn keep_time(self) {
        let is_running = Memo::new(move |_| {
            let deal = &self.save.read().game;
            deal.elapsed_ms.is_some()
                && deal.play.standing == Standing::Begun
                && !self.screen.is_covered()
                && !self.host().finishes_itself(deal.play.history.now())
        });
        let save = self.save;
        effect(move || {
            let (timed, is_running) = (self.deal.get(), is_running.get());
            let keep = Callback::new(move |reading: u32| {
                save.update(|SolitaireSave { game, .. }| {
                    if game.family.write_link(&game.play, &[]) == timed {
                        game.note_elapsed(reading);
                    }
                });
            });
            if is_running {
                let stored = Signal::derive(move || save.peek().game.elapsed_ms.unwrap_or(0));
                self.clock.run(stored, keep, self.host().shows_clock());
            }
        });
    }
}
