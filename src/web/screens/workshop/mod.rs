//! The workshop: write an agent in Python, watch it, and grade it.

mod desk;
mod goals;
mod python;
mod result;
mod scripts;
mod watch;

use yew::prelude::*;

use crate::classroom::workshop::{Caves, Fault};
use crate::ui::input::Input;
use crate::ui::workshop::{Python, Workshop, WorkshopInput};
use crate::web::browser::focus;
use crate::web::widgets::{Button, Panel, WayBack, failure, group, note, number, row, select};
use crate::words::prose;

const SAFETY: &str = "Your code runs only when you ask, in a worker that has had the network, the game’s \
    storage and its offline files taken away. That guards against accidents, not against code that was \
    written to break out or to use up memory: run only what you have read.";

#[derive(Properties, PartialEq)]
pub struct WorkshopProps {
    pub is_shown: bool,
    pub workshop: Workshop,
    pub way_back: WayBack,
    pub on_input: Callback<Input>,
}

#[component]
pub fn WorkshopScreen(props: &WorkshopProps) -> Html {
    let WorkshopProps { workshop, is_shown, way_back, on_input: to_shell } = props;
    let on_input = to_shell.reform(Input::Workshop);
    let (has_been_shown, retries) = (use_mut_ref(|| false), use_state(|| 0_u32));
    *has_been_shown.borrow_mut() |= is_shown;
    let loaded = scripts::use_scripts(*has_been_shown.borrow(), *retries);
    let scripts = loaded.clone().and_then(Result::ok);
    let place = use_node_ref();
    let editor = desk::use_editor(
        scripts.clone(),
        workshop.code(),
        is_shown.then(|| place.clone()),
        &on_input,
    );
    python::use_python(scripts, workshop, &on_input);
    use_effect_with((workshop.work.is_some(), workshop.fault.is_some()), |&(works, has_fault)| {
        if works || has_fault {
            focus::scroll_to_top(".workshop .panel-body");
        }
    });
    if !is_shown {
        return Html::default();
    }

    let on_line =
        Callback::from(move |line| editor.iter().for_each(|editor| editor.show_line(line)));
    let mut findings = vec![progress(workshop)];
    if loaded == Some(Err(())) {
        let cause = "you are offline, or this copy of the game was built without it";
        let on_retry = Callback::from(move |()| retries.set(*retries + 1));
        findings = vec![failure("The workshop could not be fetched", cause, &on_retry)];
    } else if workshop.python == Python::Failed {
        let on_retry = on_input.reform(|()| WorkshopInput::Python(Python::Absent));
        findings.push(failure(
            "Python could not be started",
            "it needs a connection the first time, and any update that is on offer",
            &on_retry,
        ));
    }
    findings.extend(
        workshop.fault.as_ref().map(|fault| fault_notice(fault, &on_line, Some(&on_input))),
    );

    let (mut body, mut controls, mut on_step) = (Vec::new(), Vec::new(), None);
    if let Some(watching) = &workshop.watching {
        let fault = watch::fault_now(watching).map(|fault| fault_notice(fault, &on_line, None));
        findings.extend(fault);
        findings.push(watch::view(watching));
        controls.push(watch::transport(watching, &on_input));
        let step = watching.step;
        on_step =
            Some(on_input.reform(move |by| WorkshopInput::GoTo(step.saturating_add_signed(by))));
    } else {
        findings.push(result::headline(workshop));
        body.push(goals::view(workshop));
        body.push(choices(workshop, &on_input));
        body.extend(
            workshop
                .grade
                .as_ref()
                .map(|grade| result::details(grade, workshop, &on_input, to_shell)),
        );
        body.push(note(SAFETY));
    }
    body.insert(
        0,
        html! { <section class="findings" aria-label="Result">{ for findings }</section> },
    );
    controls.push(buttons(workshop, &on_input));
    html! {
        <Panel
            title="Workshop"
            class={if workshop.watching.is_some() { "workshop watching" } else { "workshop" }}
            map={desk::view(workshop, &place, &on_input)}
            {body}
            {controls}
            {on_step}
            way_back={way_back.clone()}
        />
    }
}

/// What is being waited for, if anything.
fn progress(workshop: &Workshop) -> Html {
    let (words, share) = match (&workshop.python, &workshop.work) {
        (Python::Absent, _) => ("Fetching the editor…".into(), None),
        (Python::Fetching(download), _) => {
            let megabytes = prose::tenths(download.megabytes);
            (format!("Fetching Python: {megabytes} MB, once."), Some(download.share))
        }
        // The next job's worker is started ahead of it.
        (Python::Starting, None) if workshop.worker > 0 => return Html::default(),
        (Python::Starting, _) => ("Starting Python…".into(), None),
        (Python::Ready, Some(work)) if work.job.cave.is_none() => {
            let games = work.job.setting.games();
            (format!("Playing {games} games…"), Some(work.games_played as f64 / games as f64))
        }
        (Python::Ready, Some(_)) => ("Playing…".into(), None),
        (Python::Ready | Python::Failed, _) => return Html::default(),
    };
    let thousandths = share.map(|share| ((1000.0 * share) as u32).to_string());
    // Yew would set `value` as a property, which cannot be taken away again.
    let bar = match thousandths {
        Some(value) => html! { <progress key="known" max="1000" {value} /> },
        None => html! { <progress key="unknown" /> },
    };
    html! { <label class="waiting"><span role="status">{ words }</span>{ for [bar] }</label> }
}

/// With `on_input`, it offers to watch the cave in which the fault arose.
fn fault_notice(
    fault: &Fault,
    on_line: &Callback<u32>,
    on_input: Option<&Callback<WorkshopInput>>,
) -> Html {
    let to_line = fault.line.map(|line| Button::new(format!("Line {line}")).sends(on_line, line));
    let to_cave = fault.cave.clone().zip(on_input).map(|(cave, on_input)| {
        Button::new("Watch that cave").sends(on_input, WorkshopInput::WatchCave(cave, 0))
    });
    html! {
        <div class="fault" role="alert">
            <p>{ prose::capitalised(&fault.message) }</p>
            // A watched game shows both by itself.
            if on_input.is_some() {
                { for fault.turn.map(|turn| note(&format!("That was on turn {turn} of its game."))) }
                if !fault.printed.trim().is_empty() {
                    <pre role="group" aria-label="Printed on that turn" tabindex="0">{ fault.printed.trim_end() }</pre>
                }
            }
            { row(to_line.into_iter().chain(to_cave).collect()) }
        </div>
    }
}

fn choices(workshop: &Workshop, on_input: &Callback<WorkshopInput>) -> Html {
    let setting = workshop.setting();
    let offered = match setting.caves {
        Caves::Uci => vec![(Caves::Uci, "Textbook, scored as at UCI")],
        _ => vec![
            (Caves::Classic, "1,000 classic caves"),
            (Caves::EveryClassic, "Every classic cave"),
            (Caves::Textbook, "1,000 textbook caves"),
        ],
    };
    let names = offered.iter().map(|&(_, name)| name.into()).collect();
    let chosen = offered.iter().position(|&(caves, _)| caves == setting.caves).unwrap_or(0);
    let on_caves = on_input.reform(move |chosen: usize| WorkshopInput::Caves(offered[chosen].0));
    let on_seed = on_input.reform(|seed: usize| WorkshopInput::Seed(seed as u32));
    group(
        "row sample",
        vec![
            select("Caves", names, chosen, on_caves),
            number("Seed", 0..=999_999, setting.seed as usize, on_seed),
        ],
    )
}

fn buttons(workshop: &Workshop, on_input: &Callback<WorkshopInput>) -> Html {
    let is_idle = workshop.work.is_none() && workshop.python != Python::Failed;
    let last = match workshop.watching {
        Some(_) if workshop.work.is_none() => {
            Button::new("Next cave").sends(on_input, WorkshopInput::WatchNextCave)
        }
        _ => Button::new("Stop")
            .enabled(workshop.work.is_some())
            .sends(on_input, WorkshopInput::Stop),
    };
    row(vec![
        Button::new("Grade").primary().enabled(is_idle).sends(on_input, WorkshopInput::Grade),
        Button::new("Watch").enabled(is_idle).sends(on_input, WorkshopInput::Watch),
        last,
    ])
}
