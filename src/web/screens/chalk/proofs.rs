//! The replay of a solved cave: each deduction, as it could have been proved at the time.

use std::rc::Rc;

use yew::prelude::*;

use super::annotations;
use crate::chalk::{ChalkGame, Effort, Sketch};
use crate::ui::chalk::{Annotated, Focus};
use crate::ui::shell::Shell;
use crate::web::hooks::use_model;
use crate::web::widgets::{Button, Panel, WayBack, note, row, status};
use crate::words::chalk as story;
use crate::world::Notes;

#[derive(Clone)]
struct Solved(Rc<ChalkGame>);

impl PartialEq for Solved {
    fn eq(&self, other: &Self) -> bool {
        self.0.code() == other.0.code() && self.0.moves() == other.0.moves()
    }
}

#[derive(Properties, PartialEq)]
struct ProofsProps {
    game: Solved,
    way_back: WayBack,
}

pub fn view(shell: &Shell, way_back: WayBack) -> Html {
    let Some(session) = shell.midend.chalk() else { return Html::default() };
    html! { <Proofs game={Solved(session.game.clone().into())} {way_back} /> }
}

#[component]
fn Proofs(ProofsProps { game, way_back }: &ProofsProps) -> Html {
    let last = game.0.deductions().len() - 1;
    let step = move |at: &mut usize, by: isize| *at = at.saturating_add_signed(by).min(last);
    let (at, on_step) = use_model(|| 0, step);
    let at = at.min(last);
    let proved = use_memo(game.clone(), |game| game.0.proofs());
    let (before, explanation) = &proved[at];
    let knowledge = before.knowledge();
    let focus = Focus::on_proof(explanation, &knowledge);
    let manner = match game.0.deductions()[at].effort {
        Effort::Clean => "",
        Effort::Helped => ", made with help",
        Effort::Slipped => ", made after a slip",
    };
    let idea = story::idea::described(explanation.idea).name;
    let mut body = vec![
        html! { <p class="lead">{ format!("{} of {}: {idea}{manner}", at + 1, last + 1) }</p> },
        status(&story::proof::explanation(explanation, &knowledge).into()),
    ];
    body.extend(focus.clues.iter().map(|&clue| note(&story::readings::quoted(clue, &knowledge))));
    if focus.cites_law {
        body.extend(story::law::all(&knowledge).iter().map(|law| note(law)));
    }
    let controls = vec![row(vec![
        Button::new("Previous").enabled(at > 0).sends(&on_step, -1),
        Button::new("Next").primary().enabled(at < last).sends(&on_step, 1),
    ])];
    let map = annotations::map(
        Annotated::of(
            before,
            &Notes::default(),
            &Sketch::default(),
            knowledge.explorers - explanation.suspects,
            &focus,
        ),
        Callback::noop(),
    );
    html! { <Panel title="The proofs" {map} {body} {controls} way_back={way_back.clone()} {on_step} /> }
}
