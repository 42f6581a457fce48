//! What any description brings to the shared table.

use leptos::prelude::*;

use super::description;
use crate::{
    games::solitaire::{Game, Move, Solitaire, Variation, described::Goal},
    midend::words::{fill, t},
    present::{
        minutes,
        solitaire::{Presentation, described},
    },
    saves::{
        settings::SolitaireSettings,
        solitaire::{Family, SolitaireSave},
    },
    web::{
        midend::{Slot, lazily},
        platform::effect,
        solitaire::{Host, Later, Session},
        widgets::{Banner, Button, live},
    },
};

#[derive(Clone, Copy)]
pub struct DescribedHost {
    pub family: &'static Family,
    pub settings: Slot<SolitaireSettings>,
}

/// How many moves the player has made, if this is their first game of its kind.
fn newcomers_moves(session: Session) -> Option<usize> {
    let save = session.save.read();
    let played: u64 = save.extras.iter().map(|(_, ledger)| u64::from(ledger.record.played)).sum();
    let moves = save.game.moves().iter().filter(|entry| !entry.joined).count();
    (played <= u64::from(moves > 0) && !save.game.is_borrowed).then_some(moves)
}

fn has_no_move(session: Session) -> bool {
    let game = session.game.read();
    !game.is_won() && description(&game).allowed_moves(game.table()).is_empty()
}

impl Host for DescribedHost {
    fn family(&self) -> &'static Family {
        self.family
    }

    fn presentation(&self, game: &Solitaire) -> Box<dyn Presentation> {
        Box::new(*description(game))
    }

    fn rules(&self, game: &Solitaire) -> String {
        described::rules(description(game))
    }

    fn start(&self, session: Session) {
        let Self { family, settings } = *self;
        let opened_at = session.game.get_untracked();
        effect(move || {
            let is_played = *session.game.read() != opened_at
                && session.save.peek().game.play.history.can_undo();
            if is_played && settings.peek().in_order()[0].id != family.id {
                settings.update(|it| it.note_played(family.id));
            }
        });
    }

    fn figures(&self, save: &SolitaireSave) -> Vec<(&'static str, String)> {
        let deal = &save.game;
        let game = deal.play.history.now();
        let mut figures = described::figures(description(game), game.table(), deal.moves());
        if self.shows_clock() {
            figures.truncate(2);
            figures.push((t("Time"), deal.elapsed_ms.map_or("–".into(), minutes)));
        }
        figures
    }

    fn shows_clock(&self) -> bool {
        self.settings.read().shows_clock
    }

    fn prompt(&self, session: Session) -> String {
        if has_no_move(session) {
            return t("No move is left. Undo, or take a new deal.").into();
        }
        let lesson = newcomers_moves(session)
            .and_then(|moves| described::lesson(description(&session.game.read()), moves));
        lesson.unwrap_or_default()
    }

    fn example(&self, session: Session) -> Option<Move> {
        let game = session.game.read();
        newcomers_moves(session).filter(|&moves| moves == 0)?;
        description(&game).example_move(game.table())
    }

    fn banner(&self, session: Session) -> AnyView {
        let is_over = Memo::new(move |_| has_no_move(session));
        let banner = move || {
            view! {
                <Banner title=t("No move is left") text="" kind="warning">
                    <Button label=t("Restart") on_press=move || session.restart() />
                    <Button label=t("New deal") on_press=move || session.deal_again() />
                </Banner>
            }
        };
        live(move || is_over.get().then(banner).into_any())
    }

    fn first_game(&self, _: u32) -> (&'static dyn Variation, u32) {
        let way = self.family.ways[0];
        (way, way.description().map_or(1, |game| game.first_deal))
    }

    fn offered_deal(
        &self,
        _: Session,
        way: &dyn Variation,
        from: u32,
        is_daily: bool,
    ) -> Later<u32> {
        let game = way.description().filter(|_| !is_daily);
        let deal = game.map_or(from, |game| game.deal_for(from));
        Box::pin(async move { Some(deal) })
    }

    fn has_solver(&self, _: &Solitaire) -> bool {
        false
    }

    fn appraise(&self, session: Session) -> Later<(String, Option<u32>)> {
        let deal = &session.save.peek().game;
        let moves = deal.moves().len() as u32;
        let mut words = match deal.elapsed_ms.filter(|_| self.settings.peek().shows_clock) {
            Some(time) => fill("Done in {0} and {1} moves.", &[&minutes(time), &moves]),
            None => fill("Done in {0} moves.", &[&moves]),
        };
        if let Some(run) = description(deal.play.history.now()).runs(deal.moves()).iter().max() {
            words = fill("{0} Your longest run had {1} cards.", &[&words, run]);
        }
        Box::pin(async move { Some((words, Some(moves))) })
    }

    fn result_label(&self, moves: u32) -> String {
        fill("{0} moves", &[&moves])
    }

    fn finishes_itself(&self, game: &Solitaire) -> bool {
        description(game).finishing_move(game.table()).is_some()
    }

    fn follow_up(&self, game: &Game) -> Option<Move> {
        let (rules, table) = (description(game.history.now()), game.history.now().table());
        let safe = || rules.safe_move_home(table).filter(|_| self.settings.read().auto_home);
        rules.finished_suit(table).or_else(|| rules.finishing_move(table)).or_else(safe)
    }

    fn settings(&self, session: Session) -> AnyView {
        let settings = self.settings;
        lazily!(more, self::menu(session: Session, settings: Slot<SolitaireSettings>))
    }
}

fn menu(session: Session, settings: Slot<SolitaireSettings>) -> AnyView {
    let has_foundations =
        matches!(description(&session.game.read_untracked()).goal, Goal::Foundations { .. });
    view! {
        {has_foundations.then(|| settings.toggle(t("Send spare cards home"), |it| &mut it.auto_home))}
        {settings.toggle(t("Show the clock"), |it| &mut it.shows_clock)}
    }
    .into_any()
}
