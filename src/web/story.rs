//! The transcript.

use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

use super::widgets::paragraphs;
use crate::play::{Entry, Kind};

/// Longer replies are set smaller, so that they fit.
const SHORT_REPLY: usize = 210;

#[derive(Properties)]
pub struct StoryProps {
    pub entries: Vec<Rc<Entry>>,
}

impl PartialEq for StoryProps {
    fn eq(&self, other: &Self) -> bool {
        self.entries.last() == other.entries.last()
    }
}

/// Scrolls to the end of the newest entry or, if it is to be read from the top, to its start.
fn show_newest(scroller: &NodeRef) -> Option<()> {
    let scroller = scroller.cast::<Element>()?;
    let newest = scroller.first_element_child()?.last_element_child()?;
    let from_top = newest.matches(".reference").ok()?;
    let shown = scroller.client_height().max(if from_top { newest.scroll_height() } else { 0 });
    scroller.set_scroll_top(scroller.scroll_height() - shown + 1);
    Some(())
}

/// A phone's keyboard, a second row of buttons or a font's arrival must not hide the newest entry.
fn follow_resizes(node: NodeRef) -> impl FnOnce() {
    let scroller = node.cast::<Element>().expect("effects run after the render");
    let resized = Closure::<dyn Fn()>::new(move || show_newest(&node).unwrap_or_default());
    let observer =
        ResizeObserver::new(resized.as_ref().unchecked_ref()).expect("it is given a function");
    scroller
        .first_element_child()
        .into_iter()
        .chain([scroller])
        .for_each(|part| observer.observe(&part));
    move || {
        observer.disconnect();
        drop(resized);
    }
}

// A reversed scroller would keep to its end by itself, but then each entry moves all the others.
#[component]
pub fn Story(props: &StoryProps) -> Html {
    let scroller = use_node_ref();
    let node = scroller.clone();
    use_effect(move || {
        show_newest(&node);
        follow_resizes(node)
    });
    let line = |entry: &Rc<Entry>| html! { <Exchange key={entry.id} entry={entry.clone()} /> };
    html! {
        <div class="scroller" ref={scroller} tabindex="0" role="region" aria-label="Story">
            <div role="log" aria-relevant="additions">{ for props.entries.iter().map(line) }</div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ExchangeProps {
    entry: Rc<Entry>,
}

#[component]
fn Exchange(ExchangeProps { entry }: &ExchangeProps) -> Html {
    let is_long = entry.text.len() > SHORT_REPLY || entry.text.lines().count() > 3;
    let kind = match entry.kind {
        Kind::Story => None,
        Kind::Opening => Some("opening"),
        Kind::Reference => Some("reference"),
    };
    html! {
        <div class={classes!("entry", kind, is_long.then_some("long"))}>
            if let Some(said) = &entry.said { <p class="said">{ said }</p> }
            { paragraphs(&entry.text) }
        </div>
    }
}
