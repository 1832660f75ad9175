//! Small boards: the models of some symbols, and the caves that show a question to be unknown.

use yew::prelude::*;

use super::ask::pointed;
use super::notation::{notation, paragraph};
use crate::coach::lab::Report;
use crate::reason::logic::{Board, Entailment, Formula, Model, Models, Symbol};
use crate::ui::lab::{Lab, LabInput};
use crate::web::widgets::{TextField, group, note};
use crate::words::logic::{self as words, Drawing};

/// Of each kind. The terminal lists them all.
const MOST_DRAWN: usize = 64;

pub fn symbols_field(lab: &Lab, on_input: &Callback<LabInput>) -> Html {
    let suggested: Vec<String> = lab.suggested_symbols().iter().map(Symbol::to_string).collect();
    html! {
        <>
            <TextField label="Symbols" button="List" text={lab.exercise.symbols.clone()}
                placeholder={suggested.join(" ")} on_enter={on_input.reform(LabInput::Symbols)} />
            if let Err(fault) = lab.symbols() {
                <div role="alert">{ pointed(&lab.exercise.symbols, &fault) }</div>
            }
        </>
    }
}

pub fn view(board: &Board, models: &Models, question: Option<&Formula>) -> Html {
    let section = |title: &'static str, agrees: bool| {
        let rows: Vec<&Model> = models.rows.iter().filter(|model| model.agrees == agrees).collect();
        let drawn = rows.iter().take(MOST_DRAWN).map(|row| model(board, models, row, question));
        html! {
            if !rows.is_empty() {
                <section class={classes!("models", agrees.then_some("agreeing"))} aria-label={title}>
                    <h3>{ title }</h3>
                    { group("boards", drawn.collect()) }
                    if rows.len() > MOST_DRAWN {
                        { note(&format!("These are the first {MOST_DRAWN} of {}.", rows.len())) }
                    }
                </section>
            }
        }
    };
    html! {
        <>
            { paragraph("", words::models_summary(models, question)) }
            { section("Agree with the KB", true) }
            { section("Ruled out by the KB", false) }
        </>
    }
}

fn model(board: &Board, models: &Models, model: &Model, question: Option<&Formula>) -> Html {
    let decided = Symbol::rooms(board.grid(), models.symbols.iter().copied());
    let valued = models.symbols.iter().zip(&model.values);
    let present = valued.filter(|(_, value)| **value).map(|(symbol, _)| *symbol).collect();
    let holds = question.and_then(|question| models.value(model, question));
    let caption = holds.map(|holds| format!("query {holds}")).unwrap_or_default();
    let drawing = Drawing::model(board, decided, present);
    small_board(&drawing, words::model(models, model), holds == Some(true), caption.into())
}

pub fn caves_for_and_against(report: &Report) -> Html {
    let board = &report.inquiry.board;
    let Some(Entailment::Unknown { true_in, false_in }) =
        report.answer().map(|(_, found)| found.entailment)
    else {
        return Html::default();
    };
    let example = |(cave, holds)| {
        let contents = words::cave(board, cave);
        let caption = html! { <><strong>{ if holds { "True" } else { "False" } }</strong>{ " with " }{ notation(&contents) }</> };
        small_board(&Drawing::cave(board, cave), format!("A cave with {contents}"), holds, caption)
    };
    html! {
        <>
            <p>{ "There is no proof either way, since both these caves fit every clue." }</p>
            { group("boards pair", [(true_in, true), (false_in, false)].map(example).into()) }
        </>
    }
}

pub fn small_board(drawing: &Drawing, name: String, holds: bool, caption: Html) -> Html {
    // The drawing is made of rooms and letters alone: nothing that was typed is in it.
    let svg = Html::from_html_unchecked(drawing.svg().into());
    html! {
        <figure class={classes!(holds.then_some("holds"))}>
            <div role="img" aria-label={name.clone()} title={name}>{ svg }</div>
            <figcaption>{ caption }</figcaption>
        </figure>
    }
}
