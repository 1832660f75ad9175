//! The three elements that every drawing is made of.

use yew::prelude::*;

pub fn path(class: &'static str, d: String) -> Html {
    html! { <path {class} {d} /> }
}

pub fn text(class: &'static str, x: i32, y: i32, text: &str) -> Html {
    html! { <text {class} x={x.to_string()} y={y.to_string()}>{ text }</text> }
}

/// `drawing`, moved by an SVG `transform`.
pub fn placed(class: impl Into<AttrValue>, transform: String, drawing: Html) -> Html {
    html! { <g class={class.into()} {transform}>{ drawing }</g> }
}
