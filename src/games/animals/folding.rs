/// Accented letters, each row with its plain letter first. Unicode's own tables would cost more
/// than a game.
const ACCENTS: [&str; 13] = [
    "aàáâãäåāăą",
    "cçćč",
    "dď",
    "eèéêëēėęě",
    "iìíîïī",
    "lł",
    "nñńň",
    "oòóôõöøōő",
    "rř",
    "sśšş",
    "uùúûüūůű",
    "yýÿ",
    "zźżž",
];

/// What texts have in common that differ only in letter case and accents.
pub(crate) fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let plain = |letter: char| {
        ACCENTS.iter().find(|row| row.contains(letter)).and_then(|row| row.chars().next())
    };
    let is_accent = |letter: &char| ('\u{300}'..='\u{36f}').contains(letter);
    text.to_lowercase()
        .chars()
        .filter(|it| !is_accent(it))
        .map(|it| plain(it).unwrap_or(it))
        .collect()
}
