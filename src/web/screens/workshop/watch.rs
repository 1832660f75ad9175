//! One of the agent's games on the map, with what it printed and marked at each turn.

use yew::prelude::*;

use crate::classroom::workshop::Fault;
use crate::ui::scene::{Figure, Scene, Sprite};
use crate::ui::workshop::{Watching, WorkshopInput};
use crate::web::map;
use crate::web::widgets::{Button, note, row};
use crate::words::prose::{self, signed};
use crate::world::Room;

fn is_at_end(watching: &Watching) -> bool {
    watching.step + 1 == watching.recording.steps.len()
}

pub fn fault_now(watching: &Watching) -> Option<&Fault> {
    watching.recording.fault.as_ref().filter(|_| is_at_end(watching))
}

pub fn view(watching: &Watching) -> Html {
    let recording = &watching.recording;
    let step = &recording.steps[watching.step];
    let game = recording.played.game().expect("the examiner played it").rewound(step.after);
    let truth = (watching.shows_truth || game.view().is_over()).then(|| game.truth());
    // Never centred, so that 0, 0 is at the top left, as it is in the code.
    let mut scene = Scene::of(game.view(), truth, false);
    scene.sprites.extend(
        step.marks.iter().map(|&(room, mark)| Sprite { room, figure: Figure::Marked(mark) }),
    );
    scene.overlays.aimed = step.unfounded;

    let turn = format!("Turn {} of {}", watching.step + 1, recording.steps.len() - 1);
    let words = match (&step.action, game.view().outcome()) {
        (Some(action), _) => format!("{turn}: it chooses “{action}”."),
        (None, Some(outcome)) => {
            format!("The end ({outcome}), with a score of {}.", signed(recording.score.into()))
        }
        (None, None) => "It got no further.".into(),
    };
    let place = |room: Room| format!("({}, {})", room.row(), room.column());
    let unfounded = prose::list(&step.unfounded.iter().map(place).collect::<Vec<_>>(), "and");
    html! {
        <>
            { map::view(scene, Callback::noop()) }
            <div role="status">
                <p>{ words }</p>
                if !step.unfounded.is_empty() {
                    <p class="warning">{ format!("It could not have known what it marked in {unfounded}, ringed in red.") }</p>
                }
            </div>
            { step.complaint.as_deref().map(note) }
            if !step.printed.is_empty() {
                <pre aria-label="Printed" role="group">{ &step.printed }</pre>
            }
        </>
    }
}

pub fn transport(watching: &Watching, on_input: &Callback<WorkshopInput>) -> Html {
    let step = watching.step;
    let goes_on = !is_at_end(watching);
    row(vec![
        Button::new("Back")
            .enabled(step > 0)
            .sends(on_input, WorkshopInput::GoTo(step.saturating_sub(1))),
        Button::new("Step").enabled(goes_on).sends(on_input, WorkshopInput::GoTo(step + 1)),
        Button::new("End").enabled(goes_on).sends(on_input, WorkshopInput::GoTo(usize::MAX)),
        Button::new("Truth")
            .pressed(watching.shows_truth)
            .sends(on_input, WorkshopInput::ToggleTruth),
        Button::new("Close").sends(on_input, WorkshopInput::CloseWatch),
    ])
}
