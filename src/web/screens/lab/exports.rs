//! Taking the board away: as files for other programs, as a picture, and as a link.

use yew::prelude::*;

use crate::reason::infer::Odds;
use crate::reason::logic::export::{self, Format};
use crate::reason::logic::{Board, Formula, Limit};
use crate::web::browser::{self, files};
use crate::web::widgets::{Button, group, note, row};
use crate::words::logic::Drawing;
use crate::words::prose;

#[derive(Clone, Properties, PartialEq)]
pub struct ExportsProps {
    pub board: Board,
    pub question: Option<Formula>,
    pub odds: Option<Odds>,
    /// What follows the `#`.
    pub link: String,
}

#[component]
pub fn Exports(props: &ExportsProps) -> Html {
    let (refusal, is_copied) = (use_state(|| None::<Limit>), use_state(|| false));
    let (ExportsProps { board, question, .. }, set_refusal) = (props.clone(), refusal.setter());
    let on_file = Callback::from(move |(name, format): (&str, Format)| {
        let text = export::write(format, &board, question.as_ref());
        set_refusal.set(text.map(|text| files::download(name, &text)).err());
    });
    let ExportsProps { board, odds, .. } = props.clone();
    let on_picture = Callback::from(move |()| {
        files::download("board.svg", &Drawing::slide(&board, odds.as_ref()).svg());
    });
    let link = format!("{}#{}", browser::site(), props.link);
    let set_copied = is_copied.setter();
    let on_copied = Callback::from(move |()| set_copied.set(true));
    let on_copy = Callback::from(move |link: String| browser::copy(&link, on_copied.clone()));
    let files = vec![
        Button::new("CNF")
            .detail("a clause to a line")
            .sends(&on_file, ("board-cnf.txt", Format::Cnf)),
        Button::new("DIMACS")
            .detail("for a SAT solver")
            .sends(&on_file, ("board.cnf", Format::Dimacs)),
        Button::new("Prolog")
            .detail("for SWI-Prolog")
            .sends(&on_file, ("board.pl", Format::Prolog)),
        Button::new("SVG").detail("the map, for slides").sends(&on_picture, ()),
    ];
    html! {
        <>
            { group("downloads", files) }
            if let Some(limit) = *refusal {
                <p class="refusal" role="alert">{ prose::sentence(limit.to_string()) }</p>
            }
            if props.question.is_some() {
                { note("CNF and DIMACS end with the question’s negation: unsatisfiable means entailed.") }
            }
            { row(vec![Button::new(if *is_copied { "Copied" } else { "Copy the link" }).sends(&on_copy, link.clone())]) }
            <p class="excerpt link">{ link }</p>
        </>
    }
}
