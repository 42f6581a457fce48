//! Narcotic's words and helpers on the shared table.

mod coach;
mod settings;

use coach::{passes, solve, verdict_words};
use leptos::prelude::*;

use super::{
    platform::Slot,
    shell::GameEntry,
    solitaire::{self, Host, Later, Session},
};
use crate::{
    games::solitaire::{
        DECK, Game, Grip, Move, Solitaire, Ways,
        narcotic::{CLEARED, Narcotic, PILES, Solver, Verdict},
    },
    saves::solitaire::NarcoticSettings,
};

pub const ENTRY: GameEntry = GameEntry {
    path: "narcotic",
    routes: solitaire::ROUTES,
    resume: |store| solitaire::resume(store, Narcotic::WAYS),
    view: |screen| {
        let settings = screen.store.slot(NarcoticSettings::KEY, NarcoticSettings::default);
        solitaire::view(screen, NarcoticHost { settings })
    },
};

const RULES: &str = "Clear the table, four cards at a time. When the four cards just dealt are of one \
    rank, remove them and score 4.\n\
    When two piles show the same rank, move the right-hand card onto the left-hand one: tap it or \
    drag it. When all ranks differ, deal again. Stacked cards stay together, so fours build up.\n\
    When the deck is empty, gather the piles and go through them again. Each run is a pass.\n\
    # The one real choice\n\
    You may gather with a pair still showing. Make every move, and 9 deals in 10 go round for \
    ever. Leave the right pairs, and almost all can be won in about 20 passes. Par is the fewest \
    passes that win.\n\
    # Clarke’s rules\n\
    Only the cards just dealt move, onto each other, and the piles are gathered the other way round.";

struct NarcoticHost {
    settings: Slot<NarcoticSettings>,
}

fn rules_of(game: &Solitaire) -> Narcotic {
    game.rules().unwrap_or_default()
}

impl Host for NarcoticHost {
    fn ways(&self) -> Ways {
        Narcotic::WAYS
    }

    fn rules(&self) -> &'static str {
        RULES
    }

    fn figures(&self, game: &Game) -> Vec<(&'static str, u32)> {
        let table = game.history.now().table();
        let [score, left] = [CLEARED, DECK].map(|pile| table.pile(pile).len() as u32);
        vec![("Score", score), ("Left", left), ("Pass", table.pass())]
    }

    fn prompt(&self, session: Session) -> String {
        let game = session.game.read();
        match rules_of(&game).forced_move(game.table()) {
            _ if session.is_busy() => "",
            None => "Your choice: move the marked cards, or leave them and gather.",
            Some(Move::Shift { .. }) => "A pair! Tap its right-hand card, or drag it left.",
            Some(Move::Deal) => "Nothing to stack. Deal.",
            Some(Move::Remove) => "Four of a kind! Remove them.",
            Some(Move::Gather) => "The deck is empty. Gather the piles.",
        }
        .into()
    }

    fn deck_label(&self, mv: Move) -> &'static str {
        match mv {
            Move::Gather => "Gather",
            Move::Remove => "Remove",
            _ => "Deal",
        }
    }

    fn hint(&self, game: &Solitaire) -> Later<(Option<Move>, String)> {
        let (narcotic, table) = (rules_of(game), game.table().clone());
        Box::pin(async move {
            match solve(narcotic, &table, Solver::BUDGET).await {
                Verdict::Won(win) if !win.moves.is_empty() => {
                    let outlook = match win.pass - table.pass() {
                        0 => "this pass".into(),
                        1 => "the next pass".into(),
                        more => format!("{more} more passes"),
                    };
                    let words = narcotic.describe(&table, win.moves[0]);
                    (Some(win.moves[0]), format!("{words} You can win in {outlook}."))
                }
                verdict => (None, verdict_words(&verdict).into()),
            }
        })
    }

    fn appraise(&self, game: &Game) -> Later<(String, Option<u32>)> {
        let (start, taken) = (game.history.state_at(0), game.history.now().table().pass());
        Box::pin(async move {
            let cleared = format!("Cleared in {}.", passes(taken));
            match solve(rules_of(&start), start.table(), Solver::BUDGET).await {
                Verdict::Won(par) => {
                    let words = format!("{cleared} Par, the fewest possible, is {}.", par.pass);
                    (words, taken.checked_sub(par.pass))
                }
                _ => (
                    format!("{cleared} Par is unknown: you found what the search could not."),
                    None,
                ),
            }
        })
    }

    fn result_label(&self, over_par: u32) -> String {
        if over_par == 0 { "par".into() } else { format!("par +{over_par}") }
    }

    fn follow_up(&self, game: &Solitaire) -> Option<Move> {
        let stacks = |mv: &Move| matches!(mv, Move::Shift { .. } | Move::Remove);
        let mv = rules_of(game).forced_move(game.table());
        mv.filter(|mv| stacks(mv) && self.settings.peek().auto_stack)
    }

    fn pause_ms(&self) -> u32 {
        self.settings.peek().pause_ms.into()
    }

    fn accepts(&self, game: &Solitaire, is_daily: bool) -> Later<bool> {
        let (game, any_will_do) = (game.clone(), !is_daily && !self.settings.peek().winnable_only);
        Box::pin(async move {
            let search = solve(rules_of(&game), game.table(), Solver::DEALING_BUDGET);
            any_will_do || matches!(search.await, Verdict::Won(_))
        })
    }

    fn is_marked(&self, game: &Solitaire, pile: usize) -> bool {
        let can_move = || game.tap(Grip::top(pile)).and_then(|mv| game.check(mv)).is_ok();
        PILES.contains(&pile) && rules_of(game).is_choice(game.table()) && can_move()
    }

    fn banner(&self, session: Session) -> AnyView {
        coach::banner(session)
    }

    fn tools(&self, session: Session) -> AnyView {
        coach::tools(session)
    }

    fn settings(&self) -> AnyView {
        settings::view(self.settings)
    }
}
