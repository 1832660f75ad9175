//! The game itself: the notebook beside the story.

use yew::prelude::*;

use super::app::App;
use super::command_line::CommandLine;
use super::controls::{self, Tool};
use super::notebook::{self, Sheet, Touch};
use super::story::Story;
use crate::cave::{Direction, Room, RoomSet};
use crate::rules::ArrowPath;
use crate::text::Command;

/// The map, and what stands beside it.
pub fn view(app: &App) -> (Html, Html) {
    let session = app.desk.session();
    let mut sheet = Sheet::of(&session.game, session.is_over(), app.desk.settings());
    (sheet.notes, sheet.lit) = (session.notes.clone(), session.lit);
    sheet.odds = (app.desk.settings().odds && !session.is_over()).then(|| session.odds());
    match &app.tool {
        Tool::Walk | Tool::Leaving => {}
        Tool::Notes(room) => sheet.selected = *room,
        Tool::Aim(direction) => sheet.aimed = line_of_fire(app, *direction),
        Tool::Path(rooms) => sheet.aim_through(rooms),
    }
    let side = html! {
        <>
            <Story entries={app.desk.entries().to_vec()} />
            <CommandLine history={app.desk.history().to_vec()} suggestion={suggestion(app)} on_line={app.ui().callback(App::type_line)} />
            { controls::view(app) }
        </>
    };
    (notebook::view(sheet, app.ui().callback(touch)), side)
}

fn line_of_fire(app: &App, direction: Direction) -> RoomSet {
    let view = app.desk.session().view();
    view.rules().grid().map_or(RoomSet::EMPTY, |grid| grid.arrow_line(view.at(), direction))
}

fn suggestion(app: &App) -> String {
    let view = app.desk.session().view();
    match view.rules().grid() {
        _ if app.desk.is_confirming() => "yes or no".into(),
        _ if app.desk.is_thinking() => "thinking…".into(),
        _ if view.outcome().is_some() => "Enter for a new cave".into(),
        _ if view.senses().glitter => "try “take the gold”".into(),
        _ if view.has_gold() && view.at() == view.start() => "try “climb out”".into(),
        _ if view.has_gold() => "try “go home”".into(),
        _ if view.came_from().is_some() => "what now?".into(),
        Some(_) => "“go east”, or tap a room".into(),
        None => "type or tap a room".into(),
    }
}

fn touch(app: &mut App, (room, touch): (Room, Touch)) {
    match (touch, &mut app.tool) {
        (Touch::Mark(mark), _) => app.desk.toggle_mark(room, mark),
        (Touch::Inspect, _) | (Touch::Choose, Tool::Notes(_)) => app.tool = Tool::Notes(Some(room)),
        (Touch::Choose, Tool::Path(rooms)) if rooms.last() == Some(&room) => drop(rooms.pop()),
        (Touch::Choose, Tool::Path(rooms)) => {
            rooms.extend((rooms.len() < ArrowPath::LONGEST).then_some(room))
        }
        (Touch::Choose, Tool::Aim(_)) => {
            let aim = Direction::ALL
                .into_iter()
                .find(|&direction| line_of_fire(app, direction).contains(room));
            app.tool = aim.map_or(app.tool.clone(), Tool::Aim);
        }
        (Touch::Choose, Tool::Walk | Tool::Leaving) => match walk(app, room) {
            Some(command) => app.tap(command),
            None => app.tool = Tool::Notes(Some(room)),
        },
    }
}

/// The command that a tap on `room` gives. A room out of reach, or marked deadly, gives none.
fn walk(app: &App, room: Room) -> Option<Command> {
    let session = app.desk.session();
    let view = session.view();
    if session.is_over() || session.fears(room) {
        return None;
    }
    match view.step_to(room) {
        Some(step) => Some(step.into()),
        None if room == view.at() => Some(Command::Look),
        None if view.rules().grid().is_none() => None,
        None if view.visited().contains(room) => Some(Command::GoTo(room)),
        None => view.frontier().contains(room).then_some(Command::Enter(room)),
    }
}
