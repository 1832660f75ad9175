//! The buttons under the input, which offer only what makes sense just now.

use yew::prelude::*;

use super::app::App;
use super::notebook;
use super::widgets::{group, note, row, status};
use crate::cave::{Direction, Room};
use crate::coach::why;
use crate::rules::{ArrowPath, Rules};
use crate::text::prose::{capitalised, count};
use crate::text::{Command, Mark, Screen, Target, Thing, Way};

/// What a tap on a room does.
#[derive(Clone, PartialEq)]
pub enum Tool {
    Walk,
    Notes(Option<Room>),
    Aim(Direction),
    /// Asking before a climb without the gold, which one stray tap must not make.
    Leaving,
    /// The rooms chosen so far for a crooked arrow.
    Path(Vec<Room>),
}

pub fn view(app: &App) -> Html {
    let ui = app.ui();
    let rows = match &app.tool {
        _ if app.desk.is_confirming() => {
            vec![row(vec![
                ui.command("", "No, play on", Command::No),
                ui.command("", "Yes, give up", Command::Yes),
            ])]
        }
        Tool::Leaving => vec![
            status("Leave without the gold?"),
            row(vec![ui.command("", "Yes, climb out", Command::Climb), put_away(app, "Stay")]),
        ],
        Tool::Notes(room) => notes(app, *room),
        Tool::Aim(direction) => aim(app, *direction),
        Tool::Path(rooms) => path(app, rooms),
        Tool::Walk if app.desk.session().is_over() => vec![row(vec![
            ui.command("primary", "New cave", Command::New),
            ui.command("", "Review", Command::Open(Screen::Review)),
            ui.command("", "Retry", Command::Retry),
            ui.command("", if app.copied { "Copied" } else { "Share" }, Command::Share),
        ])],
        Tool::Walk => vec![walking(app)],
    };
    group("controls", rows)
}

fn walking(app: &App) -> Html {
    let (ui, view) = (app.ui(), app.desk.session().view());
    let rules = view.rules();
    let on_grid = rules.grid().is_some();
    let aiming = if on_grid { Tool::Aim(view.facing()) } else { Tool::Path(Vec::new()) };
    let bow = if on_grid {
        "Shoot".into()
    } else {
        format!("Shoot\n{}", count(view.arrows().into(), "arrow"))
    };
    let mut buttons = vec![
        ui.button_if(view.arrows() > 0, &bow, move |app| app.tool = aiming.clone()),
        ui.button("", "Notes", |app| {
            app.tool = Tool::Notes(None);
            notebook::focus();
        }),
        ui.command("", "Hint", Command::Hint),
    ];
    let is_deep = rules.map().rooms().len() > Rules::CLASSIC.map().rooms().len();
    buttons.extend(match (view.has_gold(), view.at() == view.start()) {
        _ if !on_grid => None,
        _ if view.senses().glitter => {
            Some(ui.command("primary", "Take gold", Command::Take(Thing::Gold)))
        }
        (true, true) => Some(ui.command("primary", "Climb out", Command::Climb)),
        (true, false) => Some(ui.command("primary", "Go home", Command::Home)),
        _ if is_deep && !view.survey().plainly_safe().is_empty() => {
            Some(ui.command("", "Explore", Command::Explore))
        }
        (false, true) => Some(ui.button("quiet", "Climb out", |app| app.tool = Tool::Leaving)),
        (false, false) => Some(ui.command("quiet", "Go home", Command::Home)),
    });
    row(buttons)
}

fn put_away(app: &App, label: &str) -> Html {
    app.ui().button("quiet", label, |app| app.tool = Tool::Walk)
}

fn aim(app: &App, aim: Direction) -> Vec<Html> {
    let ui = app.ui();
    let direction = |direction: Direction| {
        ui.toggle(&capitalised(&direction.to_string()), direction == aim, move |app| {
            app.tool = Tool::Aim(direction)
        })
    };
    let shoot = ui.command("primary", &format!("Shoot {aim}"), Command::Shoot(Way::Compass(aim)));
    let face = ui.command("", &format!("Face {aim}"), Command::Face(Way::Compass(aim)));
    // Cancel lies where Shoot was, so that a double tap wastes no arrow.
    vec![row(Direction::ALL.map(direction).into()), row(vec![put_away(app, "Cancel"), face, shoot])]
}

fn path(app: &App, rooms: &[Room]) -> Vec<Html> {
    let view = app.desk.session().view();
    let rules = view.rules();
    let from = std::iter::once(view.at()).chain(rooms.iter().copied());
    let gap = from.zip(rooms).find(|&(from, &to)| !rules.map().neighbours(from).contains(to));
    let path = ArrowPath::new(rooms);
    let check = match (path, gap) {
        _ if rooms.is_empty() => "Tap up to five rooms for the arrow to fly through.".into(),
        (Err(refusal), _) => refusal.to_string(),
        (_, Some((from, to))) => format!(
            "No tunnel joins {} to {}: the arrow would fly at random.",
            from.number(),
            to.number()
        ),
        _ if rooms.contains(&view.at()) => "That path runs through your own room.".into(),
        _ => "The path is clear. Tap its last room to take that back.".into(),
    };
    let fire = path
        .ok()
        .map(Command::Fire)
        .map(|fire| app.ui().command("primary", &capitalised(&fire.spelled(rules)), fire));
    vec![status(&check), row([put_away(app, "Cancel")].into_iter().chain(fire).collect())]
}

fn notes(app: &App, room: Option<Room>) -> Vec<Html> {
    let Some(room) = room else {
        return vec![row(vec![note("Tap a room to mark it."), put_away(app, "Done")])];
    };
    let (ui, session) = (app.ui(), app.desk.session());
    let rules = session.view().rules();
    let written = session.notes.on(room);
    let toggle = |mark: Mark| {
        let label = match mark {
            Mark::Breeze => "B\nbreeze".into(),
            Mark::Stench => "S\nstench".into(),
            Mark::Empty => "E\nneither".into(),
            guess => capitalised(guess.name()),
        };
        ui.toggle(&label, written.contains(&mark), move |app| app.desk.toggle_mark(room, mark))
    };
    let marks = Mark::ALL.into_iter().filter(|&mark| mark != Mark::Bats || rules.grid().is_none());
    let ask = (!session.is_over())
        .then(|| ui.command("", "Is it safe?", Command::Why(Target::Room(room))));
    let odds = (app.desk.settings().odds && !session.is_over())
        .then(|| why::chances(rules, &session.odds(), room));
    let name = rules.room_name(room);
    let name = match odds {
        Some(odds) => format!("{name}: {odds}"),
        None if !session.is_over()
            && session.fears(room)
            && session.view().frontier().contains(room) =>
        {
            format!("Unmark {name} to enter it")
        }
        None => format!("Marking {name}"),
    };
    vec![
        group("row marks", marks.map(toggle).collect()),
        row([note(&name)].into_iter().chain(ask).chain([put_away(app, "Done")]).collect()),
    ]
}
