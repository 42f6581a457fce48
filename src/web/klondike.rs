//! Klondike's words and helpers on the shared table.

use leptos::prelude::*;

use super::{
    shell::GameEntry,
    solitaire::{self, Host, Later, Session},
};
use crate::games::solitaire::{
    Game, Move, Solitaire, Ways,
    klondike::{FOUNDATIONS, Klondike},
};

pub const ENTRY: GameEntry = GameEntry {
    path: "klondike",
    routes: solitaire::ROUTES,
    resume: |store| solitaire::resume(store, Klondike::WAYS),
    view: |screen| solitaire::view(screen, KlondikeHost),
};

const RULES: &str = "Move every card to the four foundations, each built up in one suit from its ace.\n\
    Columns are built down, red on black and black on red. Any face-up run may move, and only a \
    king fills a gap. A foundation can give a card back.\n\
    Tap the deck to draw one card, or three if you choose that way to play. Go through it as \
    often as you like.\n\
    Drag cards, or tap them to send them to the best place. Tap again for the next place.";

const STUCK: &str = "No useful move is left. Undo, or take a new deal.";

struct KlondikeHost;

fn rules_of(game: &Solitaire) -> Klondike {
    game.rules().unwrap_or_default()
}

impl Host for KlondikeHost {
    fn ways(&self) -> Ways {
        Klondike::WAYS
    }

    fn rules(&self) -> &'static str {
        RULES
    }

    fn figures(&self, game: &Game) -> Vec<(&'static str, u32)> {
        let table = game.history.now().table();
        let home = FOUNDATIONS.map(|pile| table.pile(pile).len() as u32).sum();
        vec![("Home", home), ("Moves", game.history.cursor() as u32), ("Pass", table.pass())]
    }

    fn prompt(&self, session: Session) -> String {
        let game = session.game.read();
        match rules_of(&game).hint(game.table()) {
            None => STUCK,
            Some(_) if session.sitting.read().game.history.can_undo() => "",
            Some(_) => "Build down in alternating colours, and up by suit. Tap or drag a card.",
        }
        .into()
    }

    fn deck_label(&self, mv: Move) -> &'static str {
        if mv == Move::Gather { "Turn over" } else { "Draw" }
    }

    fn hint(&self, game: &Solitaire) -> Later<(Option<Move>, String)> {
        let (klondike, table) = (rules_of(game), game.table());
        let mv = klondike.hint(table);
        let words = mv.map_or(STUCK.into(), |mv| klondike.describe(table, mv));
        Box::pin(async move { (mv, words) })
    }

    fn appraise(&self, game: &Game) -> Later<(String, Option<u32>)> {
        let moves = game.history.cursor() as u32;
        Box::pin(async move { (format!("All 52 cards are home, in {moves} moves."), Some(moves)) })
    }

    fn result_label(&self, moves: u32) -> String {
        format!("{moves} moves")
    }

    fn follow_up(&self, game: &Solitaire) -> Option<Move> {
        rules_of(game).finishing_move(game.table())
    }
}
