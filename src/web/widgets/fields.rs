//! Labelled fields.

use std::ops::RangeInclusive;

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::ui::caves::whole_number;
use crate::web::browser::files::{self, FileKind};
use crate::world::{Grid, Rules};

pub fn select(
    label: &str,
    options: Vec<String>,
    chosen: usize,
    on_choose: Callback<usize>,
) -> Html {
    let onchange = on_choose.reform(move |event: Event| {
        // The screen decides what is chosen, and the next render shows it.
        let select: HtmlSelectElement = event.target_unchecked_into();
        let wanted = select.selected_index() as usize;
        select.set_selected_index(chosen as i32);
        wanted
    });
    let option = |(at, name): (usize, String)| {
        let selected = at == chosen;
        html! { <option key={format!("{name} {selected}")} {selected}>{ name }</option> }
    };
    html! {
        <label class="field">
            <span>{ label }</span>
            <select {onchange}>{ for options.into_iter().enumerate().map(option) }</select>
        </label>
    }
}

/// A choice among whole numbers. Of any other, the browser says what is wrong.
pub fn number(
    label: &str,
    range: RangeInclusive<usize>,
    value: usize,
    on_change: Callback<usize>,
) -> Html {
    let on_input = Callback::from(move |input: HtmlInputElement| {
        match whole_number(input.value_as_number()) {
            Some(number) => on_change.emit(number),
            None => drop(input.report_validity()),
        }
    });
    number_field(label, range, value as f64, on_input)
}

/// For a form that checks its numbers when it is sent.
pub fn any_number(
    label: &str,
    range: RangeInclusive<usize>,
    value: f64,
    on_change: Callback<f64>,
) -> Html {
    number_field(
        label,
        range,
        value,
        on_change.reform(|input: HtmlInputElement| input.value_as_number()),
    )
}

fn number_field(
    label: &str,
    range: RangeInclusive<usize>,
    value: f64,
    on_change: Callback<HtmlInputElement>,
) -> Html {
    let (min, max) = (range.start().to_string(), range.end().to_string());
    let onchange = on_change.reform(|event: Event| event.target_unchecked_into());
    // Yew would reset a `value` at each render, even in mid-typing.
    html! {
        <label class="field">
            <span>{ label }</span>
            <input type="number" inputmode="numeric" required=true {min} {max} {onchange}
                ~valueAsNumber={value} />
        </label>
    }
}

pub fn file_button(label: &str, kind: FileKind, on_read: Callback<Result<String, String>>) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            files::read(file, kind, on_read.clone());
        }
        // Lets the same file be chosen twice.
        input.set_value("");
    };
    html! { <label class="button">{ label }<input type="file" class="unseen" {onchange} /></label> }
}

/// The two sides of a textbook cave.
pub fn sides(grid: Grid, on_width: Callback<usize>, on_height: Callback<usize>) -> Vec<Html> {
    vec![
        number("Columns", Rules::TEXTBOOK_SIDES, grid.width().into(), on_width),
        number("Rows", Rules::TEXTBOOK_SIDES, grid.height().into(), on_height),
    ]
}

/// A small file, to be edited in place.
pub fn text_box(label: &str, text: String, on_change: Callback<String>) -> Html {
    let onchange = on_change
        .reform(|event: Event| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    // A whole new file is taken at once. Anything less is still being edited.
    let onpaste = move |event: Event| {
        let area: HtmlTextAreaElement = event.target_unchecked_into();
        let whole = (Ok(Some(0)), Ok(Some(area.text_length())));
        if (area.selection_start(), area.selection_end()) == whole
            && let Some(pasted) = event.unchecked_ref::<ClipboardEvent>().clipboard_data()
            && let Ok(text) = pasted.get_data("text/plain")
        {
            event.prevent_default();
            on_change.emit(text);
        }
    };
    // Its key replaces it when the file changes, and otherwise leaves it to whoever is typing.
    let area = html! {
        <textarea key={text.clone()} rows="5" spellcheck="false" autocapitalize="off"
            defaultvalue={text.clone()} {onchange} {onpaste} />
    };
    html! { <label class="field"><span>{ label }</span>{ for [area] }</label> }
}

#[derive(Properties, PartialEq)]
pub struct TextFieldProps {
    pub label: &'static str,
    pub text: String,
    /// When it changes, `text` is put back in place of what was typed.
    #[prop_or_default]
    pub edition: usize,
    #[prop_or_default]
    pub placeholder: String,
    #[prop_or_default]
    pub button: Option<&'static str>,
    pub on_enter: Callback<String>,
    /// Without it, leaving the field enters its text too.
    #[prop_or_default]
    pub on_leave: Option<Callback<String>>,
}

/// One line, which is left to whoever is typing until `text` changes.
#[component]
pub fn TextField(props: &TextFieldProps) -> Html {
    let node = use_node_ref();
    let (shown, typed) = (node.clone(), node.clone());
    use_effect_with((props.text.clone(), props.edition), move |(text, _)| {
        shown.cast::<HtmlInputElement>().inspect(|input| input.set_value(text));
    });
    let onsubmit = props.on_enter.reform(move |event: SubmitEvent| {
        event.prevent_default();
        typed.cast::<HtmlInputElement>().map(|input| input.value()).unwrap_or_default()
    });
    let on_leave = props.on_leave.as_ref().unwrap_or(&props.on_enter);
    let onchange =
        on_leave.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <form class="text-field" {onsubmit}>
            <label class="field">
                <span>{ props.label }</span>
                <input ref={node} placeholder={props.placeholder.clone()} {onchange}
                    spellcheck="false" autocomplete="off" autocorrect="off" autocapitalize="off" />
            </label>
            if let Some(label) = props.button {
                <button>{ label }</button>
            }
        </form>
    }
}
