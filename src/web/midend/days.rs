//! The player's date, and what a game tells the diary.

use leptos::{ev, prelude::*};

use super::{Screen, Slot, Store};
use crate::{
    midend::{Day, words::t},
    present::today::{Daily, Outcome},
    saves::diary::{Diary, Now},
    web::platform::{Job, effect, listen, sleep, today},
};

/// A timer cannot tell when the clock or the time zone is changed, so the date is looked at often.
const LOOK_EVERY_MS: u32 = 10_000;

pub fn now() -> Now {
    let zone = (js_sys::Date::new_0().get_timezone_offset() / -60.0) as i8;
    Now { day: Day::from_number(today()).unwrap_or(Day::FIRST), zone }
}

/// Turns over by itself, for as long as the calling component lives.
pub fn use_now() -> Memo<Now> {
    let tick = Trigger::new();
    listen(ev::visibilitychange, move |_| tick.notify());
    Job::new().start(async move {
        loop {
            sleep(LOOK_EVERY_MS - (js_sys::Date::now() as u64 % u64::from(LOOK_EVERY_MS)) as u32)
                .await;
            tick.notify();
        }
    });
    Memo::new(move |_| {
        tick.track();
        now()
    })
}

impl Store {
    pub fn diary(self) -> Slot<Diary> {
        self.slot(Diary::KEY, Diary::default)
    }
}

impl Screen {
    /// Calls `open` with the day of each link to this screen that has it after `prefix`.
    pub fn on_day(self, prefix: &'static str, open: impl Fn(Day) + 'static) {
        self.route.on_link(prefix, move |link| match now().day_in(link) {
            Ok(day) => open(day),
            Err(cause) => self.refuse(cause),
        });
    }

    /// Says whether the day has not dealt this game before.
    pub fn begin_daily(self, day: Day, game: Daily, id: u32) -> bool {
        self.store.diary().update(|diary| diary.begin(day, game, id, now()))
    }

    /// Does nothing unless it is a day's game that waits for its result.
    pub fn finish_daily(self, game: Daily, id: u32, outcome: Outcome) {
        self.change_daily(game, id, &|diary| diary.finish(game, id, outcome));
    }

    pub fn retry_daily(self, game: Daily, id: u32) {
        self.change_daily(game, id, &|diary| diary.retry(game, id));
    }

    fn change_daily(self, game: Daily, id: u32, change: &dyn Fn(&mut Diary)) {
        let diary = self.store.diary();
        if diary.peek().awaits(game, id) {
            diary.update(change);
        }
    }

    /// Names the day under the title while `open` is a game that it dealt: only one attempt counts.
    pub fn show_day(self, open: impl Fn() -> Option<(Daily, u32)> + 'static) {
        let diary = self.store.diary();
        effect(move || {
            let day = open().and_then(|(game, id)| diary.read().day_of(game, id));
            if self.day.get_untracked() != day {
                self.day.set(day);
            }
        });
        on_cleanup(move || _ = self.day.try_set(None));
    }

    /// For a game that a day dealt, a way to the rest of that day.
    pub fn back_to_day(self, game: Daily, id: u32) -> Option<AnyView> {
        let day = self.store.diary().peek().day_of(game, id)?;
        let label = if day == now().day { t("Today’s games").into() } else { day.name() };
        Some(view! { <a class="button" data-deliberate="" href=format!("#/today/{day}")>{label}</a> }.into_any())
    }
}
