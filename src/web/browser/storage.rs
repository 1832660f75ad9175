//! localStorage, and what each tab keeps for itself.

use super::window::window;
use crate::play::Mode;
use crate::play::store::Storage;

struct Local(web_sys::Storage);

/// `None` where it is denied.
pub fn local() -> Option<Box<dyn Storage>> {
    Some(Box::new(Local(window().local_storage().ok()??)))
}

impl Storage for Local {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        self.0.set_item(key, value).is_ok()
    }

    fn remove(&mut self, key: &str) {
        self.0.remove_item(key).ok();
    }

    fn keys(&self) -> Vec<String> {
        js_sys::Object::keys(&self.0).iter().filter_map(|key| key.as_string()).collect()
    }

    fn count(&self) -> usize {
        self.0.length().unwrap_or(0) as usize
    }
}

/// What this tab was playing before a reload, whatever other tabs have switched to since.
pub fn tab_mode() -> Option<Mode> {
    Mode::from_key(&kept_in_tab("mode")?)
}

pub fn set_tab_mode(mode: Mode) {
    keep_in_tab("mode", &mode.key());
}

pub fn kept_in_tab(name: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(&format!("wumpus:{name}")).ok()?
}

pub fn keep_in_tab(name: &str, value: &str) {
    if let Ok(Some(storage)) = window().session_storage() {
        storage.set_item(&format!("wumpus:{name}"), value).ok();
    }
}
