//! Klondike's words and helpers on the shared table.

use leptos::prelude::*;

use super::{
    midend::Slot,
    shell::GameEntry,
    solitaire::{self, Host, Later, Session},
};
use crate::{
    games::solitaire::{
        Game, Move, Solitaire,
        klondike::{FOUNDATIONS, Klondike},
    },
    midend::words::{fill, t},
    present::solitaire::Presentation,
    saves::{
        settings::KlondikeSettings,
        solitaire::{Family, KLONDIKE},
    },
};

pub const ENTRY: GameEntry = GameEntry {
    path: KLONDIKE.id,
    routes: solitaire::ROUTES,
    view: |screen| {
        let settings = screen.store.slot(KlondikeSettings::KEY, KlondikeSettings::default);
        solitaire::view(screen, KlondikeHost { settings })
    },
};

fn rules() -> &'static str {
    t("Move every card to the four foundations, each built up in one suit from its ace.\n\
    Columns are built down, red on black and black on red. Any face-up run may move, and only a \
    king fills a gap. A foundation can give a card back.\n\
    Tap the deck to draw one card, or three if you choose that way to play. Go through it as \
    often as you like.\n\
    Drag cards, or tap them to send them to the best place. Tap again for the next place.")
}

fn stuck() -> &'static str {
    t("No useful move is left. Undo, or take a new deal.")
}

struct KlondikeHost {
    settings: Slot<KlondikeSettings>,
}

fn rules_of(game: &Solitaire) -> Klondike {
    game.rules().unwrap_or_default()
}

impl Host for KlondikeHost {
    fn family(&self) -> &'static Family {
        &KLONDIKE
    }

    fn presentation(&self, game: &Solitaire) -> Box<dyn Presentation> {
        Box::new(rules_of(game))
    }

    fn rules(&self) -> &'static str {
        rules()
    }

    fn figures(&self, game: &Game) -> Vec<(&'static str, u32)> {
        let table = game.history.now().table();
        let home = FOUNDATIONS.map(|pile| table.pile(pile).len() as u32).sum();
        vec![
            (t("Home"), home),
            (t("Moves"), game.history.cursor() as u32),
            (t("Pass"), table.pass()),
        ]
    }

    fn prompt(&self, session: Session) -> String {
        let game = session.game.read();
        match rules_of(&game).hint(game.table()) {
            None => stuck(),
            Some(_) if session.save.read().game.play.history.can_undo() => "",
            Some(_) => t("Build down in alternating colours, and up by suit. Tap or drag a card."),
        }
        .into()
    }

    fn deck_label(&self, game: &Solitaire, mv: Move) -> &'static str {
        match mv {
            _ if game.check(mv).is_err() => t("Deck used up"),
            Move::Gather => t("Turn over"),
            _ => t("Draw"),
        }
    }

    fn is_gain(&self, mv: Move) -> bool {
        matches!(mv, Move::Shift { to, .. } if FOUNDATIONS.contains(&to))
    }

    fn hint(&self, session: Session) -> Later<(Option<Move>, String)> {
        let game = session.game.read();
        let (klondike, table) = (rules_of(&game), game.table());
        let mv = klondike.hint(table);
        let words = mv.map_or(stuck().into(), |mv| klondike.advice(table, mv));
        Box::pin(async move { Some((mv, words)) })
    }

    fn appraise(&self, session: Session) -> Later<(String, Option<u32>)> {
        let moves = session.save.peek().game.play.history.cursor() as u32;
        Box::pin(async move {
            Some((fill("All 52 cards are home, in {0} moves.", &[&moves]), Some(moves)))
        })
    }

    fn result_label(&self, moves: u32) -> String {
        fill("{0} moves", &[&moves])
    }

    fn follow_up(&self, game: &Solitaire) -> Option<Move> {
        let (klondike, table) = (rules_of(game), game.table());
        let safe = || klondike.safe_move_home(table).filter(|_| self.settings.read().auto_home);
        klondike.finishing_move(table).or_else(safe)
    }

    fn settings(&self) -> AnyView {
        self.settings.toggle(t("Send spare cards home"), |it| &mut it.auto_home)
    }
}
