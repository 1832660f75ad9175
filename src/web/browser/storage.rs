//! localStorage, and what each tab keeps for itself in sessionStorage.
//!
//! Values are read and written as raw text, so that one that cannot be parsed is still kept.
//! gloo-storage throws where storage is denied, so the window is asked first.

use gloo_storage::{LocalStorage, SessionStorage, Storage as _};

use super::window::window;
use crate::store::Storage;

struct Local;

/// `None` where it is denied.
pub fn local() -> Option<Box<dyn Storage>> {
    window().local_storage().ok()??;
    Some(Box::new(Local))
}

impl Storage for Local {
    fn get(&self, key: &str) -> Option<String> {
        LocalStorage::raw().get_item(key).ok()?
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        LocalStorage::raw().set_item(key, value).is_ok()
    }

    fn remove(&mut self, key: &str) {
        LocalStorage::delete(key);
    }

    fn keys(&self) -> Vec<String> {
        js_sys::Object::keys(&LocalStorage::raw())
            .iter()
            .filter_map(|key| key.as_string())
            .collect()
    }

    fn count(&self) -> usize {
        LocalStorage::length() as usize
    }
}

pub fn kept_in_tab(name: &str) -> Option<String> {
    window().session_storage().ok()??;
    SessionStorage::raw().get_item(&format!("wumpus:{name}")).ok()?
}

pub fn keep_in_tab(name: &str, value: &str) {
    if let Ok(Some(_)) = window().session_storage() {
        SessionStorage::raw().set_item(&format!("wumpus:{name}"), value).ok();
    }
}
