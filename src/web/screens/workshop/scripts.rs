//! `workshop/page.js`, which is fetched when the workshop is first opened.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Element, Worker};
use yew::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone, PartialEq)]
    pub type Scripts;

    /// `static/boot.js` knows the release's files.
    #[wasm_bindgen(js_namespace = wumpusFiles, js_name = loadWorkshop)]
    fn load() -> Promise;

    #[wasm_bindgen(method, js_name = fetchPython)]
    pub fn fetch_python(this: &Scripts, on_progress: &JsValue) -> Promise;

    #[wasm_bindgen(method, js_name = startWorker)]
    pub fn start_worker(this: &Scripts) -> Worker;

    #[wasm_bindgen(method, js_name = makeEditor)]
    pub fn make_editor(
        this: &Scripts,
        code: &str,
        on_change: &JsValue,
        on_grade: &JsValue,
    ) -> Editor;

    #[derive(Clone, PartialEq)]
    pub type Editor;

    #[wasm_bindgen(method, js_name = moveInto)]
    pub fn move_into(this: &Editor, place: &Element);

    #[wasm_bindgen(method)]
    pub fn replace(this: &Editor, code: &str);

    #[wasm_bindgen(method, js_name = showLine)]
    pub fn show_line(this: &Editor, number: u32);
}

/// `None` while they are on their way. They are fetched once wanted, and at each retry until that works.
#[hook]
pub fn use_scripts(are_wanted: bool, retries: u32) -> Option<Result<Scripts, ()>> {
    let scripts = use_state(|| None::<Result<Scripts, ()>>);
    let (setter, is_loaded) = (scripts.setter(), matches!(*scripts, Some(Ok(_))));
    use_effect_with((are_wanted, retries), move |_| {
        if are_wanted && !is_loaded {
            setter.set(None);
            spawn_local(async move {
                let loaded = JsFuture::from(load()).await;
                setter.set(Some(loaded.map(JsCast::unchecked_into).map_err(drop)));
            });
        }
    });
    (*scripts).clone()
}
