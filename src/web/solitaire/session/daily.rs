//! Deals of the day.

use super::Session;
use crate::{
    games::solitaire::{Game, Variation},
    midend::Day,
};

impl Session {
    /// Every way of playing has a deal of the day, and one of them is in the day's set.
    pub fn deal_of_the_day(self, way: &'static dyn Variation, day: Day) {
        let host = self.host();
        let deal = host.offered_deal(self, way, host.family().first_deal_of(day), true);
        self.wait_for(deal, move |deal| {
            if let Some((game, _)) = host.daily().filter(|daily| daily.1 == way.way().id) {
                self.screen.dealt(game, day, deal);
            }
            self.leave_game();
            self.screen.displace(self.save, |save| save.open_own(Game::new(way, deal)));
        });
    }

    pub fn keep_diary(self) {
        let (host, ways) = (self.host(), self.host().family().ways);
        let (game, id) = host.daily().unwrap_or_default();
        let way = host.family().way(id).unwrap_or(ways[0]);
        let open = move || {
            let deal = &self.save.read().game;
            (deal.play.variation().way().id == id).then(|| deal.attempt(host.is_missed(&deal.play)))
        };
        self.screen.drive_daily(game, "day/", move |day| self.deal_of_the_day(way, day), open);
    }
}
