//! The logic lab: a board of clues, a question, and the book's ways of answering it.

mod ask;
mod board;
mod exports;
mod models;
mod notation;
mod proof;
mod sentences;
mod working;

use exports::Exports;
use sentences::Sentences;
use yew::prelude::*;

use super::address::{use_address, use_keeping};
use super::file_drop::FileDrop;
use super::origins::way_back;
use crate::coach::lab::{Detail, Report};
use crate::coach::{Answer, Query};
use crate::formats::message::Packed;
use crate::text::prose;
use crate::ui::extras::ScreenRequest;
use crate::ui::lab::{self, Lab, LabInput, Tab};
use crate::ui::route::Page;
use crate::web::browser::{focus, storage};
use crate::web::hooks::{Analysis, use_analysis, use_model};
use crate::web::map;
use crate::web::widgets::{Button, Panel, failure, group, note};

const KEPT_AS: &str = "board";
const UNMENDED: &str = "The notebook’s text has a fault. Mend it or undo it first, under Board.";

#[derive(Properties, PartialEq)]
pub struct LabProps {
    /// `None` while another screen is shown.
    pub address: Option<String>,
    /// The screen that it was opened from.
    pub origin: Page,
    pub on_request: Callback<ScreenRequest>,
    pub on_import: Callback<Result<String, String>>,
}

#[component]
pub fn LabScreen(LabProps { address, origin, on_request, on_import }: &LabProps) -> Html {
    let (lab, on_input) = use_model(|| Lab::at(storage::kept_in_tab(KEPT_AS)), Lab::update);
    // The same callback each time, or pointing at one sentence would redraw them all.
    let on_input = &*use_memo((), |()| on_input);
    let visit = LabInput::Visit(address.clone().unwrap_or_default());
    let on_visit = on_input.reform(move |()| visit.clone());
    use_address(address.clone().map(Page::Board), Page::Board(lab.address()), on_visit, on_request);
    use_keeping(KEPT_AS, lab.address());
    let analysis = use_analysis(address.as_ref().map(|_| Query::Lab(Packed::new(&lab.inquiry()))));
    use_effect_with(lab.tab, |_| focus::scroll_to_top(".lab .panel-body"));
    if address.is_none() {
        return Html::default();
    }
    let report = match analysis.answer() {
        Some(Answer::Lab(report)) => report.open(),
        _ => None,
    };
    let report = report.as_ref();
    let reading = report.and_then(|report| lab.reading(report));
    let mut parts = ask::view(&lab, report, on_input);
    if let Analysis::Failed(cause, on_retry) = &analysis {
        parts.push(failure("There is no answer", cause, on_retry));
    }
    if lab.tab == Tab::Board {
        parts.push(board::settings(&lab, on_input));
    }
    parts.push(contents(&lab, report, on_input));
    let (on_step, controls) = match reading {
        Some(reading) => {
            (Some(proof::on_step(reading, on_input)), proof::controls(reading, on_input))
        }
        None if matches!(lab.tab, Tab::Board | Tab::Sentences) => {
            (None, board::clue_buttons(&lab, on_input))
        }
        None => (None, Html::default()),
    };
    let refusal = html! {
        if let Some(error) = &lab.error {
            <p class="refusal" role="alert">{ error }</p>
        }
    };
    let leave = ScreenRequest::Show(origin.clone());
    html! {
        <>
            <Panel
                title="Logic lab" class="staged lab"
                map={map::view(lab.scene(report), on_input.reform(|(room, _)| LabInput::Select(room)))}
                body={[vec![tabs(lab.tab, on_input)], parts].concat()}
                controls={vec![refusal, controls]}
                leave_label={way_back(origin)}
                on_leave={on_request.reform(move |()| leave.clone())}
                {on_step}
            />
            <FileDrop on_text={on_brought(on_input, on_request)} on_export={on_import} takes_any_text=true />
        </>
    }
}

/// A whole world is played, as it would be anywhere else. Any other text is the lab's to read.
fn on_brought(
    on_input: &Callback<LabInput>,
    on_request: &Callback<ScreenRequest>,
) -> Callback<Result<String, String>> {
    let (on_input, on_request) = (on_input.clone(), on_request.clone());
    Callback::from(move |file: Result<String, String>| {
        if file.as_deref().is_ok_and(lab::is_world) {
            on_request.emit(ScreenRequest::open_world(file));
        } else {
            on_input.emit(LabInput::Open(file));
        }
    })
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
        Tab::Sentences => vec![html! {
            <Sentences board={*lab.board()} {question} opened={lab.opened} {on_input} />
        }],
        Tab::Models => vec![models::symbols_field(lab, on_input), findings],
        Tab::Proof | Tab::Working => vec![findings],
        Tab::Export if lab.needs_mending() => vec![note(UNMENDED)],
        Tab::Export => vec![html! {
            <Exports key={lab.address()} board={*lab.board()} {question} link={lab.shared_address()}
                odds={report.and_then(|report| report.odds.clone().ok())} />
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
