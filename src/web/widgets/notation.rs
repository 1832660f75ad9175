//! Formulas as the book prints them.

use yew::prelude::*;

use crate::words::logic::split_at_subscript;

/// `text`, with each symbol's room lowered.
pub fn notation(text: impl ToString) -> Html {
    let word = |word: &str| match split_at_subscript(word) {
        Some([before, room, after]) => html! { <>{ before }<sub>{ room }</sub>{ after }</> },
        None => word.into(),
    };
    text.to_string().split_inclusive(' ').map(word).collect()
}

pub fn paragraph(class: &'static str, text: impl ToString) -> Html {
    html! { <p {class}>{ notation(text) }</p> }
}
