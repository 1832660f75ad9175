//! The game itself: the notebook beside the story.

mod command_line;
mod controls;
mod ending;
mod story;

use std::rc::Rc;

pub use command_line::CommandLine;
use controls::Controls;
pub use controls::keyed;
use gloo_timers::callback::Timeout;
pub use story::Story;
use yew::prelude::*;

use super::browser::focus;
use super::hooks::{Analysis, Key, use_analysis, use_keys, use_model};
use super::widgets::{failure, screen};
use super::{map, worker};
use crate::coach::{Answer, Query};
use crate::game::Replay;
use crate::ui::prompt::suggestion;
use crate::ui::queue::Urgency;
use crate::ui::snapshot::Snapshot;
use crate::ui::tool::{Intent, PlayInput, Tool};

/// Milliseconds without a move before work that nobody is waiting for.
const LULL_MILLIS: u32 = 250;

#[derive(Properties, PartialEq)]
pub struct PlayProps {
    pub game: Rc<Snapshot>,
    /// Whether what was just shared has reached the clipboard.
    pub copied: bool,
    pub on_intent: Callback<Intent>,
}

#[component]
pub fn PlayScreen(PlayProps { game, copied, on_intent }: &PlayProps) -> Html {
    let (snapshot, on_intent) = (game.clone(), on_intent.clone());
    let (tool, on_input) = use_model(Tool::default, move |tool: &mut Tool, input| {
        if matches!((&*tool, &input), (Tool::Walk, PlayInput::Pick(Tool::Brush(_)))) {
            focus::enter_map();
        }
        if let Some(intent) = tool.update(input, &snapshot) {
            on_intent.emit(intent);
        }
    });
    // A move from elsewhere, such as another tab, puts the tool away too.
    let (put_away, is_in_hand) = (on_input.clone(), tool != Tool::Walk);
    use_effect_with(game.position.clone(), move |_| {
        if is_in_hand {
            put_away.emit(PlayInput::Pick(Tool::Walk));
        }
    });
    let put_away = on_input.clone();
    use_keys(Callback::from(move |key| match key {
        Key::Escape => put_away.emit(PlayInput::Pick(Tool::Walk)),
        Key::Character => drop(focus::move_to(focus::COMMAND_LINE)),
    }));
    use_work_ahead(game.position.clone());

    let analysis = use_analysis(game.shows_odds().then(|| Query::Odds(game.position.clone())));
    let odds = analysis.answer().and_then(Answer::odds);
    let mut scene = tool.scene(game);
    scene.overlays.odds = odds.cloned();
    let judged = use_analysis(game.view.is_over().then(|| Query::Verdict(game.position.clone())));
    let verdict = judged.answer().and_then(Answer::verdict);
    let side = html! {
        <>
            <Story transcript={game.transcript.clone()} />
            if let Analysis::Failed(cause, on_retry) = &analysis {
                { failure("There are no odds", cause, on_retry) }
            }
            // It holds its place while empty, or the story before it would be made anew.
            { game.ending.as_ref().and_then(|standing| ending::card(standing, verdict)).unwrap_or_default() }
            <CommandLine history={game.history.clone()} suggestion={suggestion(game)}
                on_line={on_input.reform(|line| PlayInput::Do(Intent::Type(line)))} />
            { Controls { game, odds, copied: *copied, on_input: &on_input }.view(&tool) }
        </>
    };
    screen(
        "",
        map::view(scene, on_input.reform(|(room, touch)| PlayInput::Touch(room, touch))),
        side,
    )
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
