//! What Klondike has beyond its description: a solver, scores and house rules.

mod coach;
mod house;

use coach::{Coach, is_stuck};
use leptos::prelude::*;

use super::{description, host::DescribedHost};
use crate::{
    games::solitaire::{
        Game, Move, Solitaire, Variation,
        klondike::{Klondike, score, solver::Grade, vegas_score},
    },
    midend::words::{fill, t},
    present::{
        minutes,
        solitaire::{Presentation, described},
        today::{self, KLONDIKE_WAY},
    },
    saves::{
        settings::KlondikeSettings,
        solitaire::{Family, KLONDIKE, SolitaireSave},
    },
    searches::{
        Outlook,
        klondike::{FIRST_DEALS, GradedDeal},
    },
    web::{
        midend::{Screen, Slot, lazily},
        solitaire::{self, Host, Later, Session},
        widgets::{Button, Group},
    },
};

pub fn view(screen: Screen, plain: DescribedHost) -> AnyView {
    let settings = screen.store.slot(KlondikeSettings::KEY, KlondikeSettings::default);
    solitaire::view(screen, KlondikeHost { plain, settings, coach: Coach::default() })
}

fn about_deals() -> &'static str {
    t("# Deals that can be won\n\
    Every new deal can be won, unless you ask for any shuffle. Easy ones fall to plain play; hard \
    ones take planning, and some luck or some undoing. A hint is the next move of a win, found by \
    looking under the cards, so it counts as help.")
}

struct KlondikeHost {
    /// It plays the house rules, which the solver does not know.
    plain: DescribedHost,
    settings: Slot<KlondikeSettings>,
    coach: Coach,
}

fn rules_of(game: &Solitaire) -> Klondike {
    game.rules().unwrap_or_default()
}

/// With no limit to the passes, the finish may also go through the deck.
fn finishing_move(game: &Solitaire) -> Option<Move> {
    match game.rules::<Klondike>() {
        Some(klondike) => klondike.finishing_move(game.table()),
        None => description(game).finishing_move(game.table()),
    }
}

impl KlondikeHost {
    fn score(&self, save: &SolitaireSave) -> i64 {
        let history = &save.game.play.history;
        if !description(history.now()).is_vegas {
            score(history).into()
        } else if self.settings.read().keeps_total {
            save.vegas_total()
        } else {
            vegas_score(1, history.now().cards_paid())
        }
    }
}

impl Host for KlondikeHost {
    fn family(&self) -> &'static Family {
        &KLONDIKE
    }

    fn presentation(&self, game: &Solitaire) -> Box<dyn Presentation> {
        self.plain.presentation(game)
    }

    fn rules(&self, game: &Solitaire) -> String {
        let deals = if self.has_solver(game) {
            about_deals()
        } else {
            t("With house rules, a deal is as it falls, and there are no hints.")
        };
        format!("{}\n{deals}", self.plain.rules(game))
    }

    fn start(&self, session: Session) {
        self.plain.start(session);
    }

    fn has_solver(&self, game: &Solitaire) -> bool {
        game.rules::<Klondike>().is_some()
    }

    fn example(&self, session: Session) -> Option<Move> {
        self.plain.example(session)
    }

    fn way_picker(&self, _: Session, chosen: RwSignal<usize>) -> AnyView {
        lazily!(more, house::picker(chosen: RwSignal<usize>))
    }

    fn figures(&self, save: &SolitaireSave) -> Vec<(&'static str, String)> {
        let (deal, game) = (&save.game, save.game.play.history.now());
        let mut figures = described::figures(description(game), game.table(), deal.moves());
        if description(game).is_vegas || self.shows_clock() {
            figures[0] = (t("Score"), self.score(save).to_string());
        }
        if self.shows_clock() {
            figures[2] = (t("Time"), deal.elapsed_ms.map_or("–".into(), minutes));
        }
        figures
    }

    fn daily(&self) -> Option<(&'static str, &'static str)> {
        Some((today::KLONDIKE, KLONDIKE_WAY))
    }

    fn shows_clock(&self) -> bool {
        self.settings.read().shows_clock
    }

    fn prompt(&self, session: Session) -> String {
        if is_stuck(session) {
            t("A dead end: no move can make progress.").into()
        } else {
            self.plain.prompt(session)
        }
    }

    fn banner(&self, session: Session) -> AnyView {
        self.coach.way_out(session)
    }

    fn finishes_itself(&self, game: &Solitaire) -> bool {
        finishing_move(game).is_some()
    }

    fn first_game(&self, random: u32) -> (&'static dyn Variation, u32) {
        (KLONDIKE.ways[0], FIRST_DEALS[random as usize % FIRST_DEALS.len()])
    }

    fn offered_deal(
        &self,
        session: Session,
        way: &dyn Variation,
        from: u32,
        is_daily: bool,
    ) -> Later<u32> {
        if !Klondike::WAYS.iter().any(|solved| solved.way() == way.way()) {
            return self.plain.offered_deal(session, way, from, is_daily);
        }
        let (way, grade) = (way.way().id, self.settings.peek().grade.filter(|_| !is_daily));
        Box::pin(async move {
            match grade {
                None if !is_daily => Some(from),
                _ => session.screen.think(|| GradedDeal { way: way.into(), from, grade }).await,
            }
        })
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
        let (moves, points) = (deal.moves().len() as u32, self.score(&save));
        let words = match deal.elapsed_ms.filter(|_| self.settings.peek().shows_clock) {
            Some(time) => {
                fill("{0} points, in {1} and {2} moves.", &[&points, &minutes(time), &moves])
            }
            None => fill("All 52 cards are home, in {0} moves.", &[&moves]),
        };
        Box::pin(async move { Some((words, Some(moves))) })
    }

    fn result_label(&self, moves: u32) -> String {
        fill("{0} moves", &[&moves])
    }

    fn follow_up(&self, game: &Game) -> Option<Move> {
        let game = game.history.now();
        let safe = || {
            description(game)
                .safe_move_home(game.table())
                .filter(|_| self.settings.read().auto_home)
        };
        finishing_move(game).or_else(safe)
    }

    fn settings(&self, session: Session) -> AnyView {
        let Self { settings, coach, .. } = *self;
        lazily!(more, self::menu(session: Session, settings: Slot<KlondikeSettings>, coach: Coach))
    }
}

fn menu(session: Session, settings: Slot<KlondikeSettings>, coach: Coach) -> AnyView {
    let ask = move |question: fn(Coach, Session)| {
        move || {
            session.screen.close();
            question(coach, session);
        }
    };
    let is_won = Signal::derive(move || session.game.read().is_won());
    let grades = [
        (Some(Grade::Easy), t("Easy")),
        (Some(Grade::Medium), t("Medium")),
        (Some(Grade::Hard), t("Hard")),
        (None, t("Any shuffle")),
    ];
    let solver = move || {
        view! {
            {settings.options(t("New deals"), grades, |it| it.grade, |it, grade| it.grade = grade)}
            <Group kind="grid">
                <Button label=t("Can I still win?") disabled=is_won on_press=ask(Coach::say_outlook) />
                <Button label=t("What lost?") disabled=is_won on_press=ask(Coach::find_what_lost) />
            </Group>
        }
    };
    let game = session.game.get_untracked();
    view! {
        {game.rules::<Klondike>().map(|_| solver())}
        {description(&game).is_vegas.then(|| settings.toggle(t("Keep a running total"), |it| &mut it.keeps_total))}
        {settings.toggle(t("Send spare cards home"), |it| &mut it.auto_home)}
        {settings.toggle(t("Show the clock and the score"), |it| &mut it.shows_clock)}
    }
    .into_any()
}
