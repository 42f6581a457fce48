//! What any description brings to the shared table.

use leptos::prelude::*;

use super::{
    coach::Coach,
    dealer::{self, Dealer},
    description,
    habits::Habits,
    house, menu,
};
use crate::{
    games::solitaire::{
        Game, Move, Solitaire, Variation,
        described::catalogue::DRAW_ONE,
        klondike::{score, vegas_score},
    },
    midend::{
        Day,
        words::{fill, t},
    },
    present::{
        minutes,
        solitaire::{Presentation, described},
        today,
    },
    saves::solitaire::{Family, KLONDIKE, OwnGames, SolitaireSave},
    searches::{Outlook, described::FIRST_DEALS},
    web::{
        midend::{Screen, Slot, lazily},
        platform::effect,
        solitaire::{Host, Later, Session, way_options},
    },
};

pub struct DescribedHost {
    screen: Screen,
    family: &'static Family,
    habits: Habits,
    own: Slot<OwnGames>,
    coach: Coach,
    dealer: Dealer,
}

/// How many moves the player has made, if this is their first game of its kind.
fn newcomers_moves(session: Session) -> Option<usize> {
    let save = session.save.read();
    let played: u64 = save.extras.iter().map(|(_, ledger)| u64::from(ledger.record.played)).sum();
    let moves = save.game.moves().iter().filter(|entry| !entry.joined).count();
    (played <= u64::from(moves > 0) && !save.game.is_borrowed).then_some(moves)
}

impl DescribedHost {
    pub fn new(screen: Screen, family: &'static Family) -> Self {
        let habits = Habits::new(screen.store, family);
        let own = screen.store.slot(OwnGames::KEY, OwnGames::default);
        Self { screen, family, habits, own, coach: Coach::default(), dealer: Dealer::new(habits) }
    }

    fn is_klondike(&self) -> bool {
        self.family.id == KLONDIKE.id
    }

    /// Only Klondike has one, under its own rules and the house rules.
    fn score(&self, save: &SolitaireSave) -> Option<i64> {
        let history = &save.game.play.history;
        let game = description(history.now());
        if !game.is_vegas {
            (self.is_klondike() && !game.is_own && self.shows_clock())
                .then(|| score(history).into())
        } else if self.habits.get().keeps_total {
            Some(save.vegas_total())
        } else {
            Some(vegas_score(1, history.now().cards_paid()))
        }
    }
}

impl Host for DescribedHost {
    fn family(&self) -> &'static Family {
        self.family
    }

    fn title(&self, game: &Solitaire) -> String {
        let (own, way) = (self.own.read(), game.variation());
        own.name_of(self.family.id, way.way().id).unwrap_or(t(way.name())).into()
    }

    fn presentation(&self, game: &Solitaire) -> Box<dyn Presentation> {
        Box::new(*description(game))
    }

    fn rules(&self, game: &Solitaire) -> String {
        described::rules(description(game))
    }

    fn start(&self, session: Session) {
        let (family, settings) = (self.family, self.habits.shared);
        self.coach.look_for_dead_ends(session);
        self.coach.watch_over_the_days_game(session);
        self.dealer.keep_one_ready(session);
        session.screen.route.on_link("way/", move |way| session.open_way(way));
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
        if self.screen.has_stars_at_stake() {
            figures[1] = (t("Moves"), deal.moves().len().to_string());
        }
        if let Some(points) = self.score(save) {
            figures[0] = (t("Score"), points.to_string());
        }
        if self.shows_clock() {
            figures.truncate(2);
            figures.push((t("Time"), deal.elapsed_ms.map_or("–".into(), minutes)));
        }
        figures
    }

    fn shows_clock(&self) -> bool {
        self.habits.get().shows_clock
    }

    fn prompt(&self, session: Session) -> String {
        if self.coach.is_at_dead_end() {
            return t("A dead end: no move can make progress.").into();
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
        self.coach.way_out(session)
    }

    fn daily(&self) -> (&'static str, fn(u32) -> String) {
        (today::SOLITAIRE, |moves| fill("in {0}", &[&moves]))
    }

    fn daily_way(&self, day: Day) -> Option<&'static str> {
        (today::solitaire(day).0 == self.family.id).then(|| self.family.ways[0].way().id)
    }

    fn daily_deal(
        &self,
        session: Session,
        way: &'static dyn Variation,
        day: Day,
    ) -> Later<(u32, u32)> {
        Box::pin(dealer::days_deal(session, way, day))
    }

    fn is_astray(&self, game: &Game) -> bool {
        self.coach.knows_it_is_lost(game.history.now())
    }

    fn first_game(&self, random: u32) -> (&'static dyn Variation, u32) {
        let deal = match self.family.usual() {
            Some(game) if !self.is_klondike() => game.first_deal,
            _ => FIRST_DEALS[random as usize % FIRST_DEALS.len()],
        };
        (self.family.ways[0], deal)
    }

    fn offered_deal(
        &self,
        session: Session,
        way: &'static dyn Variation,
        from: u32,
        is_daily: bool,
    ) -> Later<u32> {
        Box::pin(self.dealer.offer(session, way.description().unwrap_or(&DRAW_ONE), from, is_daily))
    }

    fn outlook(&self, session: Session) -> Later<Outlook> {
        Box::pin(self.coach.outlook(session))
    }

    fn hint(&self, session: Session) -> Later<(Option<Move>, String)> {
        Box::pin(self.coach.hint(session))
    }

    fn appraise(&self, session: Session) -> Later<(String, Option<u32>)> {
        let save = session.save.peek();
        let deal = &save.game;
        let moves = deal.moves().len() as u32;
        let time = deal.elapsed_ms.filter(|_| self.shows_clock()).map(minutes);
        let mut words = match (time, self.score(&save)) {
            (Some(time), Some(points)) => {
                fill("{0} points, in {1} and {2} moves.", &[&points, &time, &moves])
            }
            (Some(time), None) => fill("Done in {0} and {1} moves.", &[&time, &moves]),
            (None, _) if self.is_klondike() => {
                fill("All 52 cards are home, in {0} moves.", &[&moves])
            }
            (None, _) => fill("Done in {0} moves.", &[&moves]),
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
        let safe = || self.habits.get().auto_home.then(|| rules.safe_move_home(table)).flatten();
        rules.finished_suit(table).or_else(|| rules.finishing_move(table)).or_else(safe)
    }

    fn way_picker(&self, _: Session, chosen: RwSignal<usize>) -> AnyView {
        if self.is_klondike() {
            lazily!(more, house::picker(chosen: RwSignal<usize>))
        } else {
            way_options(self.family, chosen)
        }
    }

    fn menu(&self, session: Session) -> AnyView {
        let Self { habits, coach, .. } = *self;
        lazily!(more, menu::view(session: Session, habits: Habits, coach: Coach))
    }
}
