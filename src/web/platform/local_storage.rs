use gloo_storage::Storage as _;
use leptos::prelude::window;
use web_sys::Storage;

use crate::midend::vault::{Backend, Hindrance};

pub struct LocalStorage;

/// gloo's `raw` throws where storage is blocked, so the window is asked first.
fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten().map(|_| gloo_storage::LocalStorage::raw())
}

impl LocalStorage {
    pub fn is_blocked() -> bool {
        storage().is_none()
    }

    /// Asks the browser not to clear our storage when it is short of room.
    pub fn ask_to_persist() {
        if window().is_secure_context() {
            super::files::ignore(window().navigator().storage().persist());
        }
    }
}

impl Backend for LocalStorage {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = storage() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|n| storage.key(n).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Hindrance> {
        storage().ok_or(Hindrance::Blocked)?.set_item(key, text).map_err(|_| Hindrance::Full)
    }

    fn remove(&mut self, key: &str) {
        let _ = storage().map(|storage| storage.remove_item(key));
    }
}
