//! Mystery Carpet on the page: two games, Mend and Hunt, and a workshop to search and paint in.

mod cloth;
mod hunt;
mod mend;
mod menu;
mod paint;
mod race;
mod search;
mod swatches;

use leptos::prelude::*;

use super::{
    midend::{Frame, Lasting, Screen, Slot, Tabs, lazily},
    widgets::{Group, live},
};
use crate::{
    games::carpet::{Carpet, CarpetError},
    midend::words::{fill, t},
    present::weave as picture,
    saves::carpet::{CarpetSave, KEY, Painting, read_link},
};

fn rules() -> &'static str {
    t("# Mend\n\
    Moths have eaten most of a carpet. The weaver kept a swatch of every 2×2 in it, overlaps and \
    repeats included, in no order. Restore the carpet: it never takes a guess.\n\
    Drag a swatch to its place, or tap it and then the middle of the place. Tap a hole to go \
    through the colours. A swatch that is in the carpet is ticked off, and a 2×2 that has no swatch \
    is crossed. Hint says where to look, then why, and then what.\n\
    Each mended carpet makes a rug. They hang under Rugs, beside the journey’s sixty puzzles.\n\
    # Hunt\n\
    Find every place where the pattern hides, by tapping any of its four squares. A wrong tap \
    costs 5 seconds, or in a race, a point.\n\
    # Search\n\
    A pattern is 2×2, written row by row: BRYG is blue and red over yellow and green. Tap four \
    colours, type their letters, or tap the top-left square of any 2×2. Every place where it lies \
    is shown, and listed as the (x, y) of its top-left square.\n\
    # Paint\n\
    Choose a colour, and tap or drag. The menu weaves a new carpet, up to 256×256.")
}

/// The controller of the carpet that is searched and painted.
#[derive(Clone, Copy)]
struct Controller {
    screen: Screen,
    save: Slot<CarpetSave>,
    carpet: Memo<Carpet>,
    /// The pattern to search for, as it is typed.
    typed: RwSignal<String>,
}

impl Lasting for Controller {}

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

pub fn view(screen: Screen) -> AnyView {
    let save = screen.store.slot(KEY, CarpetSave::default);
    let carpet = Memo::new(move |_| save.read().game.0.now().clone());
    let game = Controller { screen, save, carpet, typed: RwSignal::default() };
    screen.route.on_link("share/", move |link| game.open_link(link));
    screen.route.on_link("play", move |_| screen.route.go("carpet/mend"));
    // Each tab has its own words for the status line.
    let prompt: RwSignal<String> = RwSignal::default();
    let tab = Memo::new(move |_| {
        let rest = screen.route.rest();
        rest.split('/').next().filter(|&tab| tab != "share").unwrap_or_default().to_owned()
    });
    let content = move || {
        let tab = tab.get();
        untrack(|| match tab.as_str() {
            "play" => ().into_any(),
            "rugs" => mend::rugs(screen, prompt),
            "race" => lazily!(more, race::view(screen: Screen, prompt: RwSignal<String>)),
            "mend" => mend::view(game, prompt),
            "hunt" => hunt::view(game, prompt),
            "paint" => lazily!(more, paint::view(game: Controller, prompt: RwSignal<String>)),
            _ => search::view(game, prompt),
        })
    };
    let is_in_workshop = Memo::new(move |_| matches!(tab.read().as_str(), "" | "paint"));
    let tabs = move || {
        let others = if is_in_workshop.get() {
            [("", t("Search")), ("paint", t("Paint"))]
        } else {
            [("rugs", t("Rugs")), ("", t("Workshop"))]
        };
        let names = [("mend", t("Mend")), ("hunt", t("Hunt"))].into_iter().chain(others);
        let tabs = names.map(|(rest, name)| (rest, name.into())).collect();
        view! { <Group kind="top"><Tabs screen tabs /></Group> }.into_any()
    };
    let keys = t("# Keyboard\n\
        On the carpet, the arrows move, Enter taps, and plus and minus zoom. In Mend, 1 to 5 \
        colour a hole and 0 unpicks it; P takes up the pencil, H hints, U undoes and R redoes.");
    let on_menu = move || match tab.get().as_str() {
        "play" | "mend" | "rugs" => mend::open_menu(screen),
        "hunt" | "race" => hunt::open_menu(screen),
        _ => menu::open(game),
    };
    let kind = move || match tab.get().as_str() {
        "rugs" => "text".into(),
        tab => format!("carpet-{tab}"),
    };
    // A day's game has no tabs, so the title names it.
    let title = move || match tab.get().as_str() {
        "mend" if screen.is_daily() => t("Mend"),
        "hunt" if screen.is_daily() => t("Hunt"),
        _ => t("Mystery Carpet"),
    };
    view! {
        <Frame screen title rules=rules() prompt=move || prompt.get() kind keys on_menu>
            <svg class="unseen" aria-hidden="true" inner_html=picture::definitions() />
            {live(tabs)}
            {live(content)}
        </Frame>
    }
    .into_any()
}
