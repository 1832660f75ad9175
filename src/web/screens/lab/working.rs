//! A probability, worked over the models of the frontier.

use yew::prelude::*;

use super::models::small_board;
use crate::reason::logic::{Board, Case, FrontierModel, Kind, Working};
use crate::ui::lab::LabInput;
use crate::web::widgets::notation::paragraph;
use crate::web::widgets::{group, note};
use crate::words::logic::working::{self as lines, Part};
use crate::words::logic::{Drawing, number};
use crate::world::RoomSet;

pub fn view(board: &Board, working: &Working, on_input: &Callback<LabInput>) -> Html {
    let part = |Part { name, rooms, text }| {
        html! {
            <div onmouseenter={on_input.reform(move |_| LabInput::Point(rooms))}
                onmouseleave={on_input.reform(|_| LabInput::Point(RoomSet::EMPTY))}>
                <dt>{ name }</dt><dd>{ text }</dd>
            </div>
        }
    };
    html! {
        <>
            <dl class="parts">{ for lines::parts(board, working).into_iter().map(part) }</dl>
            { note(&lines::method(board, working)) }
            { for working.cases.iter().map(|found| case(board, working, found)) }
            { paragraph("result", lines::normalisation(working)) }
        </>
    }
}

fn case(board: &Board, working: &Working, case: &Case) -> Html {
    let rooms = working.rooms;
    let model = |model: &FrontierModel| {
        let pits = Kind::Pit.in_each(board.grid(), model.pits | case.pits);
        let drawing = Drawing::model(board, rooms.frontier | rooms.asked, pits);
        let name = lines::model(board, working, model);
        small_board(&drawing, name, case.holds, number(&model.weight).into())
    };
    let mut parts = vec![paragraph("", lines::case(board, working, case))];
    if !rooms.frontier.is_empty() {
        parts.push(group("boards", case.models.iter().map(model).collect()));
    }
    parts.push(paragraph("", lines::sum(working, case)));
    group("case", parts)
}
