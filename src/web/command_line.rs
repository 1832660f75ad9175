//! The input, with recall and completion.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::browser;
use crate::text::{MAX_LINE, complete};
use wasm_bindgen::JsCast;

pub const INPUT_ID: &str = "command";
/// What Safari reports for the Enter that ends a composition.
const COMPOSING_KEY: u32 = 229;

#[derive(Properties, PartialEq)]
pub struct CommandLineProps {
    pub history: Vec<String>,
    pub suggestion: String,
    pub on_line: Callback<String>,
}

/// How many lines back the player has gone, and what was half typed before that.
#[derive(Default)]
struct Recall {
    back: usize,
    draft: String,
}

impl Recall {
    fn go(&mut self, field: &HtmlInputElement, history: &[String], back: usize) {
        if self.back == 0 {
            self.draft = field.value();
        }
        self.back = back.min(history.len());
        field.set_value(history.get(history.len() - self.back).unwrap_or(&self.draft));
    }
}

/// The line with its last word finished, unless there is nothing to add.
fn completed(line: &str) -> Option<String> {
    let stem = line.trim_end_matches(char::is_alphabetic);
    let word = *complete(&line[stem.len()..]).first()?;
    (word.len() > line.len() - stem.len()).then(|| format!("{stem}{word} "))
}

// The field is read in the listeners themselves: Yew may put off a message past the next key.
#[component]
pub fn CommandLine(props: &CommandLineProps) -> Html {
    let recall = use_mut_ref(Recall::default);
    let (recalled, on_line, history) =
        (recall.clone(), props.on_line.clone(), props.history.clone());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(field) =
            browser::element(INPUT_ID).map(JsCast::unchecked_into::<HtmlInputElement>)
        else {
            return;
        };
        let line = field.value();
        // A line refused for its length stays, to be cut down.
        if line.chars().nth(MAX_LINE).is_none() {
            field.set_value("");
        }
        recalled.borrow_mut().back = 0;
        on_line.emit(line);
    };
    let onkeydown = move |event: KeyboardEvent| {
        let (field, mut recall) =
            (event.target_unchecked_into::<HtmlInputElement>(), recall.borrow_mut());
        let back = recall.back;
        match (event.key().as_str(), event.is_composing() || event.key_code() == COMPOSING_KEY) {
            ("Enter", true) => {}
            ("ArrowUp", false) => recall.go(&field, &history, back + 1),
            ("ArrowDown", false) => recall.go(&field, &history, back.saturating_sub(1)),
            ("Tab", false) if !event.shift_key() => match completed(&field.value()) {
                Some(line) => field.set_value(&line),
                None => return,
            },
            _ => return,
        }
        event.prevent_default();
    };
    html! {
        <form class="command-line" {onsubmit}>
            <input
                id={INPUT_ID} type="text" aria-label="Command" placeholder={props.suggestion.clone()} enterkeyhint="send"
                autocomplete="off" autocorrect="off" autocapitalize="off" spellcheck="false" {onkeydown}
            />
            <button class="send" aria-label="Send">
                <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M19 6v8H6m4-4-4 4 4 4" /></svg>
            </button>
        </form>
    }
}
