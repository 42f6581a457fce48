use std::pin::Pin;

use leptos::prelude::*;

use super::Session;
use crate::{
    games::solitaire::{Move, Solitaire, Variation},
    present::solitaire::Presentation,
    saves::solitaire::{Deal, Family},
    searches::Outlook,
};

/// An answer that may take a search. There is none if the table has changed meanwhile.
pub type Later<T> = Pin<Box<dyn Future<Output = Option<T>>>>;

/// A label, and what a press does.
pub type WayOut = (&'static str, Box<dyn Fn()>);

/// What a solitaire adds to the shared screen: its words and its helpers.
pub trait Host: Send + Sync + 'static {
    fn family(&self) -> &'static Family;

    fn presentation(&self, game: &Solitaire) -> Box<dyn Presentation>;

    /// Paragraphs, one a line.
    fn rules(&self) -> &'static str;

    /// The figures shown beside the title.
    fn figures(&self, deal: &Deal) -> Vec<(&'static str, String)>;

    /// What the status line says when nothing else has been said.
    fn prompt(&self, session: Session) -> String;

    /// The main button's label for a move of the deck.
    fn deck_label(&self, game: &Solitaire, mv: Move) -> &'static str;

    fn outlook(&self, session: Session) -> Later<Outlook>;

    /// A move worth making with its words, or only words.
    fn hint(&self, session: Session) -> Later<(Option<Move>, String)>;

    /// Words for a win, and its result for the record: the lower the better.
    fn appraise(&self, session: Session) -> Later<(String, Option<u32>)>;

    /// A result of [`appraise`](Self::appraise), as the record shows it.
    fn result_label(&self, result: u32) -> String;

    /// A move that makes itself after the player's.
    fn follow_up(&self, _game: &Solitaire) -> Option<Move> {
        None
    }

    /// The pause before each automatic move.
    fn pause_ms(&self) -> u32 {
        120
    }

    /// The deal to show a newcomer at once, given a random one.
    fn first_deal(&self) -> fn(u32) -> u32 {
        |random| random
    }

    /// The first deal from this number on that may be offered. The deal of the day must not depend
    /// on settings.
    fn offered_deal(
        &self,
        session: Session,
        way: &dyn Variation,
        from: u32,
        is_daily: bool,
    ) -> Later<u32>;

    /// What the main button does in place of playing the deck, when that leads nowhere.
    fn way_out(&self, _session: Session) -> Option<WayOut> {
        None
    }

    fn shows_clock(&self) -> bool {
        false
    }

    /// Whether a move brings the win visibly nearer.
    fn is_gain(&self, mv: Move) -> bool;

    /// Whether a tap on the deck would now give up a choice.
    fn is_choice(&self, _game: &Solitaire) -> bool {
        false
    }

    /// Whether the top card of a pile is to stand out.
    fn is_marked(&self, _game: &Solitaire, _pile: usize) -> bool {
        false
    }

    /// What lies on the table beside the cards.
    fn banner(&self, _session: Session) -> AnyView {
        ().into_any()
    }

    /// More buttons, between Hint and Watch win.
    fn tools(&self, _session: Session) -> AnyView {
        ().into_any()
    }

    /// More of the menu.
    fn settings(&self, _session: Session) -> AnyView {
        ().into_any()
    }
}
