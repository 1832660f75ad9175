//! The part of the motion that a style sheet cannot know: paths, and how long they take.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use crate::web::browser::{document, element, media};

#[wasm_bindgen]
extern "C" {
    /// An element or the document. web-sys has these only among its unstable bindings.
    type Animated;
    #[wasm_bindgen(method)]
    fn animate(this: &Animated, frames: &Array, millis: u32);
    #[wasm_bindgen(method, js_name = getAnimations)]
    fn animations(this: &Animated) -> Vec<Animation>;

    type Animation;
    #[wasm_bindgen(method, catch)]
    fn finish(this: &Animation) -> Result<(), JsValue>;
}

pub struct Frame {
    /// How much of the time has passed, from 0 to 1.
    pub share: f64,
    pub transform: String,
}

/// Moves the element with this id, unless the player wants less motion.
pub fn play(id: &str, frames: &[Frame], millis: u32) {
    stop(id);
    let Some(element) = element(id).filter(|_| !media("(prefers-reduced-motion: reduce)")) else {
        return;
    };
    let keyframe = |frame: &Frame| {
        let keyframe = Object::new();
        Reflect::set(&keyframe, &"offset".into(), &frame.share.into()).ok();
        Reflect::set(&keyframe, &"transform".into(), &frame.transform.as_str().into()).ok();
        keyframe
    };
    element.unchecked_ref::<Animated>().animate(&frames.iter().map(keyframe).collect(), millis);
}

pub fn stop(id: &str) {
    if let Some(element) = element(id) {
        finish(element.unchecked_ref());
    }
}

/// Jumps to the end of everything that moves.
pub fn finish_all() {
    finish(document().unchecked_ref());
}

fn finish(animated: &Animated) {
    for animation in animated.animations() {
        animation.finish().ok();
    }
}

/// Sets a style property on every element that `selector` finds.
pub fn set_millis(selector: &str, property: &str, millis: u32) {
    let Ok(elements) = document().query_selector_all(selector) else { return };
    for element in (0..elements.length()).filter_map(|at| elements.get(at)) {
        // SVG elements have the same property.
        element
            .unchecked_ref::<HtmlElement>()
            .style()
            .set_property(property, &format!("{millis}ms"))
            .ok();
    }
}
