//! The logic lab: a board of clues, a question, and the book's ways of answering it.

mod ask;
mod board;
mod exports;
mod models;
mod proof;
mod sentences;
mod working;

use exports::Exports;
use sentences::Sentences;
use yew::prelude::*;

use crate::coach::lab::{Detail, Report};
use crate::coach::{Answer, Query};
use crate::ui::input::Input;
use crate::ui::lab::{Lab, LabInput, Tab};
use crate::web::browser::focus;
use crate::web::hooks::{Analysis, use_analysis};
use crate::web::map;
use crate::web::widgets::{Button, Panel, WayBack, failure, group, note};
use crate::words::prose;

#[derive(Properties, PartialEq)]
pub struct LabProps {
    pub lab: Lab,
    pub way_back: WayBack,
    pub on_input: Callback<Input>,
}

#[component]
pub fn LabScreen(LabProps { lab, way_back, on_input }: &LabProps) -> Html {
    // The same callback each time, or pointing at one sentence would redraw them all.
    let on_input = &*use_memo((), |()| on_input.reform(Input::Lab));
    let analysis = use_analysis(lab.inquiry().map(|inquiry| Query::Lab(inquiry.into())));
    use_effect_with(lab.tab, |_| focus::scroll_to_top(".lab .panel-body"));
    let report = match analysis.answer() {
        Some(Answer::Lab(report)) => Some(&**report),
        _ => None,
    };
    let reading = report.and_then(|report| lab.reading(report));
    let mut parts = ask::view(lab, report, on_input);
    if let Analysis::Failed(cause, on_retry) = &analysis {
        parts.push(failure("There is no answer", cause, on_retry));
    }
    if lab.tab == Tab::Board {
        parts.push(board::settings(lab, on_input));
    }
    parts.push(contents(lab, report, on_input));
    let (on_step, controls) = match reading {
        Some(reading) => {
            (Some(proof::on_step(reading, on_input)), proof::controls(reading, on_input))
        }
        None if matches!(lab.tab, Tab::Board | Tab::Sentences) => {
            (None, board::clue_buttons(lab, on_input))
        }
        None => (None, Html::default()),
    };
    let refusal = html! {
        if let Some(error) = &lab.error {
            <p class="refusal" role="alert">{ error }</p>
        }
    };
    html! {
        <Panel
            title="Logic lab" class="staged lab"
            map={map::view(lab.scene(report), on_input.reform(|(room, _)| LabInput::Select(room)))}
            body={[vec![tabs(lab.tab, on_input)], parts].concat()}
            controls={vec![refusal, controls]}
            way_back={way_back.clone()}
            {on_step}
        />
    }
}

fn tabs(shown: Tab, on_input: &Callback<LabInput>) -> Html {
    let button = |tab: Tab| {
        Button::new(tab.name()).pressed(tab == shown).sends(on_input, LabInput::Show(tab))
    };
    group("lab-tabs", Tab::ALL.map(button).into())
}

fn contents(lab: &Lab, report: Option<&Report>, on_input: &Callback<LabInput>) -> Html {
    let findings = report.map(|report| findings(lab, report, on_input)).unwrap_or_default();
    let question = lab.typed_question().ok().flatten();
    let parts = match lab.tab {
        Tab::Board => board::notebook(lab, on_input),
        _ if lab.needs_mending() => Vec::new(),
        Tab::Sentences => vec![html! {
            <Sentences board={lab.board().clone()} {question} opened={lab.opened} {on_input} />
        }],
        Tab::Models => vec![models::symbols_field(lab, on_input), findings],
        Tab::Proof | Tab::Working => vec![findings],
        Tab::Export => vec![html! {
            <Exports key={lab.address()} board={lab.board().clone()} {question} link={lab.shared_address()}
                odds={report.and_then(|report| report.odds.clone().ok().flatten())} />
        }],
    };
    group("lab-contents", parts)
}

/// What the worker found for this tab. It is drawn on the board that it was found for.
fn findings(lab: &Lab, report: &Report, on_input: &Callback<LabInput>) -> Html {
    let (board, question) = (&report.inquiry.board, report.inquiry.question.as_ref());
    match (lab.tab, &report.detail) {
        (_, Some(Err(limit))) => note(&prose::sentence(format!("that cannot be shown: {limit}"))),
        (Tab::Models, Some(Ok(Detail::Models(found)))) => models::view(board, found, question),
        (Tab::Working, Some(Ok(Detail::Working(found)))) => working::view(board, found, on_input),
        (Tab::Proof, _) => match (lab.reading(report), report.theorem()) {
            (Some(reading), Some(theorem)) => proof::view(reading, &theorem),
            _ => models::caves_for_and_against(report),
        },
        _ => Html::default(),
    }
}
