//! Whether the browser has promised to keep this site's storage. Safari otherwise erases it.

use wasm_bindgen::prelude::*;

use super::window::{has_mouse, window};
use crate::ui::home_screen::Host;

#[wasm_bindgen]
extern "C" {
    // They throw where there is no `navigator.storage`, as over plain HTTP.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    async fn persist() -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    async fn persisted() -> Result<JsValue, JsValue>;
}

pub async fn request() {
    persist().await.ok();
}

pub async fn is_granted() -> bool {
    persisted().await.is_ok_and(|granted| granted.is_truthy())
}

/// Only Safari has `navigator.standalone`. With a mouse it is a Mac's, which has no Home Screen.
pub fn host() -> Host {
    let standalone = js_sys::Reflect::get(&window().navigator(), &"standalone".into());
    match standalone.ok().and_then(|standalone| standalone.as_bool()) {
        Some(true) => Host::HomeScreenApp,
        Some(false) if !has_mouse() => Host::SafariTab,
        _ => Host::Other,
    }
}
