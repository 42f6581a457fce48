//! What spreadsheets and people write for yes and no.
//!
//! A table may come from a spreadsheet in any language, so these do not depend on the game's.

use crate::games::animals::{Messages, owl::Fact};

const YES: &str = "1 y yes true t on checked j ja wahr waar sant sand sann vrai oui si sì sí vero \
    verdadero verdadeiro sim v tak prawda pravda ano igaz igen tosi kyllä doğru evet adevărat da да \
    истина істина αληθές ναι 是 はい 真 예 + ✓ ✔ ✅ ☑ ☒ 🗸 √ 👍 ● ■ ★ 🟢";
const NO: &str = "0 n no false f off unchecked nein falsch nee onwaar nej nei falskt falsk usann faux \
    non falso não nie fałsz nepravda ne hamis nem epätosi ei yanlış hayır fals nu нет ложь хибність \
    ψευδές όχι 否 いいえ 偽 假 아니요 - – — ✗ ✘ ❌ ❎ ☐ 👎 ○ □ ☆ 🔴";
/// A cross says no beside a tick, and yes beside nothing.
const CROSSES: &str = "x × ✕";
/// These say no, unless they are all that a table ever says.
pub(super) const HEAVY_CROSSES: &str = "✗ ✘ ❌ ❎";
const NOT_KNOWN: &str = "? ?? sometimes maybe unknown unsure n/a na some depends not_sure don't_know \
    don’t_know i_don't_know i_don’t_know a_veces quizá quizás depende no_sé no_lo_sé parfois \
    peut-être manchmal vielleicht";

pub(super) fn is_among(list: &str, word: &str) -> bool {
    !word.is_empty() && list.split(' ').any(|known| known == word)
}

/// Lower case, a whole number without its decimals, and an emoji without its variation selector.
pub(super) fn plain(cell: &str) -> String {
    let whole = cell.split_once(['.', ',']).filter(|(whole, decimals)| {
        !whole.is_empty()
            && whole.bytes().all(|it| it.is_ascii_digit())
            && matches!(*decimals, "0" | "00")
    });
    whole.map_or(cell, |(whole, _)| whole).to_lowercase().replace('\u{fe0f}', "")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Fact(Fact),
    Cross,
    Other,
}

impl Mark {
    pub(super) fn may_be_yes(self) -> bool {
        self == Self::Fact(Fact::YES) || self == Self::Cross
    }
}

/// The lists above, with the words of the game's own language.
pub(super) struct Vocabulary([(String, Mark); 5]);

impl Vocabulary {
    pub(super) fn new(messages: &Messages) -> Self {
        let with = |words: &str, key: &str| format!("{words} {}", messages.get(key).to_lowercase());
        Self([
            (with(YES, "sheet.yes"), Mark::Fact(Fact::YES)),
            (with(NO, "sheet.no"), Mark::Fact(Fact::NO)),
            (with("varies both", "sheet.varies"), Mark::Fact(Fact::VARIES)),
            (with(NOT_KNOWN, "sheet.unknown"), Mark::Fact(Fact::UNKNOWN)),
            (CROSSES.into(), Mark::Cross),
        ])
    }

    /// Takes a cell that is [`plain`].
    pub(super) fn mark(&self, cell: &str) -> Mark {
        let cell = cell.replace(' ', "_");
        self.0.iter().find(|(words, _)| is_among(words, &cell)).map_or(Mark::Other, |it| it.1)
    }

    pub(super) fn says_no(&self, cell: &str) -> bool {
        self.mark(&plain(cell)) == Mark::Fact(Fact::NO)
    }

    pub(super) fn is_answer(&self, cell: &str) -> bool {
        self.mark(&plain(cell)) != Mark::Other
    }
}
