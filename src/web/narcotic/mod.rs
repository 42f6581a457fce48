//! Narcotic's words and helpers on the shared table.

mod coach;

use coach::outlook;
use leptos::prelude::*;

use super::{
    midend::Slot,
    shell::GameEntry,
    solitaire::{self, Host, Later, Session, outlook_words},
};
use crate::{
    games::solitaire::{
        DECK, Grip, Move, Solitaire, Variation,
        narcotic::{CLEARED, Narcotic, PILES},
    },
    midend::words::{fill, plural, t},
    present::solitaire::Presentation,
    saves::{
        settings::NarcoticSettings,
        solitaire::{Deal, Family, NARCOTIC},
    },
    searches::{
        Outlook,
        narcotic::{ShortestWin, WinnableDeal},
    },
};

pub const ENTRY: GameEntry = GameEntry {
    path: NARCOTIC.id,
    routes: solitaire::ROUTES,
    view: |screen| {
        let settings = screen.store.slot(NarcoticSettings::KEY, NarcoticSettings::default);
        solitaire::view(screen, NarcoticHost { settings })
    },
};

fn rules() -> &'static str {
    t("Clear the table, four cards at a time. When the four cards just dealt are of one \
    rank, remove them and score 4.\n\
    When two piles show the same rank, move the right-hand card onto the left-hand one: tap it or \
    drag it. When all ranks differ, deal again. Stacked cards stay together, so fours build up.\n\
    When the deck is empty, gather the piles and go through them again. Each run is a pass.\n\
    # The one real choice\n\
    You may gather with a pair still showing. Make every move, and 9 deals in 10 go round for \
    ever. Leave the right pairs, and almost all can be won in about 20 passes. Par is the fewest \
    passes that win.\n\
    # Clarke’s rules\n\
    Only the cards just dealt move, onto each other, and the piles are gathered the other way round.")
}

struct NarcoticHost {
    settings: Slot<NarcoticSettings>,
}

fn rules_of(game: &Solitaire) -> Narcotic {
    game.rules().unwrap_or_default()
}

impl Host for NarcoticHost {
    fn family(&self) -> &'static Family {
        &NARCOTIC
    }

    fn presentation(&self, game: &Solitaire) -> Box<dyn Presentation> {
        Box::new(rules_of(game))
    }

    fn rules(&self) -> &'static str {
        rules()
    }

    fn figures(&self, deal: &Deal) -> Vec<(&'static str, String)> {
        let table = deal.play.history.now().table();
        let [score, left] = [CLEARED, DECK].map(|pile| table.pile(pile).len().to_string());
        vec![(t("Score"), score), (t("Left"), left), (t("Pass"), table.pass().to_string())]
    }

    fn prompt(&self, session: Session) -> String {
        let game = session.game.read();
        match rules_of(&game).forced_move(game.table()) {
            _ if session.is_busy() => "",
            None => t("Your choice: move the marked cards, or leave them and gather."),
            Some(Move::Shift { .. }) => t("A pair! Tap its right-hand card, or drag it left."),
            Some(Move::Deal) => t("Nothing to stack. Deal."),
            Some(Move::Remove) => t("Four of a kind! Remove them."),
            Some(Move::Gather) => t("The deck is empty. Gather the piles."),
        }
        .into()
    }

    fn deck_label(&self, _: &Solitaire, mv: Move) -> &'static str {
        match mv {
            Move::Gather => t("Gather"),
            Move::Remove => t("Remove"),
            _ => t("Deal"),
        }
    }

    fn outlook(&self, session: Session) -> Later<Outlook> {
        Box::pin(outlook(session, &[]))
    }

    fn hint(&self, session: Session) -> Later<(Option<Move>, String)> {
        Box::pin(async move {
            let outlook = outlook(session, &[]).await?;
            let (&Outlook::Won(pass, _), Some(&mv)) = (&outlook, outlook.moves().first()) else {
                return Some((None, outlook_words(&outlook).into()));
            };
            let game = session.game.get_untracked();
            let advice = rules_of(&game).advice(game.table(), mv);
            let words = match pass - game.table().pass() {
                0 => fill("{0} You can win in this pass.", &[&advice]),
                1 => fill("{0} You can win in the next pass.", &[&advice]),
                more => fill("{0} You can win in {1} more passes.", &[&advice, &more]),
            };
            Some((Some(mv), words))
        })
    }

    fn appraise(&self, session: Session) -> Later<(String, Option<u32>)> {
        Box::pin(async move {
            let par =
                session.screen.think(|| ShortestWin::from_the_start(&session.save.peek().game));
            let (par, taken) = (par.await?, session.game.read_untracked().table().pass());
            let cleared = plural(taken, "Cleared in 1 pass.", "Cleared in {0} passes.");
            Some(match par {
                Outlook::Won(par, _) => (
                    fill("{0} Par, the fewest possible, is {1}.", &[&cleared, &par]),
                    taken.checked_sub(par),
                ),
                _ => (
                    fill("{0} Par is unknown: you found what the search could not.", &[&cleared]),
                    None,
                ),
            })
        })
    }

    fn result_label(&self, over_par: u32) -> String {
        if over_par == 0 { t("par").into() } else { fill("par +{0}", &[&over_par]) }
    }

    fn follow_up(&self, game: &Solitaire) -> Option<Move> {
        let stacks = |mv: &Move| matches!(mv, Move::Shift { .. } | Move::Remove);
        let mv = rules_of(game).forced_move(game.table());
        mv.filter(|mv| stacks(mv) && self.settings.read().auto_stack)
    }

    fn pause_ms(&self) -> u32 {
        self.settings.peek().pause_ms.into()
    }

    fn offered_deal(
        &self,
        session: Session,
        way: &dyn Variation,
        from: u32,
        is_daily: bool,
    ) -> Later<u32> {
        let (way, any_will_do) = (way.way().id, !is_daily && !self.settings.peek().winnable_only);
        Box::pin(async move {
            match any_will_do {
                true => Some(from),
                false => session.screen.think(|| WinnableDeal { way: way.into(), from }).await,
            }
        })
    }

    fn is_gain(&self, mv: Move) -> bool {
        mv == Move::Remove
    }

    fn is_choice(&self, game: &Solitaire) -> bool {
        rules_of(game).is_choice(game.table())
    }

    fn is_marked(&self, game: &Solitaire, pile: usize) -> bool {
        let can_move = || game.tap(Grip::top(pile)).and_then(|mv| game.check(mv)).is_ok();
        PILES.contains(&pile) && self.is_choice(game) && can_move()
    }

    fn banner(&self, session: Session) -> AnyView {
        coach::banner(session)
    }

    fn tools(&self, session: Session) -> AnyView {
        coach::tools(session)
    }

    fn settings(&self, _: Session) -> AnyView {
        let speeds = [(500, t("Slow")), (180, t("Steady")), (60, t("Fast")), (5, t("Blur"))];
        let slot = self.settings;
        let controls = [
            slot.toggle(t("Stack pairs automatically"), |it| &mut it.auto_stack),
            slot.toggle(t("Deal only games that can be won"), |it| &mut it.winnable_only),
            slot.options(
                t("Speed of automatic play"),
                speeds,
                |it| it.pause_ms,
                |it, ms| it.pause_ms = ms,
            ),
        ];
        Vec::from(controls).into_any()
    }
}
