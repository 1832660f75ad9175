//! The transcript.

use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

use super::text::paragraphs;
use crate::ui::transcript::{Entry, EntryKind, Transcript};

/// Longer replies are set smaller, so that they fit.
const SHORT_REPLY: usize = 210;

#[derive(Properties, PartialEq)]
pub struct StoryProps {
    pub transcript: Transcript,
}

/// Scrolls to the end of the newest entry or, if it is to be read from the top, to its start,
/// and returns where that is.
fn show_newest(scroller: &Element) -> Option<i32> {
    let newest = scroller.first_element_child()?.last_element_child()?;
    let from_top = newest.matches(".reference").ok()?;
    let shown = scroller.client_height().max(if from_top { newest.scroll_height() } else { 0 });
    scroller.set_scroll_top(scroller.scroll_height() - shown + 1);
    Some(scroller.scroll_top())
}

/// Shows the newest entry, and keeps a phone's keyboard or a second row of buttons from hiding it,
/// unless the player has scrolled back.
fn follow_newest(scroller: Element) -> impl FnOnce() {
    let (mut shown_at, node) = (show_newest(&scroller), scroller.clone());
    let resized = Closure::<dyn FnMut()>::new(move || {
        // Growing pushes the scroller back too, but leaves it at its end.
        let is_at_end = node.scroll_top() + node.client_height() + 1 >= node.scroll_height();
        if is_at_end || Some(node.scroll_top()) == shown_at {
            shown_at = show_newest(&node);
        }
    });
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
    use_effect(move || follow_newest(node.cast().expect("effects run after the render")));
    let line = |entry: &Rc<Entry>| html! { <Exchange key={entry.id} entry={entry.clone()} /> };
    html! {
        <div class="scroller" ref={scroller} tabindex="0" role="region" aria-label="Story">
            <div role="log" aria-relevant="additions">{ for props.transcript.entries().iter().map(line) }</div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ExchangeProps {
    entry: Rc<Entry>,
}

#[component]
fn Exchange(ExchangeProps { entry }: &ExchangeProps) -> Html {
    let is_long = entry.text.to_string().len() > SHORT_REPLY || entry.text.lines().count() > 3;
    let kind = match entry.kind {
        EntryKind::Event => None,
        EntryKind::Step => Some("step"),
        EntryKind::Opening => Some("opening"),
        EntryKind::Briefing => Some("opening reference"),
        EntryKind::Ending => Some("ending"),
        EntryKind::Reference => Some("reference"),
    };
    html! {
        <div class={classes!("entry", kind, is_long.then_some("long"))}>
            if let Some(said) = &entry.said { <p class="said">{ said }</p> }
            { paragraphs(&entry.text) }
            if !entry.tip.is_empty() {
                <p class="tip">{ &entry.tip }</p>
            }
        </div>
    }
}
