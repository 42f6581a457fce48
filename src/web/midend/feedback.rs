//! The app's settings at work: the look of the page, its sounds and its buzzes.

use std::cell::OnceCell;

use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use super::{Screen, Slot};
use crate::{
    present::{
        cues::{Cue, Note},
        settings::{Faces, Hand, Inks, Settings, Theme},
    },
    web::platform::{effect, files::ignore, matches_media},
};

const LOUDNESS: f32 = 0.09;

/// The player's choice, or else what suits this screen.
pub fn faces(settings: &Settings) -> Faces {
    let is_phone = || matches_media("(max-width: 599px), (max-height: 499px)");
    settings.faces.unwrap_or_else(|| if is_phone() { Faces::Large } else { Faces::Classic })
}

/// The style sheets take it from there. public/boot.js sets the theme before the first paint.
pub(super) fn keep_look(settings: Slot<Settings>) {
    effect(move || {
        let Settings { inks, hand, theme, .. } = *settings.read();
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
        for (name, value) in [("data-inks", inks), ("data-theme", theme), ("data-hand", hand)] {
            let _ = root.set_attribute(name, value);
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
        let Settings { sound, vibration, .. } = *self.settings.peek();
        if sound {
            let _ = play(cue.notes());
        }
        let navigator = window().navigator();
        // Safari cannot vibrate, and Chromium reports an attempt before the first tap as an error.
        let can_buzz = || JsValue::from("vibrate").js_in(&navigator);
        if vibration && can_buzz() && navigator.user_activation().has_been_active() {
            navigator.vibrate_with_duration(cue.buzz_ms());
        }
    }
}

fn play(notes: &[Note]) -> Result<(), JsValue> {
    thread_local! {
        static AUDIO: OnceCell<Result<AudioContext, JsValue>> = const { OnceCell::new() };
    }
    let audio = AUDIO.with(|audio| audio.get_or_init(AudioContext::new).clone())?;
    ignore(audio.resume());
    for note in notes {
        let start = audio.current_time() + f64::from(note.start_ms) / 1000.0;
        let end = start + f64::from(note.length_ms) / 1000.0;
        let (tone, volume) = (audio.create_oscillator()?, audio.create_gain()?);
        tone.set_type(OscillatorType::Triangle);
        tone.frequency().set_value(note.hertz);
        volume.gain().set_value_at_time(0.0, start)?;
        volume.gain().linear_ramp_to_value_at_time(LOUDNESS, start + 0.004)?;
        volume.gain().exponential_ramp_to_value_at_time(0.0005, end)?;
        tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(end)?;
    }
    Ok(())
}
