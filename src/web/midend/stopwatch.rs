use leptos::{ev, prelude::*};

use crate::web::platform::{Job, listen, now, sleep};

/// Counts time only while its game can be seen.
#[derive(Clone, Copy, Default)]
pub struct Stopwatch {
    /// What it read when it last started, and when that was.
    started: StoredValue<Option<(u32, f64)>>,
}

impl Stopwatch {
    /// Runs from what is `stored`, for as long as the calling component lives. `keep` is given the
    /// reading whenever it stops, and each second if it `ticks`.
    pub fn run(self, stored: Signal<u32>, keep: Callback<u32>, ticks: bool) {
        let ticking = Job::new();
        let start = move || {
            self.started.set_value(Some((stored.get_untracked(), now())));
            ticking.start(async move {
                while let Some(reading) = self.reading().filter(|_| ticks) {
                    sleep(1000 - reading % 1000).await;
                    self.reading().into_iter().for_each(|reading| keep.run(reading));
                }
            });
        };
        let stop = move || {
            self.reading().into_iter().for_each(|reading| keep.run(reading));
            self.started.set_value(None);
        };
        if !document().hidden() {
            start();
        }
        listen(ev::visibilitychange, move |_| if document().hidden() { stop() } else { start() });
        on_cleanup(stop);
    }

    pub fn reading(self) -> Option<u32> {
        let (first, at) = self.started.get_value()?;
        Some(first.saturating_add((now() - at).ceil() as u32))
    }
}
