//! The question, and its answer.

use yew::prelude::*;

use crate::coach::lab::{Detail, Report};
use crate::reason::logic::parse::SyntaxError;
use crate::ui::lab::{Lab, LabInput, Tab};
use crate::web::widgets::notation::{notation, paragraph};
use crate::web::widgets::{TextField, heading, note, paragraphs};
use crate::words::analysis::proof;
use crate::words::{logic as words, prose};

const UNMENDED: &str = "The notebook’s text has a fault. Mend it or undo it first, under Board.";

pub fn view(lab: &Lab, report: Option<&Report>, on_input: &Callback<LabInput>) -> Vec<Html> {
    if lab.tab == Tab::Sentences && !lab.needs_mending() {
        return tell(lab, report, on_input);
    }
    let field = html! {
        <TextField label="Formula: ~ not, & and, | or, =>, <=>" button="Ask"
            text={lab.problem.question.clone()} placeholder={lab.tapped_question().to_string()}
            on_enter={on_input.reform(LabInput::Ask)} on_leave={on_input.reform(LabInput::Write)} />
    };
    let answer = match (lab.question(), report) {
        _ if lab.needs_mending() => note(UNMENDED),
        (Err(fault), _) => pointed(&lab.problem.question, &fault),
        (Ok(_), Some(report)) => conflict(report).unwrap_or_else(|| answer(report)),
        (Ok(_), None) => note("Working it out…"),
    };
    let explanation = report.filter(|_| lab.tab == Tab::Board).and_then(explanation);
    vec![field, html! { <div class="status" role="status">{ answer }{ explanation }</div> }]
}

fn tell(lab: &Lab, report: Option<&Report>, on_input: &Callback<LabInput>) -> Vec<Html> {
    let field = html! {
        <TextField label="Your sentence: ~ not, & and, | or, =>, <=>" button="Tell" placeholder="such as OK1,2 | P2,2"
            text="" edition={lab.board().told.len()}
            on_enter={on_input.reform(LabInput::Tell)} on_leave={Callback::noop()} />
    };
    let refusal = lab.untold.as_ref().map(|(text, fault)| pointed(text, fault));
    vec![
        field,
        html! { <div class="status" role="status">{ refusal }{ report.and_then(conflict) }</div> },
    ]
}

/// The message, under the text with its fault marked.
pub fn pointed(text: &str, fault: &SyntaxError) -> Html {
    let [before, wrong, after] = fault.excerpt(text);
    html! {
        <>
            <p class="excerpt">{ before }<mark>{ wrong }</mark>{ after }</p>
            <p class="refusal">{ prose::sentence(format!("at character {}, {fault}", fault.at.start + 1)) }</p>
        </>
    }
}

fn conflict(report: &Report) -> Option<Html> {
    let conflict = report.odds.as_ref().err()?;
    Some(paragraph("refusal", words::conflict(&report.inquiry.board, conflict)))
}

fn answer(report: &Report) -> Html {
    if let Some(Err(limit)) = report.finding {
        return paragraph("refusal", prose::sentence(limit.to_string()));
    }
    let Some((question, finding)) = report.answer() else { return Html::default() };
    let entailment = finding.entailment.to_string();
    html! {
        <>
            <p class="answer">
                { notation(question) }{ " is " }<strong class={&entailment}>{ &entailment }</strong>{ ". " }
            </p>
            { paragraph("note", words::verdict(&report.inquiry.board, question, finding)) }
        </>
    }
}

/// The selected room's odds, in a player's words.
fn explanation(report: &Report) -> Option<Html> {
    let Some(Ok(Detail::Explanation(explanation))) = &report.detail else { return None };
    let text = proof::explanation(report.inquiry.board.survey.rules, explanation);
    Some(html! { <>{ heading("The selected room") }{ paragraphs(&text) }</> })
}
