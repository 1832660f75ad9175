//! Prose, and the plain boxes that hold things.

use yew::prelude::*;

use crate::words::{Passage, Span};

pub fn group(class: &'static str, children: Vec<Html>) -> Html {
    html! { <div {class}>{ for children }</div> }
}

pub fn row(children: Vec<Html>) -> Html {
    group("row", children)
}

/// A large number over its name.
pub struct Figure {
    pub value: String,
    pub name: &'static str,
}

pub fn figures(figures: Vec<Figure>) -> Html {
    let figure =
        |Figure { value, name }| html! { <p><strong>{ value }</strong>{ " " }{ name }</p> };
    group("figures", figures.into_iter().map(figure).collect())
}

pub fn heading(text: &str) -> Html {
    html! { <h3>{ text }</h3> }
}

pub fn note(text: &str) -> Html {
    html! { <p class="note">{ text }</p> }
}

/// Text that a screen reader speaks whenever it changes.
pub fn status(text: &Passage) -> Html {
    html! { <div class="status" role="status">{ paragraphs(text) }</div> }
}

/// A paragraph for each line, with the warnings' key words in their colours.
pub fn paragraphs(text: &Passage) -> Html {
    let span = |span: &Span| match span {
        Span::Text(text) => Html::from(text),
        Span::Keyword(keyword) => html! { <em class={keyword.word()}>{ keyword.word() }</em> },
        Span::Spoken(text) => html! { <span class="spoken">{ text }</span> },
        Span::LineBreak => Html::default(),
    };
    text.lines().map(|line| html! { <p>{ for line.iter().map(span) }</p> }).collect()
}
