//! The goals, with a nudge towards the next.

use yew::prelude::*;

use crate::classroom::workshop::{Goal, Ladder};
use crate::ui::workshop::Workshop;
use crate::web::widgets::{heading, note};
use crate::words::prose::points;

pub fn view(workshop: &Workshop) -> Html {
    let (reached, ladder) = (workshop.goals_reached(), workshop.setting().ladder());
    let world = if ladder == Ladder::Classic { "classic" } else { "textbook" };
    let goal = |(at, goal): (usize, &Goal)| {
        let score =
            if at < reached { "reached".into() } else { format!("beat {}", points(goal.to_beat)) };
        html! {
            <li class={classes!((at < reached).then_some("reached"))} aria-current={(at == reached).then_some("step")}>
                <p>{ goal.title }{ " " }<small>{ score }</small></p>
                if at == reached {
                    <p class="nudge">{ goal.nudge }</p>
                }
            </li>
        }
    };
    html! {
        <>
            { heading(&format!("Goals in {world} caves")) }
            <ol class="goals">{ for ladder.goals().iter().enumerate().map(goal) }</ol>
            if !workshop.setting().counts_for_goals() {
                { note(&format!("These are set in the 1,000 {world} caves of seed 0.")) }
            } else if reached == ladder.goals().len() {
                { note("All reached. What is left to gain is in the mistakes below.") }
            }
        </>
    }
}
