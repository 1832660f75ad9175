//! Messages between the page and its workers. They are always of one release, and so need no field names.

use js_sys::Uint8Array;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(message: &JsValue);
}

pub fn pack(contents: &impl Serialize) -> JsValue {
    Uint8Array::from(&postcard::to_allocvec(contents).expect("messages are plain data")[..]).into()
}

pub fn unpack<T: DeserializeOwned>(packed: JsValue) -> Option<T> {
    postcard::from_bytes(&packed.dyn_into::<Uint8Array>().ok()?.to_vec()).ok()
}

pub fn send_to_page(contents: &impl Serialize) {
    post_message(&pack(contents));
}
