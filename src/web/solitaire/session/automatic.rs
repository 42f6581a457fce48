//! Moves that make themselves: those that follow the player's, and runs that were asked for.

use leptos::prelude::*;

use super::Session;
use crate::{
    games::solitaire::{Game, Move, Standing},
    web::platform::{Job, effect, sleep},
};

impl Session {
    /// Makes these moves at the player's pace. One undo takes them all back.
    pub fn play_all(self, moves: Vec<Move>) {
        self.stop();
        self.work.start(async move {
            for (mv, made) in moves.into_iter().zip(0..) {
                if (made > 0 && !self.pause().await) || !self.make(mv, made > 0) {
                    return;
                }
            }
        });
    }

    /// Waits before an automatic move. Says whether to go on: the player may have turned to another tab.
    async fn pause(self) -> bool {
        let before = self.game.get_untracked();
        sleep(self.host().pause_ms()).await;
        self.save.follow();
        before == *self.game.read_untracked() && self.screen.has_attention.get_untracked()
    }

    /// Moves follow from the position, however the player reached it, unless they would undo an undo.
    pub fn next_follow_up(self) -> Option<Move> {
        let game @ Game { history, standing, .. } = &self.save.read().game.play;
        let is_due = *standing != Standing::Fresh && history.can_undo() && !history.can_redo();
        is_due.then(|| self.host().follow_up(game))?
    }

    /// Makes at once the moves that would follow by themselves. Says whether they led to something
    /// that the player should see before the next move.
    pub fn catch_up(self) -> bool {
        let made = std::iter::from_fn(|| self.next_follow_up());
        let Some(last) = made.take_while(|&mv| self.make_quietly(mv, true)).last() else {
            return false;
        };
        self.report(last, true);
        let game = self.game.get_untracked();
        game.is_won() || last == Move::Gather || self.presentation().is_at_choice(game.table())
    }

    pub(super) fn keep_following_up(self) {
        let following = Job::new();
        effect(move || {
            following.cancel();
            let is_free = !self.work.is_running()
                && !self.is_touched.get()
                && !self.screen.is_covered()
                && self.screen.has_attention.get();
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
