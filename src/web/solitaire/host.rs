use std::pin::Pin;

use leptos::prelude::*;

use super::Session;
use crate::games::solitaire::{Game, Move, Solitaire, Ways};

/// An answer that may take a search.
pub type Later<T> = Pin<Box<dyn Future<Output = T>>>;

/// What a solitaire adds to the shared screen: its words and its helpers.
pub trait Host: Send + Sync + 'static {
    fn ways(&self) -> Ways;

    /// Paragraphs, one a line.
    fn rules(&self) -> &'static str;

    /// The figures shown beside the deal number.
    fn figures(&self, game: &Game) -> Vec<(&'static str, u32)>;

    /// What the status line says when nothing else has been said.
    fn prompt(&self, session: Session) -> String;

    /// The main button's label for a move of the deck.
    fn deck_label(&self, mv: Move) -> &'static str;

    /// A move worth making with its words, or only words.
    fn hint(&self, game: &Solitaire) -> Later<(Option<Move>, String)>;

    /// Words for a win, and its result for the record: the lower the better.
    fn appraise(&self, game: &Game) -> Later<(String, Option<u32>)>;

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

    /// Whether a new deal may be offered. The deal of the day must not depend on settings.
    fn accepts(&self, _game: &Solitaire, _is_daily: bool) -> Later<bool> {
        Box::pin(async { true })
    }

    /// Whether the top card of a pile is to stand out.
    fn is_marked(&self, _game: &Solitaire, _pile: usize) -> bool {
        false
    }

    /// What lies on the table beside the cards.
    fn banner(&self, _session: Session) -> AnyView {
        ().into_any()
    }

    /// More buttons, after Undo, Redo and Hint.
    fn tools(&self, _session: Session) -> AnyView {
        ().into_any()
    }

    /// More of the menu.
    fn settings(&self) -> AnyView {
        ().into_any()
    }
}
