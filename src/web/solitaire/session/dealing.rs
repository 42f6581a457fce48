//! Putting another game on the table.

use leptos::prelude::*;

use super::Session;
use crate::{
    games::solitaire::{Game, Variation},
    midend::words::fill,
    saves::solitaire::SolitaireSave,
    web::platform::fresh_seed,
};

impl Session {
    /// The very first deal is shown at once, and changed only if the host turns it down.
    pub(super) async fn check_first_deal(self) {
        let (way, shown) =
            self.save.update(|save| (save.game.play.variation(), save.game.play.deal));
        let offered = self.host().offered_deal(self, way, shown, false).await;
        if let Some(deal) = offered.filter(|&deal| deal != shown) {
            self.save.update(|save| save.open(Game::new(way, deal)));
        }
    }

    pub fn new_deal(self, way: &'static dyn Variation) {
        let deal = self.host().offered_deal(self, way, fresh_seed(), false);
        self.wait_for(deal, move |deal| self.open(Game::new(way, deal)));
    }

    /// A new deal in the same way of playing.
    pub fn deal_again(self) {
        self.new_deal(self.game.get_untracked().variation());
    }

    pub fn open(self, game: Game) {
        self.leave_game();
        self.screen.displace(self.save, |save| save.open(game));
    }

    /// Like [`open`](Self::open), for a deal that was asked for in order to play it: if it is here
    /// already and has been won, it begins again.
    pub fn open_to_play(self, game: Game) {
        self.open(game);
        if self.game.read_untracked().is_won() {
            self.restart();
        }
    }

    pub fn restart(self) {
        self.leave_game();
        self.screen.displace(self.save, SolitaireSave::restart);
    }

    /// Goes on with the game that is under way in this way of playing, or else deals one.
    pub fn open_way(self, id: &str) {
        let way = match self.host().family().way(id) {
            Ok(way) => way,
            Err(cause) => return self.refuse_link(&cause),
        };
        let under_way = self.save.peek().deal_under_way(way.way().id);
        match under_way {
            Some(deal) => self.open(Game::new(way, deal)),
            None => self.new_deal(way),
        }
    }

    fn refuse_link(self, cause: &str) {
        self.screen.refuse(fill("This link cannot be opened: {0}.", &[&cause]));
    }

    pub fn open_link(self, link: &str) {
        match self.host().family().read_link(link) {
            Ok(game) => self.open(game),
            Err(cause) => self.refuse_link(&cause),
        }
    }
}
