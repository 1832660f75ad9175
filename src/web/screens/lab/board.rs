//! Setting the board up: its clues, its size and its prior.

use yew::prelude::*;

use crate::reason::infer::Prior;
use crate::reason::logic::{Clue, Kind, PRESETS};
use crate::ui::lab::{Lab, LabInput};
use crate::web::browser::files::FileKind;
use crate::web::widgets::{
    Button, TextField, file_button, group, note, number, row, select, sides, text_box,
};
use crate::words::logic as words;

const NOTEBOOK: &str =
    "As a notebook: ? unvisited, E nothing, B breeze, S stench, * both, P or W known";

pub fn settings(lab: &Lab, on_input: &Callback<LabInput>) -> Html {
    let board = lab.board();
    let is_counted = board.prior.pit_count().is_some();
    let mut sizes =
        sides(board.grid(), on_input.reform(LabInput::Width), on_input.reform(LabInput::Height));
    sizes.push(prior(lab, on_input));
    let rows = vec![
        row(vec![presets(lab, on_input)]),
        row(sizes),
        row(vec![
            Button::new("Wumpus").pressed(board.has_wumpus).sends(on_input, LabInput::ToggleWumpus),
            Button::new("Count pits")
                .pressed(is_counted)
                .sends(on_input, LabInput::CountPits(!is_counted)),
            Button::new("Clear").sends(on_input, LabInput::Clear),
            Button::new("Undo").enabled(lab.can_undo()).sends(on_input, LabInput::Undo),
        ]),
    ];
    group("lab-contents choices", rows)
}

pub fn notebook(lab: &Lab, on_input: &Callback<LabInput>) -> Vec<Html> {
    vec![
        note("On the map, a figure with no sign beside it is the chance of death."),
        text_box(NOTEBOOK, lab.notebook(), on_input.reform(LabInput::Edit)),
        row(vec![file_button("Open a notebook", FileKind::World, on_input.reform(LabInput::Open))]),
        words::arrow(lab.board()).map(|arrow| note(&arrow)).unwrap_or_default(),
    ]
}

fn presets(lab: &Lab, on_input: &Callback<LabInput>) -> Html {
    let shown = PRESETS.iter().position(|preset| preset.problem() == lab.problem);
    let mut titles = Vec::from(PRESETS.map(|preset| preset.title.to_string()));
    titles.extend(shown.is_none().then(|| "Choose one…".into()));
    let on_input = on_input.clone();
    let on_choose = move |chosen: usize| {
        if let Some(&preset) = PRESETS.get(chosen) {
            on_input.emit(LabInput::Preset(preset));
        }
    };
    select("The book’s figures", titles, shown.unwrap_or(PRESETS.len()), on_choose.into())
}

fn prior(lab: &Lab, on_input: &Callback<LabInput>) -> Html {
    match lab.board().prior {
        Prior::Chance(chance) => html! {
            <TextField label="Pit chance" text={words::percentage(chance)} on_enter={on_input.reform(LabInput::PitChance)} />
        },
        Prior::Exactly(pits) => {
            let most = lab.board().grid().rooms().len() - 1;
            number("Pits", 0..=most, pits, on_input.reform(LabInput::PitCount))
        }
    }
}

pub fn clue_buttons(lab: &Lab, on_input: &Callback<LabInput>) -> Html {
    let board = lab.board();
    let button = |letters: &'static str, meaning: &'static str, clue: Option<Clue>| {
        let is_set = clue == board.clue(lab.selected) && !"PW".contains(board.letter(lab.selected));
        Button::new(letters).detail(meaning).pressed(is_set).sends(on_input, LabInput::Set(clue))
    };
    let mut buttons = vec![
        button("?", "unvisited", None),
        button("E", "nothing", Some(Clue { breeze: false, stench: false })),
        button("B", "breeze", Some(Clue { breeze: true, stench: false })),
    ];
    if board.has_wumpus {
        buttons.push(button("S", "stench", Some(Clue { breeze: false, stench: true })));
        buttons.push(button("B S", "both", Some(Clue { breeze: true, stench: true })));
    }
    let mark = |hazard: Kind, meaning: &'static str| {
        let button = Button::new(hazard.letters()).detail(meaning);
        button
            .pressed(board.is_marked(hazard, lab.selected))
            .sends(on_input, LabInput::Mark(hazard))
    };
    buttons.push(mark(Kind::Pit, "pit"));
    buttons.extend(board.has_wumpus.then(|| mark(Kind::Wumpus, "wumpus")));
    let room = board.survey.rules.room_name(lab.selected);
    html! {
        <>{ note(&format!("Tap any room. What is known of {room}?")) }{ group("row marks clue-buttons", buttons) }</>
    }
}
