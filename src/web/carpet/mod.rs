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
    midend::{Frame, FrameWords, Screen, Slot, Tabs},
    shell::GameEntry,
    widgets::Group,
};
use crate::{
    games::carpet::{Carpet, CarpetError},
    midend::words::{fill, t},
    saves::carpet::{CarpetSave, KEY, Painting, read_link},
};

pub const ENTRY: GameEntry =
    GameEntry { path: "carpet", routes: &["", "paint", "hunt", "share/"], view };

fn rules() -> &'static str {
    t("A carpet is a grid of five colours: red, green, blue, yellow and white, each with \
    a motif of its own. A pattern is 2×2, written row by row: BRYG is B R over Y G.\n\
    # Search\n\
    Tap four colours, type their letters, or tap the top-left square of any 2×2. Every place where \
    it lies is outlined, and listed as the (x, y) of its top-left square.\n\
    # Paint\n\
    Choose a colour, and tap or drag. The menu weaves a new carpet, up to 256×256.\n\
    # Hunt\n\
    Find every place where the pattern hides, by tapping any of its four squares. A wrong tap \
    costs 5 seconds.")
}

/// The controller of the carpet that is searched and painted.
#[derive(Clone, Copy)]
struct Controller {
    screen: Screen,
    save: Slot<CarpetSave>,
    carpet: Memo<Carpet>,
}

impl Controller {
    fn replace(self, carpet: Carpet) {
        self.screen.displace(self.save, |save| save.start(Painting::new(carpet)));
    }

    /// "Continue" leads to Paint only for someone who has done nothing else since.
    fn stop_painting(self) {
        if self.save.peek().extras.is_painting {
            self.save.update(|save| save.extras.is_painting = false);
        }
    }

    fn open_link(self, link: &str) {
        match read_link(link) {
            Some(Ok(carpet)) => self.replace(carpet),
            Some(Err(error)) => {
                self.screen.refuse(fill("This link cannot be opened. {0}", &[&in_words(error)]));
            }
            None => self.screen.refuse(t("This link is cut short or damaged.")),
        }
    }
}

fn in_words(error: CarpetError) -> String {
    t(&error.to_string()).into()
}

fn view(screen: Screen) -> AnyView {
    let save = screen.store.slot(KEY, CarpetSave::default);
    let carpet = Memo::new(move |_| save.read().game.0.now().clone());
    let game = Controller { screen, save, carpet };
    screen.route.on_link("share/", move |link| game.open_link(link));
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
        untrack(|| view(game, prompt))
    };
    let tabs =
        vec![("", t("Search").into()), ("paint", t("Paint").into()), ("hunt", t("Hunt").into())];
    let keys =
        t("# Keyboard\nOn the carpet, the arrows move, Enter taps, and plus and minus zoom.");
    let on_menu =
        move || if tab.get() == "hunt" { hunt::open_menu(screen) } else { menu::open(game) };
    view! {
        <Frame screen words=FrameWords::titled(t("Mystery Carpet"), rules()) prompt=move || prompt.get() keys on_menu>
            <Group kind="top"><Tabs screen tabs /></Group>
            {content}
        </Frame>
    }
    .into_any()
}
