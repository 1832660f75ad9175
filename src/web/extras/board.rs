//! The analysis board: fill in what was sensed, and get exact odds and proofs.

use yew::prelude::*;

use crate::coach::board::{Clue, Verdict};
use crate::coach::{Answer, Query};
use crate::rules::Rules;
use crate::story::{Spotlight, proof};
use crate::text::Passage;
use crate::ui::board::{BoardForm, BoardInput};
use crate::ui::extras::ScreenRequest;
use crate::ui::route::Page;
use crate::ui::scene::Scene;
use crate::web::hooks::{Analysis, use_analysis, use_model};
use crate::web::map;
use crate::web::widgets::{Button, Panel, failure, group, note, number, row, status};

#[derive(Properties, PartialEq)]
pub struct BoardProps {
    pub shown: bool,
    pub on_request: Callback<ScreenRequest>,
}

#[component]
pub fn BoardScreen(props: &BoardProps) -> Html {
    let (form, on_input) = use_model(BoardForm::default, BoardForm::update);
    let analysis =
        use_analysis(props.shown.then(|| Query::Board(form.board.into(), form.selected)));
    if !props.shown {
        return Html::default();
    }
    let rules = form.board.survey.rules;
    let mut scene = Scene::of_survey(&form.board.survey);
    scene.overlays.selected = Some(form.selected);
    let verdict = match analysis.answer() {
        Some(Answer::Board(Verdict::Possible { odds, explanation })) => {
            scene.overlays.spotlight = Spotlight::on_proof(rules, explanation);
            scene.overlays.odds = Some(odds.clone());
            proof::explanation(rules, explanation)
        }
        Some(Answer::Board(Verdict::Impossible(conflict))) => {
            scene.overlays.aimed = conflict.0;
            proof::conflict(rules, *conflict).into()
        }
        _ if matches!(analysis, Analysis::Pending) => "Working out the odds…".into(),
        _ => Passage::default(),
    };
    let error = form.error.clone().unwrap_or_default();
    let mut body = vec![status(&Passage::join(vec![error.into(), verdict], "\n"))];
    if let Analysis::Failed(cause, on_retry) = &analysis {
        body.push(failure("There are no odds", cause, on_retry));
    }
    html! {
        <Panel
            title="Analysis board"
            map={map::view(scene, on_input.reform(|(room, _)| BoardInput::Select(room)))}
            body={vec![body.into_iter().collect(), settings(&form, &on_input)]}
            controls={clue_buttons(&form, &on_input)}
            on_leave={props.on_request.reform(|()| ScreenRequest::Show(Page::Game))}
        />
    }
}

fn settings(form: &BoardForm, on_input: &Callback<BoardInput>) -> Html {
    let grid = form.board.survey.grid();
    let percent = (form.board.pit_chance * 100.0).round() as usize;
    let parts = [
        row(vec![
            number(
                "Columns",
                Rules::TEXTBOOK_SIDES,
                grid.width().into(),
                on_input.reform(BoardInput::Width),
            ),
            number(
                "Rows",
                Rules::TEXTBOOK_SIDES,
                grid.height().into(),
                on_input.reform(BoardInput::Height),
            ),
            number("Pit chance %", 0..=100, percent, on_input.reform(BoardInput::PitPercent)),
        ]),
        row(vec![
            Button::new("Clear").sends(on_input, BoardInput::Clear),
            Button::new("The book’s example").sends(on_input, BoardInput::Example),
        ]),
        note("A figure with no sign beside it is the chance of death."),
    ];
    parts.into_iter().collect()
}

fn clue_buttons(form: &BoardForm, on_input: &Callback<BoardInput>) -> Vec<Html> {
    let button = |letters: &'static str, meaning: &'static str, clue: Option<Clue>| {
        let is_set = clue == form.board.clue(form.selected);
        Button::new(letters).detail(meaning).pressed(is_set).sends(on_input, BoardInput::Set(clue))
    };
    let buttons = vec![
        button("?", "unvisited", None),
        button("E", "nothing", Some(Clue { breeze: false, stench: false })),
        button("B", "breeze", Some(Clue { breeze: true, stench: false })),
        button("S", "stench", Some(Clue { breeze: false, stench: true })),
        button("B S", "both", Some(Clue { breeze: true, stench: true })),
    ];
    let room = form.board.survey.rules.room_name(form.selected);
    vec![note(&format!("Tap any room. What was sensed in {room}?")), group("row marks", buttons)]
}
