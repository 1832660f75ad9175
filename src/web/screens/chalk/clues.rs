//! The clues that have been read: any that are cited, then the newest, and the spent ones last.

use yew::prelude::*;

use super::annotations::COLOURS;
use crate::play::ChalkSession;
use crate::ui::chalk::Focus;
use crate::ui::input::Input;
use crate::words::chalk::clue;
use crate::world::Mark;

pub fn view(session: &ChalkSession, focus: &Focus, on_input: &Callback<Input>) -> Html {
    let (knowledge, marked) = (session.game.knowledge(), session.notes.rooms_marked(Mark::Pit));
    let is_spent = |at: usize| knowledge.is_spent(knowledge.clues[at].clue, marked);
    let mut order: Vec<usize> = (0..knowledge.clues.len()).rev().collect();
    order.sort_by_cached_key(|&at| (!focus.cited.contains(&at), is_spent(at)));
    let line = |at: usize| {
        let outlined = focus.clues.iter().position(|&clue| clue == at);
        let colour = outlined.map(|place| COLOURS[place % COLOURS.len()]);
        html! {
            <li key={at}>
                <button type="button" class={is_spent(at).then_some("spent")}
                    aria-pressed={outlined.is_some().to_string()}
                    onclick={on_input.reform(move |_| Input::TouchClue(at))}>
                    <b class={colour}>{ at + 1 }</b>{ " " }
                    <span>{ clue::text(knowledge.clues[at].clue, knowledge.rules()) }</span>
                    if is_spent(at) {
                        <i>{ " Spent." }</i>
                    }
                </button>
            </li>
        }
    };
    // A new key scrolls the list back to its top, where the new or cited clues are.
    let key = format!("{} {:?}", order.len(), focus.cited);
    let list = html! {
        <ul {key} class="clues" aria-label="Clues">{ for order.into_iter().map(line) }</ul>
    };
    Html::from_iter([list])
}
