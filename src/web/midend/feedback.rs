//! The app's settings at work: the look of the page, its sounds and its buzzes.

use leptos::prelude::*;

use super::{Screen, Slot};
use crate::{
    present::{
        cues::Cue,
        rug,
        settings::{Faces, Hand, Inks, Settings, Theme},
    },
    web::platform::{effect, matches_media, sound},
};

/// The player's choice, or else what suits this screen.
pub fn faces(settings: &Settings) -> Faces {
    let is_phone = || matches_media("(max-width: 599px), (max-height: 499px)");
    settings.faces.unwrap_or_else(|| if is_phone() { Faces::Large } else { Faces::Classic })
}

/// The style sheets take it from there. public/boot.js sets the theme before the first paint.
pub(super) fn keep_look(settings: Slot<Settings>) {
    effect(move || {
        let Settings { inks, hand, theme, back, rug, cloth, speed, .. } = *settings.read();
        let Some(root) = document().document_element() else { return };
        let inks = match inks {
            Inks::Two => "two",
            Inks::Four => "four",
            Inks::None => "none",
        };
        let theme = match theme {
            Theme::System => "system",
            Theme::Light => "light",
            Theme::Dark => "dark",
        };
        let hand = if hand == Hand::Left { "left" } else { "right" };
        let looks = [
            ("data-inks", inks),
            ("data-theme", theme),
            ("data-hand", hand),
            ("data-back", ["diamond", "lattice", "sun", "rug"][back as usize]),
            ("data-cloth", ["green", "blue", "wine"][cloth as usize]),
            ("data-speed", ["slow", "normal", "fast"][speed as usize]),
        ];
        for (name, value) in looks {
            let _ = root.set_attribute(name, value);
        }
        if let Some(motif) = rug {
            let _ = root
                .set_attribute("style", &format!("--rug:url(\"{}\")", rug::address(motif, false)));
        }
        for scheme in ["light", "dark"] {
            let media = match theme {
                "system" => format!("(prefers-color-scheme: {scheme})"),
                chosen => (if chosen == scheme { "all" } else { "not all" }).into(),
            };
            let bar = document().get_element_by_id(&format!("{scheme}-bar"));
            let _ = bar.map(|bar| bar.set_attribute("media", &media));
        }
    });
}

impl Screen {
    pub fn cue(self, cue: Cue) {
        let settings = *self.settings.peek();
        // A hidden page would open the very context that iOS then leaves dead.
        if settings.sound && !document().hidden() {
            let _ = sound::play(&cue.notes());
        }
        if settings.vibration {
            sound::vibrate(cue.buzz_ms());
        }
    }
}
