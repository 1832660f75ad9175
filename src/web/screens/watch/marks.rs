//! The classroom agent's marks, beside exact inference.

use yew::prelude::*;

use crate::coach::watch::Comparison;
use crate::web::widgets::{group, note};
use crate::words::classroom;
use crate::world::{Room, RoomSet, View};

const PLACE_LEGEND: &str = "It stands in the ringed room, and new marks are lit.";

pub fn view(view: &View, comparison: &Comparison) -> Vec<Html> {
    let mut parts = vec![group(
        "mark-tables",
        vec![
            table("Its marks", view, comparison.changed, &|room| classroom::mark(comparison, room)),
            table("Exact inference", view, RoomSet::EMPTY, &|room| {
                classroom::exact(comparison, room).into()
            }),
        ],
    )];
    parts.extend(classroom::remarks(view.rules(), comparison).iter().map(|remark| note(remark)));
    parts.push(note(&format!("{} {PLACE_LEGEND}", classroom::LEGEND)));
    parts
}

fn table(title: &str, view: &View, changed: RoomSet, letters: &dyn Fn(Room) -> String) -> Html {
    let (rules, grid) = (view.rules(), view.survey().grid());
    let cell = |room: Room| {
        html! {
            <td class={classes!(changed.contains(room).then_some("changed"))}
                aria-current={(room == view.at()).then_some("location")}>{ letters(room) }</td>
        }
    };
    let line = |(cells, row): (Vec<Html>, u8)| {
        let [_, name] = rules.axis_names(Room::at(row, 0));
        html! { <tr><th scope="row">{ name }</th>{ for cells }</tr> }
    };
    let column_name = |column: u8| {
        let [name, _] = rules.axis_names(Room::at(0, column));
        html! { <th scope="col">{ name }</th> }
    };
    html! {
        <table>
            <caption>{ title }</caption>
            <tbody>{ for grid.table(cell).into_iter().zip(0..).map(line) }</tbody>
            <tfoot><tr><td />{ for (0..grid.width()).map(column_name) }</tr></tfoot>
        </table>
    }
}
