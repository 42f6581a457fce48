//! What is typed and not yet used. It lasts as long as the tab, which a phone may reload at any time.

use leptos::{ev, prelude::*};
use web_sys::Storage;

use crate::{
    midend::{from_json, to_json},
    web::platform::listen,
};

const KEY: &str = "parlour.drafts";
/// In bytes. More than that was pasted, and can be pasted again.
const LONGEST_KEPT: usize = 100_000;

/// What is typed in a field, with what the field first held.
struct Draft {
    name: String,
    first: String,
    typed: ArcRwSignal<String>,
}

#[derive(Clone, Copy)]
pub(super) struct Drafts(StoredValue<Vec<Draft>>);

fn tab_storage() -> Option<Storage> {
    window().session_storage().ok()?
}

impl Drafts {
    pub(super) fn start() -> Self {
        let kept = tab_storage().and_then(|storage| storage.get_item(KEY).ok()?);
        let kept: Vec<String> = kept.and_then(|kept| from_json(&kept).ok()).unwrap_or_default();
        let draft = |[name, first, typed]: &[String; 3]| Draft {
            name: name.clone(),
            first: first.clone(),
            typed: ArcRwSignal::new(typed.clone()),
        };
        let drafts = Self(StoredValue::new(kept.as_chunks().0.iter().map(draft).collect()));
        listen(ev::pagehide, move |_| drafts.keep());
        listen(ev::visibilitychange, move |_| drafts.keep());
        drafts
    }

    fn keep(self) {
        let mut kept: Vec<String> = Vec::new();
        for Draft { name, first, typed } in self.0.read_value().iter() {
            let typed = typed.read_untracked();
            if *typed != *first && typed.len() <= LONGEST_KEPT {
                kept.extend([name, first, &typed].map(String::clone));
            }
        }
        let _ = tab_storage().map(|storage| storage.set_item(KEY, &to_json(&kept)));
    }

    pub(super) fn text(self, name: &str, first: &str) -> RwSignal<String> {
        let mut drafts = self.0.write_value();
        drafts.retain(|draft| draft.name != name || draft.first == first);
        let index = drafts.iter().position(|draft| draft.name == name).unwrap_or_else(|| {
            let typed = ArcRwSignal::new(first.into());
            drafts.push(Draft { name: name.into(), first: first.into(), typed });
            drafts.len() - 1
        });
        drafts[index].typed.clone().into()
    }

    pub(super) fn drop_all(self, prefix: &str) {
        self.0.write_value().retain(|draft| !draft.name.starts_with(prefix));
    }
}
