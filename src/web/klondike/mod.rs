//! Klondike's words and helpers on the shared table.

mod coach;

use coach::{Coach, is_stuck};
use leptos::prelude::*;

use super::{
    midend::{Screen, Slot, lazily},
    solitaire::{self, Host, Later, Session},
    widgets::{Button, Group},
};
use crate::{
    games::solitaire::{
        Game, Move, Solitaire, Variation,
        klondike::{FOUNDATIONS, Klondike, score, solver::Grade},
    },
    midend::words::{fill, t},
    present::{
        minutes,
        solitaire::Presentation,
        today::{self, KLONDIKE_WAY},
    },
    saves::{
        settings::KlondikeSettings,
        solitaire::{Deal, Family, KLONDIKE},
    },
    searches::{
        Outlook,
        klondike::{FIRST_DEALS, GradedDeal},
    },
};

pub fn view(screen: Screen) -> AnyView {
    let settings = screen.store.slot(KlondikeSettings::KEY, KlondikeSettings::default);
    solitaire::view(screen, KlondikeHost { settings, coach: Coach::default() })
}

fn rules() -> &'static str {
    t("Move every card to the four foundations, each built up in one suit from its ace.\n\
    Columns are built down, red on black and black on red. Any face-up run may move, and only a \
    king fills a gap. A foundation can give a card back.\n\
    Tap the deck to draw one card, or three if you choose that way to play. Go through it as \
    often as you like.\n\
    Drag cards, or tap them to send them to the best place. Tap again for the next place.\n\
    # Deals that can be won\n\
    Every new deal can be won, unless you ask for any shuffle. Easy ones fall to plain play; hard \
    ones take planning, and some luck or some undoing. A hint is the next move of a win, found by \
    looking under the cards, so it counts as help.")
}

struct KlondikeHost {
    settings: Slot<KlondikeSettings>,
    coach: Coach,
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

    fn figures(&self, deal: &Deal) -> Vec<(&'static str, String)> {
        let history = &deal.play.history;
        let (table, moves) = (history.now().table(), (t("Moves"), history.cursor().to_string()));
        if self.shows_clock() {
            let time = deal.elapsed_ms.map_or("–".into(), minutes);
            return vec![(t("Score"), score(history).to_string()), moves, (t("Time"), time)];
        }
        let home: usize = FOUNDATIONS.map(|pile| table.pile(pile).len()).sum();
        vec![(t("Home"), home.to_string()), moves, (t("Pass"), table.pass().to_string())]
    }

    fn daily(&self) -> Option<(&'static str, &'static str)> {
        Some((today::KLONDIKE, KLONDIKE_WAY))
    }

    fn shows_clock(&self) -> bool {
        self.settings.read().shows_clock
    }

    fn prompt(&self, session: Session) -> String {
        if is_stuck(session) {
            t("A dead end: no move can make progress.")
        } else if session.save.read().game.play.history.can_undo() {
            ""
        } else {
            t("Build down in alternating colours, and up by suit. Tap or drag a card.")
        }
        .into()
    }

    fn banner(&self, session: Session) -> AnyView {
        self.coach.way_out(session)
    }

    fn finishes_itself(&self, game: &Solitaire) -> bool {
        rules_of(game).finishing_move(game.table()).is_some()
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
        let deal = &session.save.peek().game;
        let (moves, points) = (deal.moves().len() as u32, score(&deal.play.history));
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
        let (klondike, table) = (rules_of(game), game.table());
        let safe = || klondike.safe_move_home(table).filter(|_| self.settings.read().auto_home);
        klondike.finishing_move(table).or_else(safe)
    }

    fn settings(&self, session: Session) -> AnyView {
        let Self { settings, coach } = *self;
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
    view! {
        {settings.options(t("New deals"), grades, |it| it.grade, |it, grade| it.grade = grade)}
        <Group kind="grid">
            <Button label=t("Can I still win?") disabled=is_won on_press=ask(Coach::say_outlook) />
            <Button label=t("What lost?") disabled=is_won on_press=ask(Coach::find_what_lost) />
        </Group>
        {settings.toggle(t("Send spare cards home"), |it| &mut it.auto_home)}
        {settings.toggle(t("Show the clock and the score"), |it| &mut it.shows_clock)}
    }
    .into_any()
}
