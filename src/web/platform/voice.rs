//! Reading aloud. Only a voice on the device is used, so that no word leaves it.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use crate::present::voices::distance;

fn synthesis() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|synthesis| !synthesis.is_undefined())
}

/// Browsers begin to list their voices when first asked, so the first answer may be none.
pub fn find(language: &str) -> Option<SpeechSynthesisVoice> {
    let players: Vec<String> =
        window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect();
    let ranked = |voice: SpeechSynthesisVoice| {
        let distance = distance(&voice.lang(), language, &players)?;
        voice.local_service().then(|| ((distance, !voice.default()), voice))
    };
    let voices = synthesis()?.get_voices().into_iter().map(JsCast::unchecked_into);
    voices.filter_map(ranked).min_by_key(|(rank, _)| *rank).map(|(_, voice)| voice)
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
    if let Some(synthesis) = synthesis() {
        synthesis.cancel();
    }
}
