//! The player's date, and what a game tells the diary.

use leptos::{ev, prelude::*};

use super::{Screen, Slot, Store};
use crate::{
    midend::{Attempt, Day, words::t},
    saves::diary::{Diary, Now},
    web::{
        platform::{Job, effect, listen, sleep, today},
        widgets::live,
    },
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
    /// Drives a game's part in the day. `deal` is called with the day of each link to this screen that
    /// has it after `prefix`, and must tell [`dealt`](Self::dealt). `open` reports the game that is
    /// open, if it is of the kind that a day deals. The diary decides what of that counts.
    pub fn drive_daily(
        self,
        game: &'static str,
        prefix: &'static str,
        deal: impl Fn(Day) + 'static,
        open: impl Fn() -> Option<Attempt> + Send + Sync + 'static,
    ) {
        self.route.on_link(prefix, move |link| match now().day_in(link) {
            Ok(day) => deal(day),
            Err(cause) => self.refuse(cause),
        });
        let (diary, open) = (self.store.diary(), Memo::new(move |_| open()));
        effect(move || {
            let day = open.get().and_then(|it| diary.read().day_of(game, it.id));
            if self.day.get_untracked() != day {
                self.day.set(day);
            }
            let is_news =
                |&attempt: &Attempt| day.is_some() && diary.peek().clone().note(game, attempt);
            if let Some(attempt) = open.get().filter(is_news) {
                diary.update(|diary| diary.note(game, attempt));
            }
        });
        on_cleanup(move || _ = self.day.try_set(None));
    }

    /// Notes the deal or the seed that a day has given a game. Says whether that is the first time.
    pub fn dealt(self, game: &str, day: Day, id: u32) -> bool {
        self.store.diary().update(|diary| diary.begin(day, game, id, now()))
    }

    /// While the open game is one that a day dealt, a way to the rest of that day.
    pub fn back_to_day(self) -> AnyView {
        live(move || {
            let Some(day) = self.day.get() else { return ().into_any() };
            let label = if day == now().day { t("Today’s games").into() } else { day.name() };
            view! { <a class="button" data-deliberate="" href=format!("#/today/{day}")>{label}</a> }
                .into_any()
        })
    }

    pub fn is_daily(self) -> bool {
        self.day.get().is_some()
    }
}
