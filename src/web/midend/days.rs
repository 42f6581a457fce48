//! The player's date, and what a game tells the diary.

use leptos::{ev, prelude::*};

use super::{Screen, Slot, Store};
use crate::{
    midend::{Attempt, Day},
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

/// The open game's part in a day.
#[derive(Clone, PartialEq)]
pub(super) struct DaysGame {
    pub(super) day: Day,
    /// What earns three stars, until the game is over.
    pub(super) goal: String,
    pub(super) stars: Option<u32>,
    pub(super) is_retried: bool,
    /// Whether the player is going through the day, and has not just come upon a game that is over.
    pub(super) is_in_hand: bool,
}

impl Screen {
    /// Drives a game's part in the day. `deal` is called with the day of each link to this screen that
    /// has it after `prefix`, and must tell [`dealt`](Self::dealt). `open` reports the game that is
    /// open, if it is of the kind that a day deals. The diary decides what of that counts.
    pub fn drive_daily(
        self,
        (game, par_in_words): (&'static str, fn(u32) -> String),
        prefix: &'static str,
        deal: impl Fn(Day) + 'static,
        open: impl Fn() -> Option<Attempt> + Send + Sync + 'static,
    ) {
        let in_hand: RwSignal<Option<Day>> = RwSignal::new(None);
        self.route.on_link(prefix, move |link| match now().day_in(link) {
            Ok(day) => {
                in_hand.set(Some(day));
                deal(day);
            }
            Err(cause) => self.refuse(cause),
        });
        let (diary, open) = (self.store.diary(), Memo::new(move |_| open()));
        effect(move || {
            let day = open.get().and_then(|it| diary.read().day_of(game, it.id));
            if day.is_some_and(|day| diary.peek().result(day, game).is_none())
                && in_hand.get_untracked() != day
            {
                in_hand.set(day);
            }
            let is_news =
                |&attempt: &Attempt| day.is_some() && diary.peek().clone().note(game, attempt);
            if let Some(attempt) = open.get().filter(is_news) {
                diary.update(|diary| diary.note(game, attempt));
            }
            let daily = day.map(|day| {
                let (diary, is_in_hand) = (diary.peek(), in_hand.get() == Some(day));
                let stars = diary.stars(day, game);
                let par = diary.par(day, game).filter(|_| stars.is_none());
                let goal = par.map(|par| format!("★★★ {}", par_in_words(par))).unwrap_or_default();
                DaysGame { day, goal, stars, is_retried: diary.is_retried(day, game), is_in_hand }
            });
            if *self.daily.read_untracked() != daily {
                self.daily.set(daily);
            }
        });
        on_cleanup(move || _ = self.daily.try_set(None));
    }

    /// Notes the deal or the seed that a day has given a game, and the score that earns three stars.
    /// Says whether that is the first time.
    pub fn dealt(self, game: &str, day: Day, id: u32, par: Option<u32>) -> bool {
        self.store.diary().update(|diary| diary.begin(day, game, id, par, now()))
    }

    /// Whether the player is going through a day's set.
    pub fn is_daily(self) -> bool {
        self.daily.read().as_ref().is_some_and(|it| it.is_in_hand)
    }

    /// Whether the open game is a day's, and still to be decided.
    pub fn has_stars_at_stake(self) -> bool {
        self.daily.read().as_ref().is_some_and(|it| it.stars.is_none())
    }
}
