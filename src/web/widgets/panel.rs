//! The layout of a screen: the map, and what stands beside it.

use yew::prelude::*;

use super::button::Button;
use crate::text::prose;
use crate::web::hooks::{Key, use_keys};

pub fn screen(class: &'static str, map: Html, side: Html) -> Html {
    html! { <main {class}>{ map }<div class="side">{ side }</div></main> }
}

#[derive(Properties, PartialEq)]
pub struct PanelProps {
    pub title: &'static str,
    pub map: Html,
    /// It scrolls.
    pub body: Vec<Html>,
    /// They stay in sight under the body.
    pub controls: Vec<Html>,
    pub on_leave: Callback<()>,
    /// Called with −1 and 1 for the left and right keys.
    #[prop_or_default]
    pub on_step: Callback<isize>,
}

/// A screen that takes the game's place.
#[component]
pub fn Panel(props: &PanelProps) -> Html {
    let (on_leave, on_step) = (props.on_leave.clone(), props.on_step.clone());
    use_keys(Callback::from(move |key| match key {
        Key::Escape => on_leave.emit(()),
        Key::Left => on_step.emit(-1),
        Key::Right => on_step.emit(1),
        Key::Character => {}
    }));
    use_effect(crate::web::browser::focus::recover);
    let side = html! {
        <section class="panel" aria-labelledby="panel-title">
            <div class="title">
                <h2 id="panel-title" tabindex="-1">{ props.title }</h2>
                { Button::new("Back to the game").quiet().sends(&props.on_leave, ()) }
            </div>
            <div class="panel-body" tabindex="0">{ for props.body.clone() }</div>
            <div class="controls">{ for props.controls.clone() }</div>
        </section>
    };
    screen("staged", props.map.clone(), side)
}

/// Says that something could not be had, and offers another try.
pub fn failure(lack: &str, cause: impl std::fmt::Display, on_retry: &Callback<()>) -> Html {
    html! {
        <div class="notice" role="alert">
            <span>{ prose::sentence(format!("{lack}: {cause}")) }</span>
            { Button::new("Try again").sends(on_retry, ()) }
        </div>
    }
}
