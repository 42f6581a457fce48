//! Mystery Carpet on the page: search it, paint it, or hunt in it.

mod cloth;
mod hunt;
mod menu;
mod paint;
mod picture;
mod search;
mod swatches;

use leptos::prelude::*;

use super::{
    platform::Slot,
    shell::GameEntry,
    widgets::{Frame, FrameWords, Group, Screen, Tabs},
};
use crate::{
    games::carpet::Carpet,
    saves::carpet::{Hunts, Loom, read_link},
};

pub const ENTRY: GameEntry = GameEntry {
    path: "carpet",
    routes: &["", "paint", "hunt", "share/"],
    resume: |store| match store.slot(Hunts::KEY, Hunts::default).read().is_under_way() {
        true => Some("/hunt"),
        false => store.slot(Loom::KEY, Loom::default).exists().then_some(""),
    },
    view,
};

const RULES: &str = "A carpet is a grid of five colours: red, green, blue, yellow and white, each with \
    a motif of its own. A pattern is 2×2, written row by row: BRYG is B R over Y G.\n\
    # Search\n\
    Tap four colours, type their letters, or tap the top-left square of any 2×2. Every place where \
    it lies is outlined, and listed as the (x, y) of its top-left square.\n\
    # Paint\n\
    Choose a colour, and tap or drag. The menu weaves a new carpet, up to 256×256.\n\
    # Hunt\n\
    Find every place where the pattern hides, by tapping any of its four squares. A wrong tap \
    costs 5 seconds.\n\
    # Keyboard\n\
    On the carpet, the arrows move, Enter taps, and plus and minus zoom.";

/// The controller of the carpet that is searched and painted.
#[derive(Clone, Copy)]
struct Weaver {
    screen: Screen,
    loom: Slot<Loom>,
    carpet: Memo<Carpet>,
}

impl Weaver {
    fn replace(self, carpet: Carpet) {
        self.screen.close();
        self.loom.update(|loom| loom.replace(carpet));
        self.screen.hush();
    }

    fn open_link(self, link: &str) {
        self.screen.route.settle();
        match read_link(link) {
            Some(Ok(carpet)) => {
                self.replace(carpet);
                self.screen.say("A shared carpet. Undo, under Paint, brings back your own.");
            }
            Some(Err(error)) => self.screen.refuse(format!("This link cannot be opened. {error}")),
            None => self.screen.refuse("This link is cut short or damaged."),
        }
    }
}

fn view(screen: Screen) -> AnyView {
    let loom = screen.store.slot(Loom::KEY, Loom::default);
    let weaver =
        Weaver { screen, loom, carpet: Memo::new(move |_| loom.read().carpet.now().clone()) };
    Effect::new(move || {
        if let Some(link) = screen.route.rest().strip_prefix("share/") {
            untrack(|| weaver.open_link(link));
        }
    });
    // Each tab has its own words for the status line.
    let prompt: RwSignal<String> = RwSignal::default();
    let tab = Memo::new(move |_| {
        Some(screen.route.rest()).filter(|rest| !rest.contains('/')).unwrap_or_default()
    });
    let content = move || {
        let view = match tab.get().as_str() {
            "paint" => paint::view,
            "hunt" => hunt::view,
            _ => search::view,
        };
        untrack(|| view(weaver, prompt))
    };
    let tabs = vec![("", "Search".into()), ("paint", "Paint".into()), ("hunt", "Hunt".into())];
    view! {
        <Frame screen words=FrameWords::english("Mystery Carpet", RULES) prompt=move || prompt.get() on_menu=move || menu::open(weaver)>
            <Group kind="top"><Tabs screen tabs /></Group>
            {content}
        </Frame>
    }
    .into_any()
}
