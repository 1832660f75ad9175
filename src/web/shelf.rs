use gloo_storage::{LocalStorage, Storage};

use super::browser;
use crate::play::Mode;
use crate::play::store::Shelf;

struct Local(web_sys::Storage);

/// localStorage, unless it is denied: gloo would throw then, so the window is asked first.
pub fn open() -> Option<Box<dyn Shelf>> {
    browser::window().local_storage().ok()??;
    Some(Box::new(Local(LocalStorage::raw())))
}

impl Shelf for Local {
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

const TAB_KEY: &str = "wumpus:mode";

/// What this tab was playing before a reload, whatever other tabs have switched to since.
pub fn tab_mode() -> Option<Mode> {
    Mode::from_key(&browser::window().session_storage().ok()??.get_item(TAB_KEY).ok()??)
}

pub fn set_tab_mode(mode: Mode) {
    if let Ok(Some(storage)) = browser::window().session_storage() {
        storage.set_item(TAB_KEY, &mode.key()).ok();
    }
}
