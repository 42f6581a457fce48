//! While Animals is open, `t` and `fill` know its messages by their keys.

use std::cell::Cell;

use crate::{
    midend::words::{self, put_in_front},
    saves::animals::Words,
};

/// The sentences of the shared widgets, which a file of messages also has its say in.
const SHARED: [(&str, &str); 9] = [
    ("All games", "home"),
    ("Rules", "rules"),
    ("Menu", "menu"),
    ("Close", "close"),
    ("Cancel", "cancel"),
    ("Undo", "undo"),
    ("Redo", "redo"),
    ("Zoom in", "zoom.in"),
    ("Zoom out", "zoom.out"),
];

thread_local! {
    static LATEST: Cell<Option<&'static words::Words>> = const { Cell::new(None) };
}

pub fn adopt(words: &Words) {
    let mut texts = words.messages().unwrap_or_default().into_texts();
    for (sentence, key) in SHARED {
        texts.insert(sentence.into(), texts.get(key).cloned().unwrap_or_default());
    }
    // `t` lends its texts for good, so a set is never freed. Only a new file makes a new one.
    if LATEST.get() != Some(&texts) {
        LATEST.set(Some(Box::leak(Box::new(texts))));
    }
    put_in_front(LATEST.get());
}
