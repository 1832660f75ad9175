//! The goals, with a nudge towards the next.

use yew::prelude::*;

use crate::classroom::workshop::{GOALS, Goal, Setting};
use crate::ui::workshop::Workshop;
use crate::web::widgets::{heading, note};
use crate::words::prose::points;

pub fn view(workshop: &Workshop) -> Html {
    let reached = workshop.goals_reached();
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
            { heading("Goals") }
            <ol class="goals">{ for GOALS.iter().enumerate().map(goal) }</ol>
            if workshop.setting() != Setting::default() {
                { note("The goals are set in the 1,000 classic caves of seed 0.") }
            } else if reached == GOALS.len() {
                { note("All five. What is left to gain is in the mistakes below.") }
            }
        </>
    }
}
