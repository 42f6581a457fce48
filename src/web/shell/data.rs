//! Backup, restore, and the saves that are out of use.

use leptos::prelude::*;
use web_sys::File;

use super::notices::hindrance_words;
use crate::{
    midend::{
        Save,
        trail::pasted_link,
        vault::{Backup, Hindrance, Leftover, Vault},
        words::{fill, t},
    },
    saves::animals::NamedTree,
    web::{
        midend::{Confirmation, Frame, Lasting, Screen},
        platform::{files, today},
        widgets::{Button, Field, FileButton, Form, Group, heading, list, live, prose},
    },
};

fn contents(screen: Screen, backup: &Backup) -> AnyView {
    match screen.store.read(|vault| backup.summaries(vault.kinds())) {
        lines if lines.is_empty() => prose(t("Nothing.")),
        lines => list(lines),
    }
}

pub fn view(screen: Screen) -> AnyView {
    let store = screen.store;
    let back_up = move || {
        let name = format!("parlour-backup-{}.json", today());
        files::download(&name, "application/json", &store.read(Vault::backup).write());
        screen.say(fill("The backup is in your downloads, as {0}.", &[&name]));
    };
    let on_file = Callback::new(move |file: File| {
        screen.run_errand((screen, file), |(screen, file)| async move {
            match read_backup(screen, &file).await {
                Ok(backup) => offer_restore(screen, backup, false),
                Err(cause) => screen.refuse(fill("Nothing was restored. {0}", &[&cause])),
            }
        });
    });
    let leftovers = move || match store.read(Vault::leftovers) {
        leftovers if leftovers.is_empty() => ().into_any(),
        leftovers => {
            let rows = leftovers.into_iter().map(|it| leftover_row(screen, it)).collect_view();
            view! { <h2>{t("Set aside")}</h2> {rows} }.into_any()
        }
    };
    let about = t("Everything stays in this browser, and nothing is sent anywhere. A browser may \
        clear a site that you have not visited for a while, so install Parlour or keep a backup.");
    view! {
        <Frame screen title=t("Your data") kind="text">
            <Group kind="page">
                {prose(about)}
                <Group kind="row">
                    <Button label=t("Back up") kind="primary" on_press=back_up />
                    <FileButton label=t("Restore") accept=".json,application/json" on_file />
                </Group>
                {prose(t("On an iPhone, the installed app starts empty and links open in Safari. So back up, install, then restore; and paste links here."))}
                {link_form(screen)}
                {live(move || undo_row(screen))}
                {live(leftovers)}
                <h2>{t("Stored here")}</h2>
                {live(move || contents(screen, &store.read(Vault::backup)))}
                <p class="small">{concat!("Parlour ", env!("CARGO_PKG_VERSION"))}</p>
            </Group>
        </Frame>
    }
    .into_any()
}

fn link_form(screen: Screen) -> AnyView {
    let value = RwSignal::new(String::new());
    let open = move || match pasted_link(&value.get(), "#/") {
        Some(path) => screen.route.go(path),
        None => screen.refuse(t("That is not a link to Parlour.")),
    };
    view! {
        <Form on_submit=open>
            <Group kind="row entry"><Field label=t("Paste a link") value /><Button label=t("Open it") /></Group>
        </Form>
    }
    .into_any()
}

async fn read_backup(screen: Screen, file: &File) -> Result<Backup, String> {
    if file.size() > Backup::MAX_BYTES as f64 {
        return Err(fill("A backup is at most {0} MB.", &[&(Backup::MAX_BYTES / 1_000_000)]));
    }
    let bytes = files::bytes(file).await.ok_or(t("The file cannot be read."))?;
    let text = String::from_utf8(bytes)
        .map_err(|_| t("The file is not a backup of Parlour, which is text and ends in .json."))?;
    screen.store.read(|vault| Backup::open(&text, vault.kinds())).map_err(|error| {
        if NamedTree::format().is_kind_of(&text) {
            t("It is a tree, not a backup. Import it in Animals, under Library.").into()
        } else {
            error.to_string()
        }
    })
}

impl Lasting for Backup {}

fn offer_restore(screen: Screen, backup: Backup, is_undo: bool) {
    let title =
        if is_undo { t("Go back to before the restore?") } else { t("Restore this backup?") };
    screen.open(title, (screen, backup, is_undo), |(screen, backup, is_undo)| {
        let incoming = contents(screen, &backup);
        // There is one undo, and this restore takes its place.
        let given_up = screen.store.read(Vault::before_restore).filter(|_| !is_undo);
        let given_up = given_up.map(|it| {
            (
                heading(t("The last restore can then no longer be undone. That loses")),
                contents(screen, &it),
            )
        });
        let present = Some(screen.store.read(Vault::backup)).filter(|it| !it.0.is_empty());
        let (label, kind) = match present {
            None if given_up.is_none() => (t("Restore it"), "primary"),
            _ => (t("Replace everything"), "danger"),
        };
        let join = (present.is_some() && !is_undo).then(|| {
            let backup = backup.clone();
            let on_press = move || {
                let joined =
                    screen.store.read(|vault| vault.backup().joined(&backup, vault.kinds()));
                restore_with_undo(screen, joined);
            };
            view! {
                {prose(t("Joining keeps the days, records, trees and shelves of both."))}
                <Button label=t("Join with what is here") kind="primary" on_press />
            }
        });
        view! {
            {heading(t("It holds"))}
            {incoming}
            {given_up}
            {join}
            {present.map(|it| (heading(t("Replacing would lose")), contents(screen, &it)))}
            <Button label kind on_press=move || restore_with_undo(screen, backup.clone()) />
        }
        .into_any()
    });
}

/// If there is no room for the undo, it asks before it goes on without.
fn restore_with_undo(screen: Screen, backup: Backup) {
    if restore(screen, &backup, true) == Err(Hindrance::Full) {
        screen.confirm(replacing_for_good(), (screen, backup), |(screen, backup)| {
            let _ = restore(screen, &backup, false);
        });
    }
}

fn restore(screen: Screen, backup: &Backup, keep_undo: bool) -> Result<(), Hindrance> {
    let restored = screen.store.change(|vault| vault.restore(backup, keep_undo));
    screen.close();
    match restored {
        Ok(()) => screen.say(t("Everything is restored.")),
        Err(_) => {
            screen.refuse(t("Nothing was restored: storage is blocked, or too small for it."))
        }
    }
    restored
}

fn replacing_for_good() -> Confirmation {
    let warning =
        t("Storage has no room for both. What is here now will be gone for good, unless \
        you back it up first.");
    Confirmation::new(t("Restore with no way back?"), warning, t("Replace for good"))
}

fn deleting() -> Confirmation {
    Confirmation::new(t("Delete this save?"), t("This cannot be undone."), t("Delete for good"))
}

fn undo_row(screen: Screen) -> AnyView {
    let Some(before) = screen.store.read(Vault::before_restore) else { return ().into_any() };
    let undo = move || offer_restore(screen, before.clone(), true);
    let forget = move || {
        screen.confirm(deleting(), screen, |screen| {
            screen.store.change(Vault::forget_before_restore)
        });
    };
    view! {
        <Group kind="row">
            <Button label=t("Undo the restore") on_press=undo />
            <Button label=t("Delete what it replaced") on_press=forget />
        </Group>
    }
    .into_any()
}

fn leftover_row(screen: Screen, leftover: Leftover) -> AnyView {
    let (store, name) = (screen.store, leftover.name().to_owned());
    let key = StoredValue::new(leftover.key);
    let words = match &leftover.contents {
        Ok(summary) => summary.clone(),
        Err(error) => fill("“{0}” cannot be opened. {1}", &[&name, error]),
    };
    let bring_back = move || match store.change(|vault| vault.bring_back(&key.get_value())) {
        Ok(()) => screen
            .say(t("It is back. The game that it replaced is in the menu, under Earlier games.")),
        Err(hindrance) => screen.refuse(hindrance_words(hindrance)),
    };
    let download = move || {
        let text = store.read(|vault| vault.stored(&key.get_value())).unwrap_or_default();
        files::download(&format!("{name}.json"), "application/json", &text);
    };
    let delete = move || {
        screen.confirm(deleting(), (screen, key.get_value()), |(screen, key)| {
            screen.store.change(|vault| vault.discard(&key));
        });
    };
    view! {
        <Group kind="leftover">
            <p>{words}</p>
            <Group kind="row">
                {leftover.contents.is_ok().then(|| view! { <Button label=t("Bring back") kind="primary" on_press=bring_back /> })}
                <Button label=t("Download") on_press=download />
                <Button label=t("Delete") on_press=delete />
            </Group>
        </Group>
    }
    .into_any()
}
