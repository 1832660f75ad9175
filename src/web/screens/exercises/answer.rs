//! Where each kind of question is answered.

use itertools::Itertools;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::coach::exercises::{Entailing, Question, Refutation, Weighing};
use crate::reason::logic::{Clause, Literal, Verdict};
use crate::ui::exercises::{ExerciseInput, MOST_CHARACTERS, OpenQuestion};
use crate::web::widgets::notation::{notation, paragraph};
use crate::web::widgets::{Button, FormulaField, group, note, row};
use crate::words::exercises::{self as words, Exhibit};
use crate::words::logic::decimal;
use crate::words::prose::capitalised;

const CONNECTIVES: [&str; 7] = ["¬", " ∧ ", " ∨ ", " ⇒ ", " ⇔ ", "(", ")"];

pub fn view(open: &OpenQuestion, on_input: &Callback<ExerciseInput>) -> Vec<Html> {
    let form = Form { open, on_input };
    let connectives = || CONNECTIVES.map(String::from).into();
    match &*open.question {
        Question::Safety(_) => vec![note("Tap a room to mark it, and again to rub that out.")],
        Question::Rule(_) => {
            vec![form.field("Your sentence (or type ~ & | => <=>)", 1, connectives())]
        }
        Question::Entailing(entailing) => form.models(entailing),
        Question::Conversion(_) => {
            vec![form.field("Your lines (or type ~ & | => <=>)", 5, connectives())]
        }
        Question::Refutation(refutation) => form.clauses(refutation),
        Question::Weighing(weighing) => form.weights(weighing),
    }
}

struct Form<'a> {
    open: &'a OpenQuestion,
    on_input: &'a Callback<ExerciseInput>,
}

impl Form<'_> {
    fn field(&self, label: &'static str, lines: usize, keys: Vec<String>) -> Html {
        let work = &self.open.work;
        html! {
            <FormulaField {label} {lines} {keys} text={work.response.text.clone()} is_locked={work.solved}
                most_characters={MOST_CHARACTERS} on_write={self.on_input.reform(ExerciseInput::Write)}
                on_enter={self.on_input.reform(|()| ExerciseInput::Check)} />
        }
    }

    fn pick(&self, place: usize, class: &'static str, contents: Html) -> Html {
        let is_picked = self.open.work.response.picks.contains(&place);
        html! {
            <button type="button" {class} aria-pressed={is_picked.to_string()}
                onclick={self.on_input.reform(move |_| ExerciseInput::Pick(place))}>{ contents }</button>
        }
    }

    fn models(&self, Entailing { board, models, .. }: &Entailing) -> Vec<Html> {
        let model = |(place, row)| {
            self.pick(place, "model", drawn(place, Exhibit::of_pits(board, &models.literals(row))))
        };
        let verdict = |verdict: Verdict| {
            Button::new(capitalised(&verdict.to_string()))
                .pressed(self.open.work.response.verdict == Some(verdict))
                .sends(self.on_input, ExerciseInput::Verdict(verdict))
        };
        vec![
            group("boards", models.rows.iter().enumerate().map(model).collect()),
            row(Verdict::ALL.map(verdict).into()),
        ]
    }

    fn clauses(&self, refutation: &Refutation) -> Vec<Html> {
        let response = &self.open.work.response;
        let clauses = refutation.clauses(response);
        let line = |(place, clause): (usize, &Clause)| {
            let contents = html! {
                <>
                    <b>{ place + 1 }</b>{ " " }<span>{ notation(clause) }</span>{ " " }
                    <small>{ words::clause_origin(refutation, response, place) }</small>
                </>
            };
            let class = (place < refutation.premises.len()).then_some("premise");
            html! { <li {class}>{ self.pick(place, "line", contents) }</li> }
        };
        let list = html! { <ol class="numbered" aria-label="Clauses">{ for clauses.iter().enumerate().map(line) }</ol> };
        if self.open.work.solved {
            return vec![list];
        }
        let picked = response.picks.iter().filter_map(|&place| clauses.get(place));
        // On a phone they may have scrolled out of sight.
        let chosen = picked
            .clone()
            .collect_array()
            .map(|[one, other]| paragraph("note", format!("Resolving {one} with {other}")));
        let literals = picked.flat_map(Clause::literals).unique().map(Literal::to_string);
        let keys = literals.chain([" ∨ ".into(), "□".into()]).collect();
        vec![
            note("Choose two clauses, and write their resolvent below."),
            list,
            chosen.unwrap_or_default(),
            self.field("Their resolvent", 1, keys),
        ]
    }

    fn weights(&self, Weighing { board, models, pit_chance, .. }: &Weighing) -> Vec<Html> {
        let [pit, clear] = [*pit_chance, 1.0 - pit_chance].map(decimal);
        let work = &self.open.work;
        let model = |(place, row)| {
            let weigh = move |event: InputEvent| {
                ExerciseInput::Weigh(
                    place,
                    event.target_unchecked_into::<HtmlInputElement>().value(),
                )
            };
            html! {
                <label class="model">
                    { drawn(place, Exhibit::of_pits(board, &models.literals(row))) }
                    <input value={work.response.weights.get(&place).cloned().unwrap_or_default()} readonly={work.solved}
                        maxlength={MOST_CHARACTERS.to_string()} autocomplete="off" oninput={self.on_input.reform(weigh)} />
                </label>
            }
        };
        vec![
            note(&format!(
                "Leave out the models that do not fit. A weight may be a product: {pit}*{clear}"
            )),
            group("boards", models.rows.iter().enumerate().map(model).collect()),
            self.field("The probability", 1, Vec::new()),
        ]
    }
}

fn drawn(place: usize, Exhibit { svg, caption }: Exhibit) -> Html {
    html! {
        <>
            <span aria-hidden="true">{ Html::from_html_unchecked(svg.into()) }</span>
            <small>{ format!("{}: {caption}", place + 1) }</small>
        </>
    }
}
