//! Choosing the voice that reads aloud.

/// Android writes `es_MX` where others write `es-MX`.
fn language_and_region(tag: &str) -> (String, Option<String>) {
    let tag = tag.to_ascii_lowercase();
    let mut parts = tag.split(['-', '_']);
    let language = parts.next().unwrap_or_default().to_owned();
    // A script, as in `zh-Hant-TW`, has four letters.
    (language, parts.find(|part| part.len() < 4).map(str::to_owned))
}

/// How far a voice is from the player's own, or none if it does not speak the language.
/// `players` are the browser's language tags, the most wanted first.
pub fn distance(voice: &str, language: &str, players: &[String]) -> Option<usize> {
    let (spoken, region) = language_and_region(voice);
    if spoken != language_and_region(language).0 {
        return None;
    }
    let players = players.iter().map(|tag| language_and_region(tag));
    // Someone in Mexico whose browser is in English still expects a Mexican voice for Spanish.
    let (speaking, others): (Vec<_>, Vec<_>) = players.partition(|it| it.0 == spoken);
    let mut regions = speaking.into_iter().chain(others).filter_map(|it| it.1);
    Some(regions.position(|it| Some(it) == region).unwrap_or(usize::MAX))
}
