//! Tones and buzzes.

use std::cell::RefCell;

use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use super::{files::ignore, matches_media};
use crate::present::cues::Note;

const LOUDNESS: f32 = 0.09;

thread_local! {
    static AUDIO: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
}

/// On iOS a context stays silent once the app has been in the background, whatever state it
/// claims. So the page lets go of it when it is hidden, and the next sound makes another.
pub fn let_go() {
    if let Some(audio) = AUDIO.take() {
        ignore(audio.close());
    }
}

pub fn play(notes: &[Note]) -> Result<(), JsValue> {
    let audio = AUDIO.take().map_or_else(AudioContext::new, Ok)?;
    AUDIO.set(Some(audio.clone()));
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

/// Safari and Firefox cannot vibrate. Chromium offers to on any computer, but only a phone or a
/// tablet has the motor.
pub fn can_vibrate() -> bool {
    JsValue::from("vibrate").js_in(&window().navigator()) && matches_media("(any-pointer: coarse)")
}

pub fn vibrate(milliseconds: u32) {
    let navigator = window().navigator();
    // Chromium reports an attempt before the first tap as an error.
    if can_vibrate() && navigator.user_activation().has_been_active() {
        navigator.vibrate_with_duration(milliseconds);
    }
}
