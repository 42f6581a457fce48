use leptos::prelude::*;

use crate::{
    midend::{
        vault::{Hindrance, KEY_PREFIX, Report},
        words::{fill, t},
    },
    web::{
        midend::Store,
        platform::LocalStorage,
        widgets::{Button, icons, live},
    },
};

pub fn hindrance_words(hindrance: Hindrance) -> &'static str {
    match hindrance {
        Hindrance::Blocked => t("Not saved: storage is blocked."),
        Hindrance::Full => t("Not saved: storage is full."),
        Hindrance::Newer => {
            t("Not saved: a newer version of Parlour has this game. Update it here.")
        }
    }
}

fn report_words(report: &Report) -> String {
    match report {
        Report::Unreadable(key, error) => fill(
            "The save “{0}” cannot be opened. {1} It is kept, under Your data.",
            &[&key.trim_start_matches(KEY_PREFIX), error],
        ),
        Report::Rival(key) => fill(
            "There were two versions of “{0}”. The other is kept, under Your data.",
            &[&key.trim_start_matches(KEY_PREFIX)],
        ),
    }
}

pub fn view(store: Store) -> AnyView {
    let blocked = LocalStorage::is_blocked().then_some(Hindrance::Blocked);
    let hindrance = Memo::new(move |_| store.hindrance("").or(blocked));
    let warning = move || {
        hindrance.get().map(|hindrance| {
            view! {
                <p class="notice">
                    <span>{hindrance_words(hindrance)} " " <a href="#/data">{t("Back up before you leave.")}</a></span>
                </p>
            }
            .into_any()
        }).into_any()
    };
    let report = move || {
        let dismiss = move || drop(store.reports.write().pop());
        store
            .reports
            .read()
            .last()
            .map(report_words)
            .map(|text| {
                view! {
                    <p class="notice">
                        <span>{text}</span>
                        <Button label=t("Dismiss") icon=icons::CLOSE kind="icon" on_press=dismiss />
                    </p>
                }
                .into_any()
            })
            .into_any()
    };
    view! { <div class="notices" role="alert">{live(warning)}{live(report)}</div> }.into_any()
}
