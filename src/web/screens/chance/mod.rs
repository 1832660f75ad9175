//! A cave of chance in play: the notebook beside the story.

mod controls;
mod ending;

use std::rc::Rc;

use controls::Controls;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::coach::{Answer, Query};
use crate::ui::input::Input;
use crate::ui::queue::Urgency;
use crate::ui::snapshot::Snapshot;
use crate::web::hooks::{Analysis, use_analysis};
use crate::web::widgets::{CommandLine, Story, failure, screen};
use crate::web::{map, worker};
use crate::world::Replay;

/// Milliseconds without a move before work that nobody is waiting for.
const LULL_MILLIS: u32 = 250;

#[derive(Properties, PartialEq)]
pub struct ChanceProps {
    pub game: Rc<Snapshot>,
    pub on_input: Callback<Input>,
}

#[component]
pub fn ChanceScreen(ChanceProps { game, on_input }: &ChanceProps) -> Html {
    use_work_ahead(game.position.clone());

    let analysis = use_analysis(game.shows_odds.then(|| Query::Odds(game.position.clone())));
    let odds = analysis.answer().and_then(Answer::odds);
    let mut scene = game.scene.clone();
    scene.overlays.odds = odds.cloned();
    let judged = use_analysis(game.view.is_over().then(|| Query::Review(game.position.clone())));
    let review = judged.answer().and_then(Answer::review);
    let side = html! {
        <>
            <Story transcript={game.transcript.clone()} />
            if let Analysis::Failed(cause, on_retry) = &analysis {
                { failure("There are no odds", cause, on_retry) }
            }
            // It holds its place while empty, or the story before it would be made anew.
            { game.ending.as_ref().and_then(|standing| ending::card(standing, review)).unwrap_or_default() }
            <CommandLine history={game.history.clone()} suggestion={game.suggestion.clone()} {on_input} />
            { Controls { game, odds, on_input }.view() }
        </>
    };
    screen("", map::view(scene, on_input.reform(|(room, touch)| Input::Touch(room, touch))), side)
}

/// Has the worker look at the position before anyone asks, so that a hint is quick.
#[hook]
fn use_work_ahead(position: Replay) {
    use_effect_with(position, |position| {
        let (query, asked) =
            (Query::Prepare(position.clone()), Rc::new(std::cell::OnceCell::new()));
        let slot = asked.clone();
        let timer = Timeout::new(LULL_MILLIS, move || {
            slot.get_or_init(|| worker::ask(query, Urgency::Background, Callback::noop()));
        });
        move || drop((timer, asked))
    });
}
