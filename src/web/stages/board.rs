//! The analysis board: fill in what was sensed, and get exact odds and proofs.

use super::Parts;
use crate::cave::Room;
use crate::coach::board::Board;
use crate::coach::{why, worlds};
use crate::rules::Rules;
use crate::web::app::App;
use crate::web::notebook::{self, Sheet, Touch};
use crate::web::widgets::{group, note, row, status};

/// What a room can be set to: unvisited, or whether it had a breeze and a stench.
const CLUES: [(&str, Option<(bool, bool)>); 5] = [
    ("?\nunvisited", None),
    ("E\nnothing", Some((false, false))),
    ("B\nbreeze", Some((true, false))),
    ("S\nstench", Some((false, true))),
    ("B S\nboth", Some((true, true))),
];

pub struct Analysis {
    board: Board,
    selected: Room,
}

impl Analysis {
    /// It opens on the book's worked example, at the room that the book asks about.
    pub fn new() -> Self {
        Self {
            board: Board::read(worlds::WORKED_EXAMPLE).expect("the example is a board"),
            selected: Room::at(2, 1),
        }
    }

    fn clue(&self, room: Room) -> Option<(bool, bool)> {
        let survey = &self.board.survey;
        survey
            .visited
            .contains(room)
            .then(|| (survey.breezy.contains(room), survey.smelly.contains(room)))
    }
}

fn resize(app: &mut App, width: Option<usize>, height: Option<usize>) {
    let old = app.analysis.board.survey.grid();
    let rules = match Rules::textbook(
        width.unwrap_or(old.width().into()),
        height.unwrap_or(old.height().into()),
    ) {
        Ok(rules) => rules,
        Err(error) => return app.tell(format!("No such board: {error}.")),
    };
    let mut board = Board { pit_chance: app.analysis.board.pit_chance, ..Board::blank(rules) };
    for room in old.rooms().iter() {
        if let Some(kept) = board.survey.grid().same_xy(old, room) {
            board.set(kept, app.analysis.clue(room));
        }
    }
    app.feedback.clear();
    *app.analysis = Analysis { board, selected: rules.usual_start() };
}

fn set_chance(app: &mut App, percent: usize) {
    if percent > 100 {
        return app.tell("A chance is from 0 to 100%.".into());
    }
    app.feedback.clear();
    app.analysis.board.pit_chance = percent as f64 / 100.0;
}

pub fn view(app: &App) -> Parts {
    let (ui, analysis) = (app.ui(), &*app.analysis);
    let Analysis { board, selected } = *analysis;
    let (rules, grid) = (board.survey.rules, board.survey.grid());
    let mut sheet = Sheet::blank(board.survey);
    sheet.selected = Some(selected);
    let verdict = match board.odds() {
        Ok(odds) => {
            let why = why::room(&board.survey, &odds, selected);
            (sheet.lit, sheet.odds) = (why.rooms, Some(odds));
            why.text
        }
        Err(conflict) => {
            sheet.aimed = conflict.rooms;
            conflict.text
        }
    };
    let body = vec![
        status(format!("{}\n{verdict}", app.feedback).trim()),
        row(vec![
            ui.number("Columns", Rules::TEXTBOOK_SIDES, grid.width().into(), |app, width| {
                resize(app, Some(width), None)
            }),
            ui.number("Rows", Rules::TEXTBOOK_SIDES, grid.height().into(), |app, height| {
                resize(app, None, Some(height))
            }),
            ui.number(
                "Pit chance %",
                0..=100,
                (board.pit_chance * 100.0).round() as usize,
                set_chance,
            ),
        ]),
        row(vec![
            ui.button("", "Clear", move |app| {
                app.analysis.board.survey = Board::blank(rules).survey
            }),
            ui.button("", "The book’s example", |app| *app.analysis = Analysis::new()),
        ]),
        note("A figure with no sign beside it is the chance of death."),
    ];
    let clue = |(label, clue): (&str, Option<(bool, bool)>)| {
        ui.toggle(label, clue == analysis.clue(selected), move |app| {
            app.analysis.board.set(selected, clue)
        })
    };
    let prompt = note(&format!("Tap any room. What was sensed in {}?", rules.room_name(selected)));
    let on_touch = ui.callback(|app, (room, _): (Room, Touch)| app.analysis.selected = room);
    (
        notebook::view(sheet, on_touch),
        body,
        vec![prompt, group("row marks", CLUES.map(clue).into())],
    )
}
