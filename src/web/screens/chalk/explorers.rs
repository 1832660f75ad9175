//! The explorers' marks, and the line-up of a cave in which one of them lies.

use yew::prelude::*;

use crate::chalk::{Explorer, Trust};
use crate::play::ChalkSession;
use crate::ui::input::Input;
use crate::ui::shell::Shell;
use crate::ui::tool::Tool;

/// Each is drawn in a square of 24 units.
pub fn mark(explorer: Explorer) -> Html {
    let d = match explorer {
        Explorer::Bunsen => "M9 2h6v7l7 13H2L9 9z",
        Explorer::Kipper => "M1 12q8-12 16-2l6-5v14l-6-5q-8 10-16-2",
        Explorer::Vesper => "M14 2a10 10 0 1 0 8 14A9 9 0 0 1 14 2",
        Explorer::Gizmo => "M15 1 3 14h7l-2 9L21 9h-8z",
        Explorer::Pumice => "M4 4h16v16H4z",
        Explorer::Mimosa => "M3 20 1 5l7 6 4-9 4 9 7-6-2 15z",
    };
    html! { <svg class="mark" viewBox="0 0 24 24" aria-hidden="true"><path {d} /></svg> }
}

pub fn line_up(shell: &Shell, session: &ChalkSession, on_input: &Callback<Input>) -> Html {
    let knowledge = session.game.knowledge();
    let imagined_liar = shell.focus.imagined.and_then(|cave| cave.liar);
    let chip = |explorer: Explorer| {
        let (class, standing) =
            match (knowledge.unmasked.or(imagined_liar), session.trust.get(&explorer)) {
                (Some(liar), _) if liar == explorer => ("liar", "lies"),
                (Some(_), _) => ("trusted", "honest"),
                (None, Some(Trust::Trusted)) => ("trusted", "trusted"),
                (None, Some(Trust::Suspect)) => ("suspect", "suspect"),
                (None, None) => ("", "in doubt"),
            };
        let is_chosen = shell.tool == Tool::Judge(explorer);
        let tool = if is_chosen { Tool::Walk } else { Tool::Judge(explorer) };
        html! {
            <button type="button" {class} aria-pressed={is_chosen.to_string()} disabled={knowledge.unmasked.is_some()}
                onclick={on_input.reform(move |_| Input::Pick(tool.clone()))}>
                <span>{ mark(explorer) }{ explorer.name() }</span>{ " " }<small>{ standing }</small>
            </button>
        }
    };
    html! { <div class="line-up" role="group" aria-label="Explorers">{ for knowledge.explorers.iter().map(chip) }</div> }
}
