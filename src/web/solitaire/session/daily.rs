//! Deals of the day, and finished games.

use leptos::prelude::*;

use super::Session;
use crate::{
    games::solitaire::{Game, Variation},
    midend::Day,
};

impl Session {
    /// Every way of playing has a deal of the day, and some are in the day's set.
    pub fn deal_of_the_day(self, way: &'static dyn Variation, day: Day) {
        let host = self.host();
        let open = move |deal: u32| {
            self.leave_game();
            self.screen.displace(self.save, |save| save.open_own(Game::new(way, deal)));
        };
        if host.daily_way(day) != Some(way.way().id) {
            return self.wait_for(
                host.offered_deal(self, way, host.family().first_deal_of(day), true),
                open,
            );
        }
        self.wait_for(host.daily_deal(self, way, day), move |(deal, par)| {
            self.screen.dealt(host.daily().0, day, deal, Some(par));
            open(deal);
        });
    }

    /// The game once the moves that make themselves are made.
    fn foreseen(self) -> Game {
        let mut game = self.save.read().game.play.clone();
        if self.next_follow_up().is_some() {
            while let Some(mv) = self.host().follow_up(&game)
                && game.history.play(mv).is_ok()
            {}
        }
        game
    }

    pub fn keep_results(self) {
        let (family, diary, daily) =
            (self.host().family(), self.screen.store.diary(), self.host().daily());
        let is_daily = Memo::new(move |_| {
            let game = &self.save.read().game.play;
            let day = diary.read().day_of(daily.0, game.deal);
            day.and_then(|day| self.host().daily_way(day)) == Some(game.variation().way().id)
        });
        let deal = move |day: Day| {
            let way = self.host().daily_way(day).and_then(|id| family.way(id).ok());
            self.deal_of_the_day(way.unwrap_or(family.ways[0]), day);
        };
        let open = move || {
            let deal = &self.save.read().game;
            is_daily
                .get()
                .then(|| deal.attempt(&self.foreseen(), self.host().is_astray(&deal.play)))
        };
        self.screen.drive_daily(daily, "day/", deal, open);
        self.screen.keep_plays(self.save, move || {
            let deal = &self.save.read().game;
            if is_daily.get() {
                deal.finished_play(&self.foreseen())
            } else {
                deal.finished_play(&deal.play)
            }
        });
    }
}
