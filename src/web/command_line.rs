//! The input, with recall and completion.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::text::{MAX_LINE, complete};

pub const INPUT_ID: &str = "command";
/// What Safari reports for the Enter that ends a composition.
const COMPOSING_KEY: u32 = 229;

#[derive(Properties, PartialEq)]
pub struct CommandLineProps {
    pub history: Vec<String>,
    pub suggestion: String,
    pub on_line: Callback<String>,
}

pub enum Input {
    Key(KeyboardEvent),
    Submit,
}

#[derive(Default)]
pub struct CommandLine {
    field: NodeRef,
    /// How many lines back the player has gone, and what was half typed before that.
    recalled: usize,
    draft: String,
}

impl CommandLine {
    fn recall(&mut self, field: &HtmlInputElement, history: &[String], back: usize) {
        if self.recalled == 0 {
            self.draft = field.value();
        }
        self.recalled = back.min(history.len());
        field.set_value(history.get(history.len() - self.recalled).unwrap_or(&self.draft));
    }
}

/// The line with its last word finished, unless there is nothing to add.
fn completed(line: &str) -> Option<String> {
    let stem = line.trim_end_matches(char::is_alphabetic);
    let word = *complete(&line[stem.len()..]).first()?;
    (word.len() > line.len() - stem.len()).then(|| format!("{stem}{word} "))
}

impl Component for CommandLine {
    type Message = Input;
    type Properties = CommandLineProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, input: Input) -> bool {
        let Some(field) = self.field.cast::<HtmlInputElement>() else { return false };
        let Input::Key(event) = input else {
            let line = field.value();
            // A line refused for its length stays, to be cut down.
            if line.chars().nth(MAX_LINE).is_none() {
                field.set_value("");
            }
            self.recalled = 0;
            context.props().on_line.emit(line);
            return false;
        };
        let composing = event.is_composing() || event.key_code() == COMPOSING_KEY;
        let history = &context.props().history;
        match (event.key().as_str(), composing) {
            ("Enter", true) => {}
            ("ArrowUp", false) => self.recall(&field, history, self.recalled + 1),
            ("ArrowDown", false) => self.recall(&field, history, self.recalled.saturating_sub(1)),
            ("Tab", false) if !event.shift_key() => match completed(&field.value()) {
                Some(line) => field.set_value(&line),
                None => return false,
            },
            _ => return false,
        }
        event.prevent_default();
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let onsubmit = context.link().callback(|event: SubmitEvent| {
            event.prevent_default();
            Input::Submit
        });
        html! {
            <form class="command-line" {onsubmit}>
                <input
                    id={INPUT_ID} ref={&self.field} type="text" aria-label="Command"
                    placeholder={context.props().suggestion.clone()} enterkeyhint="send"
                    autocomplete="off" autocorrect="off" autocapitalize="off" spellcheck="false"
                    onkeydown={context.link().callback(Input::Key)}
                />
                <button class="send" aria-label="Send">
                    <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M19 6v8H6m4-4-4 4 4 4" /></svg>
                </button>
            </form>
        }
    }
}
