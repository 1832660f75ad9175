//! Choosing what to play.

use yew::prelude::*;

use super::Dialog;
use crate::coach::worlds;
use crate::deal::Grade;
use crate::game::Game;
use crate::play::Mode;
use crate::rules::Rules;
use crate::text::Command;
use crate::text::prose::capitalised;
use crate::web::app::App;
use crate::web::stages::editor;
use crate::web::widgets::{group, heading, note, row, status};

/// Each preset's name, side and pits.
const PRESETS: [(&str, usize, usize); 3] = [("Grotto", 6, 4), ("Warren", 9, 7), ("Abyss", 12, 12)];
const FAIRNESS: [&str; 4] = [
    "Any cave: it may force a gamble",
    "No-guess, calm: quiet rooms lead to the gold",
    "No-guess, hunt: find and shoot the wumpus",
    "No-guess, count: you must count the pits",
];

/// The settings of a deeper cave.
#[derive(Clone, Copy)]
pub struct Custom {
    width: usize,
    height: usize,
    pits: usize,
    grade: Option<Grade>,
}

impl Custom {
    /// Those of the cave being played, if it is a deeper one.
    pub fn like(mode: Mode) -> Self {
        let deeper = mode
            .rules()
            .filter(|_| mode != Mode::CLASSIC)
            .and_then(|rules| rules.grid().zip(rules.pits()));
        let (width, height, pits) = deeper
            .map_or((6, 6, 4), |(grid, pits)| (grid.width().into(), grid.height().into(), pits));
        Self {
            width,
            height,
            pits,
            grade: if let Mode::NoGuess(_, grade) = mode { Some(grade) } else { None },
        }
    }

    fn play(self, app: &mut App) {
        let rules =
            Rules::classic(self.width, self.height, self.pits).map_err(|error| error.to_string());
        let mode = rules.map(|rules| {
            self.grade.map_or(Mode::Dealt(rules), |grade| Mode::NoGuess(rules, grade))
        });
        match mode.and_then(|mode| app.desk.choose(mode).map_err(|error| error.to_string())) {
            Ok(()) => app.return_to_game(),
            Err(cause) => app.tell(format!("{}.", capitalised(&cause))),
        }
    }
}

fn change(app: &mut App, change: impl FnOnce(&mut Custom)) {
    if let Some(Dialog::Caves(custom)) = &mut app.dialog {
        change(custom);
    }
}

pub fn view(app: &App, custom: Custom) -> Vec<Html> {
    let ui = app.ui();
    let preset = |(name, side, pits): (&str, usize, usize)| {
        let chosen = (custom.width, custom.height, custom.pits) == (side, side, pits);
        ui.toggle(&format!("{name}\n{side}×{side}, {pits} pits"), chosen, move |app| {
            change(app, |custom| (custom.width, custom.height, custom.pits) = (side, side, pits));
        })
    };
    let world = |(at, title): (usize, &str)| {
        ui.button("", title, move |app| app.practise(Game::new(worlds::layout(at)), None))
    };
    vec![
        note("Each kind keeps its own game and record, so switching gives nothing up."),
        group(
            "list",
            vec![
                ui.command("", "Classic\nThe wrapping 5×5 cave", Command::Play(Rules::CLASSIC)),
                ui.command(
                    "",
                    "Daily cave\nOne for everyone today, and no guess needed",
                    Command::Daily,
                ),
                ui.command(
                    "",
                    "Yob’s original\nTwenty rooms, bats and crooked arrows",
                    Command::Play(Rules::YOB),
                ),
                ui.command(
                    "",
                    "Textbook\nRussell and Norvig’s walled 4×4 world",
                    Command::Play(Rules::TEXTBOOK),
                ),
            ],
        ),
        heading("Deeper and fairer caves"),
        row(PRESETS.map(preset).into()),
        row(vec![
            ui.number("Columns", 4..=16, custom.width, |app, width| {
                change(app, |custom| custom.width = width)
            }),
            ui.number("Rows", 4..=16, custom.height, |app, height| {
                change(app, |custom| custom.height = height)
            }),
            ui.number("Pits", 0..=253, custom.pits, |app, pits| {
                change(app, |custom| custom.pits = pits)
            }),
        ]),
        ui.select(
            "Fairness",
            FAIRNESS.map(String::from).into(),
            custom.grade.map_or(0, |grade| grade as usize + 1),
            |app, chosen| {
                change(app, |custom| {
                    custom.grade = chosen.checked_sub(1).map(|grade| Grade::ALL[grade])
                });
            },
        ),
        ui.button("primary", "Go down", |app| {
            if let Some(Dialog::Caves(custom)) = app.dialog {
                custom.play(app);
            }
        }),
        status(&app.feedback),
        heading("Course worlds"),
        row(worlds::titles()
            .enumerate()
            .map(world)
            .chain([ui.file("Open a file", editor::open_file)])
            .collect()),
        note("You can also drop a world file on the page, or paste one."),
    ]
}
