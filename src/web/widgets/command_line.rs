//! The input, with recall and completion.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::parse::MAX_LINE;
use crate::ui::input::Input;
use crate::ui::recall::{Recall, completed};
use crate::web::browser::focus;
use crate::web::hooks::{Key, use_keys};

/// What Safari reports for the Enter that ends a composition.
const COMPOSING_KEY: u32 = 229;

#[derive(Properties, PartialEq)]
pub struct CommandLineProps {
    pub history: Vec<String>,
    pub suggestion: AttrValue,
    pub on_input: Callback<Input>,
}

// The field is read in the listeners themselves: Yew may put off a message past the next key.
#[component]
pub fn CommandLine(props: &CommandLineProps) -> Html {
    let on_input = props.on_input.clone();
    use_keys(Callback::from(move |key| match key {
        Key::Escape => on_input.emit(Input::ThinkAgain),
        Key::Character => drop(focus::move_to(focus::COMMAND_LINE)),
    }));
    let (input, recall) = (use_node_ref(), use_mut_ref(Recall::default));
    let (field, recalled, on_line) =
        (input.clone(), recall.clone(), props.on_input.reform(Input::Type));
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(field) = field.cast::<HtmlInputElement>() else { return };
        let line = field.value();
        // A line refused for its length stays, to be cut down.
        if line.chars().nth(MAX_LINE).is_none() {
            field.set_value("");
        }
        recalled.take();
        on_line.emit(line);
    };
    let history = props.history.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.is_composing() || event.key_code() == COMPOSING_KEY {
            if event.key() == "Enter" {
                event.prevent_default();
            }
            return;
        }
        let field: HtmlInputElement = event.target_unchecked_into();
        let line = match event.key().as_str() {
            "ArrowUp" => Some(recall.borrow_mut().step(1, field.value(), &history)),
            "ArrowDown" => Some(recall.borrow_mut().step(-1, field.value(), &history)),
            "Tab" if !event.shift_key() => completed(&field.value()),
            _ => None,
        };
        if let Some(line) = line {
            field.set_value(&line);
            event.prevent_default();
        }
    };
    html! {
        <form class="command-line" {onsubmit}>
            <input
                id="command" ref={input} type="text" aria-label="Command"
                placeholder={&props.suggestion} enterkeyhint="send" {onkeydown}
                autocomplete="off" autocorrect="off" autocapitalize="off" spellcheck="false"
            />
            <button class="send" aria-label="Send">
                <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M19 6v8H6m4-4-4 4 4 4" /></svg>
            </button>
        </form>
    }
}
