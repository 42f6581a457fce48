//! Reading aloud. Only a voice on the device is used, so that no word leaves it.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

fn synthesis() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|synthesis| !synthesis.is_undefined())
}

/// Browsers begin to list their voices when first asked, so the first answer may be none.
pub fn find(language: &str) -> Option<SpeechSynthesisVoice> {
    let voices = synthesis()?.get_voices().into_iter().map(JsCast::unchecked_into);
    let fits =
        |voice: &SpeechSynthesisVoice| voice.local_service() && voice.lang().starts_with(language);
    voices.filter(fits).min_by_key(|voice| !voice.default())
}

/// Says it in place of whatever was being said.
pub fn speak(text: &str, language: &str) {
    silence();
    let utterance = SpeechSynthesisUtterance::new_with_text(text);
    if let (Some(synthesis), Some(voice), Ok(utterance)) = (synthesis(), find(language), utterance)
    {
        utterance.set_lang(&voice.lang());
        utterance.set_voice(Some(&voice));
        synthesis.speak(&utterance);
    }
}

pub fn silence() {
    synthesis().inspect(SpeechSynthesis::cancel);
}
