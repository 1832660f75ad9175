//! Keeping the focus somewhere useful.

use wasm_bindgen::JsCast;
use web_sys::{
    Element, HtmlElement, HtmlInputElement, ScrollIntoViewOptions, ScrollLogicalPosition,
};

use super::window::{document, has_mouse, window};

pub const COMMAND_LINE: &str = "#command";
const MAP_CURSOR: &str = ".cell[tabindex='0']";

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// Focuses the first element that `selector` finds, and tells whether there was one.
pub fn move_to(selector: &str) -> bool {
    // SVG elements have the same method.
    find(selector).is_some_and(|element| element.unchecked_ref::<HtmlElement>().focus().is_ok())
}

/// Scrolls no further than is needed to show the first element that `selector` finds.
pub fn bring_into_sight(selector: &str) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    if let Some(element) = find(selector) {
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

pub fn scroll_to_top(selector: &str) {
    if let Some(element) = find(selector) {
        element.set_scroll_top(0);
    }
}

/// Takes whoever is using the keyboard on the buttons into the map. Anyone else is typing commands.
pub fn enter_map() {
    if find("button:focus").is_some() {
        move_to(MAP_CURSOR);
    }
}

/// After a render that took the focused element away, gives the focus to what is on top.
pub fn recover() {
    // On a phone, the command line would summon the keyboard.
    if is_lost() && !move_to("dialog[open] button") && !move_to(".panel h2") && has_mouse() {
        move_to(COMMAND_LINE);
    }
}

/// Whether nothing has the focus and no text is selected.
fn is_lost() -> bool {
    // Asking about the selection makes the browser lay the page out, so it comes second.
    document().active_element().is_none_or(|element| element.tag_name() == "BODY")
        && window().get_selection().ok().flatten().is_none_or(|selection| selection.is_collapsed())
}

/// A closing dialog hands the focus back to a field, but Chromium leaves its caret behind.
pub fn restore_caret() {
    let focused = document().active_element();
    if let Some(field) = focused.and_then(|element| element.dyn_into::<HtmlInputElement>().ok()) {
        field.blur().and_then(|()| field.focus()).ok();
    }
}
