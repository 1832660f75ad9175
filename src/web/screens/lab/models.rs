//! Small boards: the models of some symbols, and the caves that show a question to be unknown.

use itertools::Itertools;
use yew::prelude::*;

use super::ask::pointed;
use crate::coach::lab::Report;
use crate::reason::logic::{
    Board, Entailment, Finding, Formula, Kind, Literal, Model, Models, Symbol,
};
use crate::ui::lab::{Lab, LabInput};
use crate::web::widgets::notation::{notation, paragraph};
use crate::web::widgets::{Button, TextField, group, note, row};
use crate::words::logic::{self as words, Drawing};

/// Of each kind. The terminal lists them all.
const MOST_DRAWN: usize = 64;

pub fn symbols_field(lab: &Lab, on_input: &Callback<LabInput>) -> Html {
    let suggested: Vec<String> = lab.suggested_symbols().iter().map(Symbol::to_string).collect();
    let lairs = lab.symbols().into_iter().flatten().filter(|one| one.kind() == Some(Kind::Wumpus));
    let has_two_lairs = lairs.count() > 1;
    let one_wumpus =
        Button::new("Only worlds with one wumpus at most").pressed(lab.problem.one_wumpus);
    html! {
        <>
            <TextField label="Symbols" button="List" text={lab.problem.symbols.clone()}
                placeholder={suggested.join(" ")} on_enter={on_input.reform(LabInput::Symbols)} />
            if has_two_lairs {
                { row(vec![one_wumpus.sends(on_input, LabInput::ToggleOneWumpus)]) }
            }
            if let Err(fault) = lab.symbols() {
                <div role="alert">{ pointed(&lab.problem.symbols, &fault) }</div>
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
    let holds = question.and_then(|question| models.value(model, question));
    let literals = models.literals(model);
    // These cannot be drawn.
    let undrawn = literals.iter().filter(|one| matches!(one.symbol.kind(), None | Some(Kind::Ok)));
    let verdict = holds.map(|holds| format!("query {holds}"));
    let caption = notation(undrawn.map(Literal::to_string).chain(verdict).join(", "));
    small_board(
        &Drawing::of_literals(board, &literals),
        words::model(models, model),
        holds == Some(true),
        caption,
    )
}

pub fn caves_for_and_against(report: &Report) -> Html {
    let board = &report.inquiry.board;
    let Some((question, Finding { entailment: Entailment::Unknown { true_in, false_in }, .. })) =
        report.answer()
    else {
        return Html::default();
    };
    let is_drawn = words::is_about_the_cave(board, question);
    let example = |(cave, holds)| {
        let contents = words::example(board, question, cave);
        let caption = html! { <><strong>{ if holds { "True" } else { "False" } }</strong>{ " with " }{ notation(&contents) }</> };
        let drawing =
            if is_drawn { Drawing::cave(board, cave) } else { Drawing::of_literals(board, &[]) };
        small_board(&drawing, format!("A cave with {contents}"), holds, caption)
    };
    let both = if is_drawn { "caves fit every clue" } else { "models fit every sentence" };
    html! {
        <>
            <p>{ format!("There is no proof either way, since both these {both}.") }</p>
            { group("boards pair", [(true_in, true), (false_in, false)].map(example).into()) }
        </>
    }
}

pub fn small_board(drawing: &Drawing, name: String, holds: bool, caption: Html) -> Html {
    // The drawing is made of rooms and letters alone: nothing that was typed is in it.
    let svg = Html::from_html_unchecked(drawing.svg().into());
    html! {
        <figure class={classes!(holds.then_some("holds"))}>
            if !drawing.is_empty() {
                <div role="img" aria-label={name.clone()} title={name}>{ svg }</div>
            }
            <figcaption>{ caption }</figcaption>
        </figure>
    }
}
