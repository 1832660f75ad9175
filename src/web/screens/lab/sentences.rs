//! The knowledge base, numbered. Each sentence lights its rooms, and opens into CNF.

use yew::prelude::*;

use crate::reason::logic::{Basis, Board, Formula, KnowledgeBase, Sentence, Symbol};
use crate::ui::lab::LabInput;
use crate::web::browser::focus;
use crate::web::widgets::notation::notation;
use crate::web::widgets::note;
use crate::words::logic as words;
use crate::world::RoomSet;

#[derive(Properties, PartialEq)]
pub struct SentencesProps {
    pub board: Board,
    pub question: Option<Formula>,
    pub opened: Option<usize>,
    pub on_input: Callback<LabInput>,
}

#[component]
pub fn Sentences(props: &SentencesProps) -> Html {
    use_effect_with(props.opened, |_| focus::bring_into_sight("li:has(> .cnf)"));
    use_effect_with(props.board.told.len(), |_| focus::recover());
    let asked = props.question.as_ref().map(Formula::symbols).unwrap_or_default();
    let base = KnowledgeBase::of(&props.board, &asked);
    if base.sentences.is_empty() {
        return note(
            "The knowledge base is empty. Tell it a sentence, or say what was sensed in a room.",
        );
    }
    // What was told stands first, near its field, though it is numbered after what the board says.
    let list = |label: &'static str, is_told: bool| {
        let mut sentences: Vec<(usize, &Sentence)> = base.sentences.iter().enumerate().collect();
        sentences.retain(|(_, known)| matches!(known.basis, Basis::Told(_)) == is_told);
        let items = sentences.iter().map(|&(place, known)| item(props, place, known));
        html! {
            if !sentences.is_empty() {
                <ol class={classes!("numbered", is_told.then_some("told"))} aria-label={label}>{ for items }</ol>
            }
        }
    };
    html! {
        <>
            { list("Told", true) }
            { list("Knowledge base", false) }
            { note("Point at a sentence to see its rooms. Open it to see it turned into CNF.") }
        </>
    }
}

fn item(props: &SentencesProps, place: usize, sentence: &Sentence) -> Html {
    let rooms = Symbol::rooms(props.board.grid(), sentence.statement.symbols());
    let (on_input, is_open) = (&props.on_input, props.opened == Some(place));
    let step = |step: words::CnfStep| html! { <p><small>{ step.name }</small>{ notation(step.result) }</p> };
    html! {
        <li>
            <button type="button" class="line" aria-expanded={is_open.to_string()}
                onclick={on_input.reform(move |_| LabInput::OpenSentence(place))}
                onmouseenter={on_input.reform(move |_| LabInput::Point(rooms))}
                onfocus={on_input.reform(move |_| LabInput::Point(rooms))}
                onmouseleave={on_input.reform(|_| LabInput::Point(RoomSet::EMPTY))}
                onblur={on_input.reform(|_| LabInput::Point(RoomSet::EMPTY))}
            >
                <b>{ words::label(place) }</b>{ " " }
                <span>{ notation(&sentence.statement) }</span>{ " " }
                <small>{ words::basis(sentence.basis) }</small>
            </button>
            if let Basis::Told(told) = sentence.basis {
                <button type="button" class="take-back" aria-label={format!("Take back {}", words::label(place))}
                    onclick={on_input.reform(move |_| LabInput::TakeBack(told))}>{ "Take back" }</button>
            }
            if is_open {
                <div class="cnf">{ for words::cnf_steps(&sentence.statement).into_iter().map(step) }</div>
            }
        </li>
    }
}
