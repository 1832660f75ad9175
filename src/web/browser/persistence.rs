//! Whether the browser has promised to keep this site's storage. Safari otherwise erases it.

use wasm_bindgen::prelude::*;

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
