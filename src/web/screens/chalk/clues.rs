//! The clues that have been read: any that are cited, then the newest, and the spent ones last.

use yew::prelude::*;

use super::annotations::COLOURS;
use super::explorers;
use crate::play::ChalkSession;
use crate::ui::chalk::Focus;
use crate::ui::input::Input;
use crate::words::chalk::clue;
use crate::world::Mark;

pub fn view(session: &ChalkSession, focus: &Focus, on_input: &Callback<Input>) -> Html {
    let (knowledge, marked) = (session.game.knowledge(), session.notes.rooms_marked(Mark::Pit));
    let is_spent = |at: usize| knowledge.is_spent(knowledge.clues[at], marked, session.trusted());
    let mut order: Vec<usize> = (0..knowledge.clues.len()).rev().collect();
    order.sort_by_cached_key(|&at| (!focus.cited.contains(&at), is_spent(at)));
    let is_in_doubt = knowledge.suspects().len() > 1;
    let line = |at: usize| {
        let outlined = focus.clues.iter().position(|&clue| clue == at);
        let colour = outlined.map(|place| COLOURS[place % COLOURS.len()]);
        let (read, rules) = (knowledge.clues[at], knowledge.rules());
        html! {
            <li key={at}>
                <button type="button" class={is_spent(at).then_some("spent")}
                    aria-pressed={outlined.is_some().to_string()}
                    onclick={on_input.reform(move |_| Input::TouchClue(at))}>
                    <span class="signed">
                        <b class={colour}>{ at + 1 }</b>{ " " }
                        { for read.by.map(explorers::mark) }
                    </span>
                    <span>
                        if read.is_by(knowledge.unmasked) {
                            <i>{ "A lie: " }</i><s>{ clue::text(read.clue, rules) }</s>{ " " }<i>{ "In truth: " }</i>
                        }
                        { clue::text(read.reading(knowledge.unmasked), rules) }
                        if let Some(by) = read.by {
                            { " " }<cite class={classes!(is_in_doubt.then_some("in-doubt"))}>{ by.name() }</cite>
                        }
                    </span>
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
