//! Deals of the day.

use leptos::prelude::*;

use super::Session;
use crate::{
    games::solitaire::{Game, Variation},
    midend::Day,
    present::today::{Daily, Outcome},
    web::platform::effect,
};

impl Session {
    fn daily_in(self, way: &dyn Variation) -> Option<Daily> {
        self.host().daily().filter(|&(_, id)| id == way.way().id).map(|(game, _)| game)
    }

    /// The game on the table as the diary would know it, if it is played as the day's set is.
    pub fn daily(self) -> Option<(Daily, u32)> {
        self.as_daily(&self.save.peek().game.play)
    }

    fn as_daily(self, play: &Game) -> Option<(Daily, u32)> {
        Some((self.daily_in(play.variation())?, play.deal))
    }

    /// Every way of playing has a deal of the day, and one of them is in the day's set.
    pub fn deal_of_the_day(self, way: &'static dyn Variation, day: Day) {
        let deal =
            self.host().offered_deal(self, way, self.host().family().first_deal_of(day), true);
        self.wait_for(deal, move |deal| {
            self.daily_in(way).inspect(|&game| _ = self.screen.begin_daily(day, game, deal));
            self.open(Game::new(way, deal));
        });
    }

    pub fn keep_diary(self) {
        let (host, screen) = (self.host(), self.screen);
        let way = host.daily().and_then(|(_, id)| host.family().way(id).ok());
        let way = way.unwrap_or(host.family().ways[0]);
        screen.on_day("day/", move |day| self.deal_of_the_day(way, day));
        screen.show_day(move || self.as_daily(&self.save.read().game.play));
        effect(move || {
            let deal = &self.save.read().game;
            let outcome = match deal.play.history.now().is_won() {
                _ if deal.is_anothers_win() => None,
                true if deal.play.helped => Some(Outcome::Helped),
                true => Some(Outcome::Won(deal.moves().len() as u32)),
                false => host.is_missed(&deal.play).then_some(Outcome::Missed),
            };
            if let Some((outcome, (game, deal))) = outcome.and_then(|it| Some((it, self.daily()?)))
            {
                untrack(|| screen.finish_daily(game, deal, outcome));
            }
        });
    }
}
