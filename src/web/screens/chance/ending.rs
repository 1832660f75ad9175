//! The card that a game ends on.

use yew::prelude::*;

use crate::coach::Review;
use crate::play::Standing;
use crate::words;
use crate::words::{narrate, prose};

/// The `review` comes a moment later, from the worker.
pub fn card(standing: &Standing, review: Option<&Review>) -> Option<Html> {
    let view = &standing.view;
    let outcome = view.outcome()?;
    let mood = if view.won() { Some("won") } else { outcome.is_death().then_some("died") };
    Some(html! {
        <section class={classes!("card", mood)} aria-label="Result">
            <h2>{ narrate::verdict(outcome, view.won()) }</h2>
            if view.rules().has_gold() {
                <strong>{ prose::signed(view.score().into()) }</strong>
            }
            <p class="verdict" aria-live="polite">{ review.map(|review| words::analysis::review::verdict(review, view.rules())) }</p>
            <small>{ words::record::on_record(standing) }</small>
        </section>
    })
}
