//! A resolution refutation, whole or a step at a time.

use yew::prelude::*;

use crate::reason::logic::{Formula, ProofStep};
use crate::ui::lab::{LabInput, ProofReading};
use crate::web::browser::focus;
use crate::web::widgets::notation::{notation, paragraph};
use crate::web::widgets::{Button, row};
use crate::words::logic as words;

pub fn view(reading: ProofReading, theorem: &Formula) -> Html {
    let (current, parents) = (reading.current(), reading.parents());
    let line = |(place, step): (usize, &ProofStep)| {
        let is_parent = parents.is_some_and(|parents| parents.contains(&place));
        html! {
            <li class={classes!("line", is_parent.then_some("parent"), step.parents().is_none().then_some("premise"))}
                aria-current={(current == Some(place)).then_some("step")}>
                <b>{ place + 1 }</b>{ " " }
                <span>{ notation(&step.clause) }</span>{ " " }
                <small>{ words::origin(step) }</small>
            </li>
        }
    };
    html! {
        <>
            { paragraph("", words::proof_plan(theorem)) }
            <ol class="numbered" aria-label="Proof">{ for reading.shown().iter().enumerate().map(line) }</ol>
            <InSight shown={reading.is_stepped().then_some(reading.shown().len())} />
        </>
    }
}

#[derive(Properties, PartialEq)]
struct InSightProps {
    shown: Option<usize>,
}

/// Scrolls to the newest step each time that one is made.
#[component]
fn InSight(props: &InSightProps) -> Html {
    use_effect_with(props.shown, |shown| {
        if shown.is_some() {
            focus::bring_into_sight(".numbered > :last-child");
        }
    });
    Html::default()
}

pub fn on_step(reading: ProofReading, on_input: &Callback<LabInput>) -> Callback<isize> {
    let (back, forward) = (reading.stepped(-1), reading.stepped(1));
    on_input
        .reform(move |by: isize| LabInput::Resolutions(Some(if by < 0 { back } else { forward })))
}

pub fn controls(reading: ProofReading, on_input: &Callback<LabInput>) -> Html {
    let on_step = on_step(reading, on_input);
    let forward = Button::new(if reading.is_stepped() { "Next" } else { "Step through" });
    html! {
        <>
            <p class="note" aria-live="polite">{ notation(reading.caption()) }</p>
            { row(vec![
                Button::new("Back").enabled(reading.can_step(-1)).sends(&on_step, -1),
                forward.primary().enabled(reading.can_step(1)).sends(&on_step, 1),
                Button::new("Whole proof").enabled(reading.is_stepped()).sends(on_input, LabInput::Resolutions(None)),
            ]) }
        </>
    }
}
