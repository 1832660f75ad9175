//! Choosing what to play.

use yew::prelude::*;

use super::Dialog;
use crate::coach::worlds;
use crate::deal::Grade;
use crate::game::Game;
use crate::play::Mode;
use crate::rules::{Family, Rules};
use crate::text::Command;
use crate::text::prose::capitalised;
use crate::web::app::App;
use crate::web::stages::editor;
use crate::web::widgets::{group, heading, note, row, status};

const PRESETS: [(&str, Rules); 3] =
    [("Grotto", Rules::GROTTO), ("Warren", Rules::WARREN), ("Abyss", Rules::ABYSS)];
const FAIRNESS: [&str; 4] = [
    "Any cave: it may force a gamble",
    "No-guess, calm: quiet rooms lead to the gold",
    "No-guess, hunt: find and shoot the wumpus",
    "No-guess, count: you must count the pits",
];

/// The settings of a deeper cave.
#[derive(Clone, Copy, PartialEq)]
pub struct Custom {
    width: usize,
    height: usize,
    pits: usize,
    grade: Option<Grade>,
}

impl Custom {
    /// Those of the cave being played, if it is a deeper one.
    pub fn like(mode: Mode) -> Self {
        let grade = if let Mode::NoGuess(_, grade) = mode { Some(grade) } else { None };
        let deeper =
            mode.rules().filter(|rules| mode != Mode::CLASSIC && rules.family() == Family::Classic);
        Self::of(deeper.unwrap_or(Rules::GROTTO), grade)
    }

    fn of(rules: Rules, grade: Option<Grade>) -> Self {
        let (grid, pits) = rules.grid().zip(rules.pits()).expect("a deeper cave is a classic one");
        Self { width: grid.width().into(), height: grid.height().into(), pits, grade }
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
    let preset = |(name, rules): (&str, Rules)| {
        let preset = Custom::of(rules, custom.grade);
        ui.toggle(&format!("{name}\n{rules}"), custom == preset, move |app| {
            change(app, |custom| *custom = preset)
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
            ui.number("Columns", Rules::CLASSIC_SIDES, custom.width, |app, width| {
                change(app, |custom| custom.width = width)
            }),
            ui.number("Rows", Rules::CLASSIC_SIDES, custom.height, |app, height| {
                change(app, |custom| custom.height = height)
            }),
            ui.number(
                "Pits",
                0..=custom.width.saturating_mul(custom.height),
                custom.pits,
                |app, pits| change(app, |custom| custom.pits = pits),
            ),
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
