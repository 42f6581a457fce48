//! New deals that can be won. The next is looked for while the player is at this one.

use leptos::prelude::*;

use super::{description, habits::Habits};
use crate::{
    games::solitaire::{Game, Variation, described::Description, solver::Grade},
    midend::{Day, words::t},
    present::today,
    saves::solitaire::Deal,
    searches::described::{AnyWin, GradedDeal},
    web::{
        platform::{Job, effect, fresh_seed, sleep},
        solitaire::Session,
    },
};

/// The table is dealt and drawn before the worker is woken.
const SETTLING_MS: u32 = 1_000;

/// What a new deal must be.
type Order = (&'static Description, Option<Grade>);

#[derive(Clone, Copy)]
pub struct Dealer {
    habits: Habits,
    next: StoredValue<Option<(Order, u32)>>,
}

fn question(session: Session, (game, grade): Order, from: u32, is_awaited: bool) -> GradedDeal {
    let (game, way) = (session.host().family().id.into(), game.way.id.into());
    GradedDeal { game, way, from, grade, is_awaited }
}

/// The deal of a day's set, and its par.
pub async fn days_deal(
    session: Session,
    way: &'static dyn Variation,
    day: Day,
) -> Option<(u32, u32)> {
    let (family, order) = (session.host().family(), (way.description()?, today::solitaire(day).1));
    let deal = session
        .screen
        .think(|| question(session, order, family.first_deal_of(day), false))
        .await??;
    let advice =
        session.screen.think(|| AnyWin::of(&Deal::new(family, Game::new(way, deal)))).await?;
    Some((deal, today::solitaire_par(advice.outlook.moves().len() as u32)))
}

impl Dealer {
    pub fn new(habits: Habits) -> Self {
        Self { habits, next: StoredValue::new(None) }
    }

    pub fn keep_one_ready(self, session: Session) {
        let looking = Job::new();
        let order =
            Memo::new(move |_| (description(&session.game.read()), self.habits.get().grade));
        effect(move || {
            let order @ (game, grade) = session.deal.with(|_| order.get());
            let is_ready = self.next.read_value().is_some_and(|(ready, _)| ready == order);
            // Klondike's own solver finds one in a few milliseconds.
            if is_ready || grade.is_none() || game.klondike().is_some() {
                return looking.cancel();
            }
            looking.start(async move {
                sleep(SETTLING_MS).await;
                let asked = question(session, order, game.deal_for(fresh_seed()), false);
                let deal = session.screen.think_quietly(&asked).await.flatten();
                self.next.set_value(deal.map(|deal| (order, deal)));
            });
        });
    }

    /// `from` is a random number, or else a day's.
    pub async fn offer(
        self,
        session: Session,
        game: &'static Description,
        from: u32,
        is_daily: bool,
    ) -> Option<u32> {
        let grade = untrack(|| self.habits.get()).grade.filter(|_| !is_daily);
        let from = if is_daily { from } else { game.deal_for(from) };
        if !is_daily {
            let is_newcomers = from == game.first_deal && !game.is_own;
            if grade.is_none() || is_newcomers {
                return Some(from);
            }
            if let Some((_, deal)) = self.next.write_value().take_if(|it| it.0 == (game, grade)) {
                return Some(deal);
            }
        }
        let deal =
            session.screen.think(|| question(session, (game, grade), from, !is_daily)).await?;
        if deal.is_none() {
            session.screen.refuse(t("No deal that can be won was found. Change the rules, or let the menu deal any game."));
        }
        deal
    }
}
