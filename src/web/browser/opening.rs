//! The opening in `index.html`, which can be typed into before the game has come.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::window::element;

/// What was typed there. It is not run, since the player has not yet seen the cave.
pub struct Typed {
    text: String,
    has_focus: bool,
}

fn field() -> Option<HtmlInputElement> {
    Some(element("command")?.unchecked_into())
}

pub fn is_shown() -> bool {
    element("opening").is_some()
}

pub fn close() -> Option<Typed> {
    let (opening, field) = (element("opening")?, field()?);
    let has_focus = field.matches(":focus").unwrap_or(false);
    opening.remove();
    Some(Typed { text: field.value(), has_focus })
}

impl Typed {
    /// Puts it into the game's own command line.
    pub fn hand_over(self) {
        let Some(field) = field() else { return };
        field.set_value(&self.text);
        if self.has_focus {
            field.focus().ok();
        }
    }
}
