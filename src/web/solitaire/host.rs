use std::pin::Pin;

use leptos::prelude::*;

use super::{Action, Session, tools, way_options};
use crate::{
    games::solitaire::{Game, Move, Solitaire, Variation},
    midend::{Day, words::t},
    present::solitaire::Presentation,
    saves::solitaire::{Family, SolitaireSave},
    searches::Outlook,
};

/// An answer that may take a search. There is none if the table has changed meanwhile.
pub type Later<T> = Pin<Box<dyn Future<Output = Option<T>>>>;

/// What a solitaire adds to the shared screen: its words and its helpers.
pub trait Host: Send + Sync + 'static {
    fn family(&self) -> &'static Family;

    fn title(&self, _game: &Solitaire) -> String {
        t(self.family().ways[0].name()).into()
    }

    fn presentation(&self, game: &Solitaire) -> Box<dyn Presentation>;

    /// Paragraphs, one a line.
    fn rules(&self, game: &Solitaire) -> String;

    /// The figures shown beside the title.
    fn figures(&self, save: &SolitaireSave) -> Vec<(&'static str, String)>;

    /// What the status line says when nothing else has been said.
    fn prompt(&self, session: Session) -> String;

    fn outlook(&self, session: Session) -> Later<Outlook>;

    /// A move worth making with its words, or only words. It notes the help, if it gives any.
    fn hint(&self, session: Session) -> Later<(Option<Move>, String)>;

    /// Words for a win, and its result for the record: the lower the better.
    fn appraise(&self, session: Session) -> Later<(String, Option<u32>)>;

    /// A result of [`appraise`](Self::appraise), as the record shows it.
    fn result_label(&self, result: u32) -> String;

    /// A move to ring for a newcomer. It is no help, as it owes nothing to a search.
    fn example(&self, _session: Session) -> Option<Move> {
        None
    }

    /// A move that makes itself after the player's.
    fn follow_up(&self, game: &Game) -> Option<Move>;

    /// Whether all the moves from here to the win make themselves.
    fn finishes_itself(&self, _game: &Solitaire) -> bool {
        false
    }

    /// The pause before each automatic move.
    fn pause_ms(&self) -> u32 {
        120
    }

    /// The way and the deal to show a newcomer at once, given a random deal.
    fn first_game(&self, random: u32) -> (&'static dyn Variation, u32);

    /// Sets going what lasts as long as the screen.
    fn start(&self, _session: Session) {}

    /// The first deal from this number on that may be offered. The deal of the day must not depend
    /// on settings.
    fn offered_deal(
        &self,
        session: Session,
        way: &'static dyn Variation,
        from: u32,
        is_daily: bool,
    ) -> Later<u32>;

    /// What the main button does, if not to play the deck or, after a win, to deal again. It must
    /// never go back in the game: a thumb may be drumming on it. Offer that in the [`banner`](Self::banner).
    fn main_action(&self, _session: Session) -> Option<Action> {
        None
    }

    /// Whether that has nothing to do until the player has chosen something on the table.
    fn is_main_waiting(&self, _session: Session) -> bool {
        false
    }

    /// Its id in the days' sets, with their way of wording its par.
    fn daily(&self) -> (&'static str, fn(u32) -> String) {
        ("", |_| String::new())
    }

    /// The id of the way in which it is played in this day's set, if it is in that.
    fn daily_way(&self, _day: Day) -> Option<&'static str> {
        None
    }

    /// The deal of that set, with the score that earns three stars.
    fn daily_deal(
        &self,
        session: Session,
        way: &'static dyn Variation,
        day: Day,
    ) -> Later<(u32, u32)> {
        let deal = self.offered_deal(session, way, self.family().first_deal_of(day), true);
        Box::pin(async move { Some((deal.await?, u32::MAX)) })
    }

    /// Whether the day's game is known to be lost, unless the player goes back.
    fn is_astray(&self, _game: &Game) -> bool {
        false
    }

    fn shows_clock(&self) -> bool {
        false
    }

    /// What stands between the header and the table.
    fn top(&self, _session: Session) -> AnyView {
        ().into_any()
    }

    /// What lies on the table beside the cards.
    fn banner(&self, _session: Session) -> AnyView {
        ().into_any()
    }

    /// The buttons beside the main one.
    fn tools(&self, session: Session) -> AnyView {
        tools::usual(session)
    }

    /// More buttons on the note of a win.
    fn after_win(&self, _session: Session) -> AnyView {
        ().into_any()
    }

    /// Controls that choose among the family's ways, by index.
    fn way_picker(&self, _session: Session, chosen: RwSignal<usize>) -> AnyView {
        way_options(self.family(), chosen)
    }

    /// The menu, down to its list of earlier games.
    fn menu(&self, session: Session) -> AnyView;
}
