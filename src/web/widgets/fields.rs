//! Labelled fields.

use std::ops::RangeInclusive;

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::web::browser::files::{self, FileKind};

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

/// A choice among whole numbers.
pub fn number(
    label: &str,
    range: RangeInclusive<usize>,
    value: usize,
    on_change: Callback<usize>,
) -> Html {
    let (min, max) = (range.start().to_string(), range.end().to_string());
    let onchange = on_change.reform(|event: Event| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
    });
    // Yew would reset a `value` at each render, even in mid-typing.
    html! {
        <label class="field">
            <span>{ label }</span>
            <input type="number" inputmode="numeric" {min} {max} {onchange}
                ~valueAsNumber={value as f64} />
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
