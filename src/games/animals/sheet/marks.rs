//! What spreadsheets and people write for yes and no, whatever language the game is in.

use crate::games::animals::{Messages, owl::Fact};

const YES: &str = "1 y yes true t s sí si verdadero ja wahr oui vrai + ✓ ✔ ✅ ☑ 👍";
const NO: &str = "0 n no false f falso nein falsch non faux - – — ✗ ✘ ❌ ☐ 👎";
const VARIES: &str = "varies depende";
const NOT_KNOWN: &str = "? ?? sometimes maybe unknown n/a a_veces quizá no_sé";
/// A cross says no beside a tick, and yes beside nothing.
const CROSSES: &str = "x ×";

pub(super) fn is_among(list: &str, word: &str) -> bool {
    !word.is_empty() && list.split(' ').any(|known| known == word)
}

/// Lower case, a whole number without its decimals, and an emoji without its variation selector.
pub(super) fn plain(cell: &str) -> String {
    let whole = match cell.split_once(['.', ',']) {
        Some((whole, "0" | "00")) if whole.parse::<u32>().is_ok() => whole,
        _ => cell,
    };
    whole.to_lowercase().replace('\u{fe0f}', "")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Fact(Fact),
    Cross,
    Other,
}

/// The lists above, with the words of a player's own file of messages.
pub(super) struct Vocabulary([(String, Mark); 5]);

impl Vocabulary {
    pub(super) fn new(messages: &Messages) -> Self {
        let with = |words: &str, key: &str| format!("{words} {}", messages.get(key).to_lowercase());
        Self([
            (with(YES, "sheet.yes"), Mark::Fact(Fact::YES)),
            (with(NO, "sheet.no"), Mark::Fact(Fact::NO)),
            (with(VARIES, "sheet.varies"), Mark::Fact(Fact::VARIES)),
            (with(NOT_KNOWN, "sheet.unknown"), Mark::Fact(Fact::UNKNOWN)),
            (CROSSES.into(), Mark::Cross),
        ])
    }

    pub(super) fn mark(&self, cell: &str) -> Mark {
        let cell = plain(cell).replace(' ', "_");
        self.0.iter().find(|(words, _)| is_among(words, &cell)).map_or(Mark::Other, |it| it.1)
    }

    pub(super) fn is_answer(&self, cell: &str) -> bool {
        self.mark(cell) != Mark::Other
    }
}
