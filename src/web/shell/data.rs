//! Backup, restore, and the saves that were kept aside.

use leptos::prelude::*;
use web_sys::File;

use crate::{
    saves::{
        Save,
        backup::{ASIDE_PREFIX, Backup, MAX_BYTES},
    },
    web::{
        platform::{Store, files, today},
        widgets::{Button, FileButton, Frame, FrameWords, Group, Screen, list, prose},
    },
};

const ABOUT: &str = "Everything stays in this browser, and nothing is sent anywhere. A browser may \
    clear a site that you have not visited for a while, so install Parlour or keep a backup.";

fn everything(store: Store) -> Backup {
    let entry = |key: String| store.read(&key).map(|text| (key, text));
    Backup::of(store.keys().into_iter().filter_map(entry).collect())
}

fn contents(backup: &Backup) -> AnyView {
    match backup.summaries() {
        lines if lines.is_empty() => prose("Nothing."),
        lines => list(lines),
    }
}

pub fn view(screen: Screen) -> AnyView {
    let store = screen.store;
    let back_up = move || {
        let name = format!("parlour-backup-{}.json", today());
        files::download(&name, "application/json", &everything(store).write());
    };
    let on_file = Callback::new(move |file: File| {
        screen.errand.start(async move {
            match read_backup(&file).await {
                Ok(backup) => offer_restore(screen, backup),
                Err(cause) => screen.refuse(format!("Nothing was restored: {cause}.")),
            }
        });
    });
    let aside = move || {
        let keys = store.keys().into_iter().filter(|key| key.starts_with(ASIDE_PREFIX));
        keys.map(|key| aside_row(screen, key)).collect_view().into_any()
    };
    view! {
        <Frame screen words=FrameWords::english("Your data", "")>
            <Group kind="page">
                {prose(ABOUT)}
                <Group kind="row">
                    <Button label="Back up" kind="primary" on_press=back_up />
                    <FileButton label="Restore" accept=".json,application/json" on_file />
                </Group>
                <h2>"Stored here"</h2>
                {move || contents(&everything(store))}
                {aside}
                <p class="small">{concat!("Parlour ", env!("CARGO_PKG_VERSION"))}</p>
            </Group>
        </Frame>
    }
    .into_any()
}

async fn read_backup(file: &File) -> Result<Backup, String> {
    if file.size() > MAX_BYTES as f64 {
        return Err(format!("a backup is at most {} MB", MAX_BYTES / 1_000_000));
    }
    let bytes = files::bytes(file).await.ok_or("the file cannot be read")?;
    let text = String::from_utf8(bytes).map_err(|_| "the file is not UTF-8 text")?;
    Backup::read(&text).map_err(|error| error.to_string())
}

fn offer_restore(screen: Screen, backup: Backup) {
    let backup = std::sync::Arc::new(backup);
    screen.open("Restore this backup?", move || {
        let (incoming, backup) = (contents(&backup), backup.clone());
        let restore = move || {
            if screen.store.replace_all(&backup.0) {
                let _ = window().location().reload();
            } else {
                screen.refuse("Nothing was restored: storage is blocked, or too small for it.");
            }
        };
        view! {
            {prose("# The backup holds")}
            {incoming}
            {prose("# It will replace")}
            {contents(&everything(screen.store))}
            <Button label="Replace everything" kind="danger" on_press=restore />
        }
        .into_any()
    });
}

fn aside_row(screen: Screen, key: String) -> AnyView {
    let name = key[ASIDE_PREFIX.len()..].to_owned();
    let label = format!("Download {name}");
    let text = screen.store.read(&key).unwrap_or_default();
    let download = move || files::download(&format!("{name}.json"), "application/json", &text);
    let confirm = move || {
        let key = key.clone();
        screen.open("Delete this save?", move || {
            let key = key.clone();
            let delete = move || {
                screen.store.remove(&key);
                screen.close();
            };
            view! {
                {prose("This cannot be undone.")}
                <Button label="Delete for good" kind="danger" on_press=delete />
            }
            .into_any()
        });
    };
    view! {
        <Group kind="row">
            <Button label on_press=download />
            <Button label="Delete" on_press=confirm />
        </Group>
    }
    .into_any()
}
