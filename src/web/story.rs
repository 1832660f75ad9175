//! The transcript.

use std::rc::Rc;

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

#[component]
pub fn Story(props: &StoryProps) -> Html {
    let scroller = use_node_ref();
    let anchor = scroller.clone();
    let from_top = props.entries.last().is_some_and(|entry| entry.kind == Kind::Reference);
    use_effect(move || {
        // The scroller is reversed, so 0 is its end.
        let Some(scroller) = anchor.cast::<web_sys::Element>() else { return };
        let newest = scroller.first_element_child().and_then(|log| log.last_element_child());

        let excess = newest
            .filter(|_| from_top)
            .map_or(0, |entry| entry.scroll_height() - scroller.client_height());
        scroller.set_scroll_top(-excess.max(0));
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
    html! {
        <div class={classes!("entry", (entry.kind == Kind::Opening).then_some("opening"), is_long.then_some("long"))}>
            if let Some(said) = &entry.said { <p class="said">{ said }</p> }
            { paragraphs(&entry.text) }
        </div>
    }
}
