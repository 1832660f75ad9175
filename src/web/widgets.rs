//! Buttons, choices and prose, made in one place so that each costs the page its bytes once.

use std::rc::Rc;

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::html::Scope;
use yew::prelude::*;

use super::app::App;
use crate::text::Command;

/// A change to the app, which is the only kind of message that it takes.
pub type Change = Rc<dyn Fn(&mut App)>;

/// Makes controls that act on the app.
pub struct Ui<'a>(pub &'a Scope<App>);

impl Ui<'_> {
    pub fn callback<T: Clone + 'static>(&self, change: fn(&mut App, T)) -> Callback<T> {
        self.0
            .callback(move |value: T| -> Change { Rc::new(move |app| change(app, value.clone())) })
    }

    pub fn button(
        &self,
        class: &'static str,
        label: &str,
        change: impl Fn(&mut App) + 'static,
    ) -> Html {
        self.press(class, label, None, Some(Rc::new(change)))
    }

    /// A button that is disabled unless `enabled`.
    pub fn button_if(
        &self,
        enabled: bool,
        label: &str,
        change: impl Fn(&mut App) + 'static,
    ) -> Html {
        self.press("", label, None, enabled.then_some(Rc::new(change)))
    }

    pub fn toggle(&self, label: &str, pressed: bool, change: impl Fn(&mut App) + 'static) -> Html {
        self.press("", label, Some(pressed), Some(Rc::new(change)))
    }

    /// A button that gives a command, just as typing it would.
    pub fn command(&self, class: &'static str, label: &str, command: Command) -> Html {
        self.button(class, label, move |app| app.tap(command))
    }

    fn press(
        &self,
        class: &'static str,
        label: &str,
        pressed: Option<bool>,
        change: Option<Change>,
    ) -> Html {
        let disabled = change.is_none();
        let onclick = change.map(|change| self.0.callback(move |_: MouseEvent| change.clone()));
        // A second line is the small print.
        let (label, detail) = label.split_once('\n').unwrap_or((label, ""));
        html! {
            <button type="button" {class} {disabled} {onclick} aria-pressed={pressed.map(|pressed| pressed.to_string())}>
                { label }
                if !detail.is_empty() { { " " }<small>{ detail }</small> }
            </button>
        }
    }

    pub fn select(
        &self,
        label: &str,
        options: Vec<String>,
        chosen: usize,
        choose: fn(&mut App, usize),
    ) -> Html {
        let onchange = self.callback(choose).reform(move |event: Event| {
            // The app decides what is chosen, and the next render shows it.
            let select: HtmlSelectElement = event.target_unchecked_into();
            let wanted = select.selected_index() as usize;
            select.set_selected_index(chosen as i32);
            wanted
        });
        let option = |(at, name): (usize, String)| html! { <option key={format!("{name} {}", at == chosen)} selected={at == chosen}>{ name }</option> };
        html! {
            <label class="field">
                <span>{ label }</span>
                <select {onchange}>{ for options.into_iter().enumerate().map(option) }</select>
            </label>
        }
    }

    /// A choice among whole numbers. Yew would reset a `value` at each render, even in mid-typing.
    pub fn number(
        &self,
        label: &str,
        range: std::ops::RangeInclusive<usize>,
        value: usize,
        choose: fn(&mut App, usize),
    ) -> Html {
        let (min, max) = (range.start().to_string(), range.end().to_string());
        let onchange = self.callback(choose).reform(|event: Event| {
            event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
        });
        html! {
            <label class="field">
                <span>{ label }</span>
                <input type="number" inputmode="numeric" {min} {max} ~valueAsNumber={value as f64} {onchange} />
            </label>
        }
    }

    pub fn file(&self, label: &str, open: fn(&mut App, web_sys::File)) -> Html {
        let open = self.callback(open);
        let onchange = move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            if let Some(file) = input.files().and_then(|files| files.get(0)) {
                open.emit(file);
            }
            // Lets the same file be chosen twice.
            input.set_value("");
        };
        html! { <label class="button">{ label }<input type="file" class="unseen" {onchange} /></label> }
    }
}

pub fn group(class: &'static str, children: Vec<Html>) -> Html {
    html! { <div {class}>{ for children }</div> }
}

pub fn row(children: Vec<Html>) -> Html {
    group("row", children)
}

/// Large numbers, each over its name.
pub fn figures(figures: Vec<(String, &str)>) -> Html {
    let figure =
        |(value, name): (String, &str)| html! { <p><strong>{ value }</strong>{ " " }{ name }</p> };
    group("figures", figures.into_iter().map(figure).collect())
}

pub fn heading(text: &str) -> Html {
    html! { <h3>{ text }</h3> }
}

pub fn note(text: &str) -> Html {
    html! { <p class="note">{ text }</p> }
}

/// Text that a screen reader speaks whenever it changes.
pub fn status(text: &str) -> Html {
    html! { <div class="status" role="status">{ paragraphs(text) }</div> }
}

/// A paragraph for each line, with the warnings' key words in their colours.
pub fn paragraphs(text: &str) -> Html {
    const KEY_WORDS: [&str; 4] = ["breeze", "stench", "glitters", "rustling"];
    let paragraph = |mut line: &str| {
        let mut parts = Vec::new();
        while let Some((at, word)) =
            KEY_WORDS.iter().filter_map(|&word| Some((line.find(word)?, word))).min()
        {
            parts.push(html! { <>{ &line[..at] }<em class={word}>{ word }</em></> });
            line = &line[at + word.len()..];
        }
        html! { <p>{ for parts }{ line }</p> }
    };
    text.lines().map(paragraph).collect()
}
