use std::sync::Arc;

use leptos::{ev, prelude::*};

use super::{
    Lasting, Route, Slot, Store, days::DaysGame, drafts::Drafts, feedback::keep_look,
    results::Finished, second_tap::watch_taps, status::Status,
};
use crate::{
    present::{cues::Cue, settings::Settings},
    web::{
        platform::{Job, listen, next_paint, sound, use_attention},
        widgets::{Label, Refusal},
    },
};

/// What lasts as long as the page.
#[derive(Clone, Copy)]
pub struct Services {
    pub store: Store,
    pub route: Route,
    settings: Slot<Settings>,
    drafts: Drafts,
    has_attention: Signal<bool>,
}

impl Services {
    pub fn start() -> Self {
        watch_taps();
        let store = Store::new();
        let settings = store.slot(Settings::KEY, Settings::default);
        keep_look(settings);
        listen(ev::visibilitychange, |_| sound::let_go());
        Self {
            store,
            route: Route::new(),
            settings,
            drafts: Drafts::start(),
            has_attention: use_attention(),
        }
    }
}

#[derive(Clone)]
pub(super) struct Dialog {
    pub(super) title: Label,
    pub(super) content: Arc<dyn Fn() -> AnyView + Send + Sync>,
}

/// What a game is given: storage, the route, the worker, a status line and a dialog.
#[derive(Clone, Copy)]
pub struct Screen {
    pub store: Store,
    pub route: Route,
    pub settings: Slot<Settings>,
    /// Whether this is the tab that the player is looking at. No other plays by itself.
    pub has_attention: Signal<bool>,
    /// The percentage of an import that is done.
    pub progress: RwSignal<u8>,
    drafts: Drafts,
    pub(super) errands: Job,
    announcing: Job,
    /// If a day dealt the open game.
    pub(super) daily: RwSignal<Option<DaysGame>>,
    /// If the open game is finished, and can be sent as a challenge.
    pub(super) finished: RwSignal<Option<Finished>>,
    pub(super) status: RwSignal<Status>,
    pub(super) announcement: RwSignal<String>,
    pub(super) dialog: RwSignal<Option<Dialog>>,
}

impl Screen {
    pub fn new(Services { store, route, settings, drafts, has_attention }: Services) -> Self {
        let (status, announcement, dialog): (RwSignal<Status>, _, _) = Default::default();
        provide_context(Refusal(Signal::derive(move || {
            status.with(|it| if it.is_refusal { it.text.clone() } else { String::new() })
        })));
        Self {
            store,
            route: route.pinned(),
            settings,
            has_attention,
            progress: RwSignal::new(0),
            drafts,
            errands: Job::new(),
            announcing: Job::new(),
            daily: RwSignal::new(None),
            finished: RwSignal::new(None),
            status,
            announcement,
            dialog,
        }
    }

    pub fn say(self, text: impl Into<String>) {
        self.status.set(Status { text: text.into(), is_refusal: false });
    }

    pub fn refuse(self, reason: impl Into<String>) {
        self.status.set(Status { text: reason.into(), is_refusal: true });
        self.cue(Cue::Refusal);
    }

    /// Gives the status line back to the screen's own prompt.
    pub fn hush(self) {
        if !self.status.read_untracked().text.is_empty() {
            self.say("");
        }
    }

    /// For screen readers only: what others can see happen.
    pub fn announce(self, text: String) {
        // Nobody sees it, so the paint need not wait for its layout.
        self.announcing.start(async move {
            next_paint().await;
            self.announcement.set(text);
        });
    }

    /// The text of a field. What is typed outlives the field, until that starts from another text.
    pub fn draft(self, name: &str, first: &str) -> RwSignal<String> {
        self.drafts.text(name, first)
    }

    /// For when what was typed in the fields whose names start so has been used.
    pub fn drop_drafts(self, prefix: &str) {
        self.drafts.drop_all(prefix);
    }

    /// Does something that takes a moment, such as reading a file, in place of the last errand.
    /// It goes on when its button has gone, and ends with the screen.
    pub fn run_errand<G: Lasting, F: Future<Output = ()> + 'static>(
        self,
        given: G,
        errand: fn(G) -> F,
    ) {
        self.errands.start(errand(given));
    }
}
