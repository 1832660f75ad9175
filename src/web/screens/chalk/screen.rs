//! A chalk cave in play: the map, the clues and the story.

use yew::prelude::*;

use super::controls::Controls;
use super::{annotations, card, clues, explorers, laws};
use crate::chalk::{FLAMES, Law};
use crate::play::ChalkSession;
use crate::ui::input::Input;
use crate::ui::prompt;
use crate::ui::route::Page;
use crate::ui::shell::Shell;
use crate::web::map::Glyph;
use crate::web::screens::header::supply;
use crate::web::widgets::{CommandLine, Story, failure, group, screen};
use crate::words::chalk::result;
use crate::words::prose::count;
use crate::world::Mark;

const FLAME: &str = "M12 2q1 5 4.5 8.5T19 16a7 6.5 0 0 1-14 0q0-3 3-6 0 3 2 4-1-7 2-12z";

pub fn view(shell: &Shell, on_input: &Callback<Input>) -> Html {
    if let Some((destination, cause)) = shell.undealt.clone() {
        let on_retry = on_input.reform(move |()| Input::Show(Page::Chalk(destination.clone())));
        return html! { <main class="waiting">{ failure("No cave was dealt", cause, &on_retry) }</main> };
    }
    let Some(session) = shell.midend.chalk().filter(|_| !shell.midend.is_dealing_chalk()) else {
        return html! { <main class="waiting"><p role="status" class="dealing">{ "Chalking the walls…" }</p></main> };
    };
    let is_imagining = shell.focus.imagined.is_some();
    let has_card = session.is_over() && !is_imagining && session.venture.lesson().is_none();
    let board = if has_card {
        card::view(session, &shell.summary)
    } else {
        clues::view(session, &shell.focus, on_input)
    };
    let map = annotations::map(
        shell.chalk_map(session),
        on_input.reform(|(room, touch)| Input::Touch(room, touch)),
    );
    let map_and_rail = html! {
        <>
            { map }
            <div class="rail">
                { strip(session) }
                if !has_card {
                    { laws::view(shell, session, on_input) }
                    if session.game.knowledge().laws.has(Law::Liar) {
                        { explorers::line_up(shell, session, on_input) }
                    }
                }
            </div>
        </>
    };
    let side = html! {
        <>
            { board }
            <Story transcript={shell.narrator.transcript().clone()} />
            <CommandLine history={shell.midend.history().to_vec()} suggestion={prompt::suggestion(&shell.midend)} {on_input} />
            { Controls { shell, session, on_input }.view() }
        </>
    };
    let class = if is_imagining {
        "chalk-cave imagining"
    } else if has_card {
        "chalk-cave finished"
    } else {
        "chalk-cave"
    };
    screen(class, map_and_rail, side)
}

/// What is left to find, which cave this is, and how it is going.
fn strip(session: &ChalkSession) -> Html {
    let (view, knowledge) = (session.view(), session.game.knowledge());
    let found = (session.notes.rooms_marked(Mark::Pit) - view.visited()) | knowledge.survey.planks;
    let pits = match found.len() {
        found @ 1.. if !session.is_over() => {
            format!("{found} of {}", count(knowledge.pit_count(), "pit"))
        }
        _ => count(knowledge.pit_count(), "pit"),
    };
    let wumpus = if knowledge.survey.screamed {
        supply(Glyph::DeadWumpus, "shot".into())
    } else {
        match knowledge.lairs(session.trusted()).len() {
            rooms @ ..2 => supply(Glyph::Wumpus, count(rooms, "room")),
            rooms => supply(Glyph::Wumpus, format!("1 in {rooms}")),
        }
    };
    let supplies = vec![supply(Glyph::Pit, pits), wumpus];
    html! {
        <div class="strip">
            { group("supplies", supplies) }
            <p>
                <span>{ result::title(session.venture) }</span>
                if let Some(flames) = session.flames() {
                    { lamp(flames) }
                } else if session.game.slips() > 0 {
                    <span class="slips">{ count(session.game.slips(), "slip") }</span>
                }
            </p>
        </div>
    }
}

fn lamp(flames: usize) -> Html {
    let flame = |at: usize| {
        html! { <svg viewBox="0 0 24 24" class={if at < flames { "burning" } else { "out" }}><path d={FLAME} /></svg> }
    };
    html! { <span class="flames" role="img" aria-label={count(flames, "flame")}>{ for (0..FLAMES).map(flame) }</span> }
}
