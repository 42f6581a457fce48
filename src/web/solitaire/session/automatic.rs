//! Moves that make themselves: those that follow the player's, and runs that were asked for.

use leptos::prelude::*;

use super::Session;
use crate::{
    games::solitaire::{Game, Move, Standing},
    web::platform::{Job, sleep},
};

type NextMove = Box<dyn FnMut(&Game) -> Option<Move>>;

impl Session {
    /// Makes the moves that `next` gives, at the player's pace. One undo takes them all back.
    pub fn run_moves(self, next: impl FnMut(&Game) -> Option<Move> + 'static) {
        self.stop();
        self.work.start(self.run(Box::new(next)));
    }

    pub fn play_all(self, moves: Vec<Move>) {
        let mut moves = moves.into_iter();
        self.run_moves(move |_| moves.next());
    }

    async fn run(self, mut next: NextMove) {
        let mut joined = false;
        loop {
            let Some(mv) = next(&self.save.peek().game.play) else { return };
            if (joined && !self.pause().await) || !self.make(mv, joined) {
                return;
            }
            joined = true;
        }
    }

    /// Waits before an automatic move. Says whether the table is as it was: another tab may move.
    async fn pause(self) -> bool {
        let before = self.game.get_untracked();
        sleep(self.host().pause_ms()).await;
        self.save.follow();
        before == *self.game.read_untracked()
    }

    /// Moves follow from the position, however the player reached it, unless they would undo an undo.
    pub(super) fn next_follow_up(self) -> Option<Move> {
        let Game { history, standing, .. } = &self.save.read().game.play;
        let is_due = *standing != Standing::Fresh && history.can_undo() && !history.can_redo();
        is_due.then(|| self.host().follow_up(history.now()))?
    }

    pub(super) fn keep_following_up(self) {
        let following = Job::new();
        Effect::new(move || {
            following.cancel();
            let is_free = !self.work.is_running() && !self.is_touched.get();
            if let Some(mv) = is_free.then(|| self.next_follow_up()).flatten() {
                following.start(async move {
                    if self.pause().await {
                        self.make(mv, true);
                    }
                });
            }
        });
    }
}
