//! The buttons under a chalk cave's input, which offer only what makes sense just now.

use yew::prelude::*;

use crate::cave::{Direction, Pose, Room};
use crate::chalk::LESSONS;
use crate::play::chalk::{ChalkCommand, ChalkSession, VETERANS_FLOOR, Venture};
use crate::text::prose::capitalised;
use crate::text::{AppCommand, GameCommand, Mark, Screen};
use crate::ui::chalk::{ChalkInput, ChalkShell, ChalkTool};
use crate::web::play::keyed;
use crate::web::widgets::{Button, note, row};

pub struct Controls<'a> {
    pub shell: &'a ChalkShell,
    pub session: &'a ChalkSession,
    pub copied: bool,
    pub on_input: &'a Callback<ChalkInput>,
}

impl Controls<'_> {
    pub fn view(&self) -> Html {
        let (key, buttons) = if self.shell.midend.is_asking() {
            let answers = [("No", AppCommand::No), ("Yes", AppCommand::Yes)];
            (
                "question",
                answers.map(|(label, answer)| self.command(Button::new(label), answer)).into(),
            )
        } else if self.shell.focus.imagined.is_some() {
            let label = if self.session.is_over() { "See how far you got" } else { "Think again" };
            (
                "imagining",
                vec![Button::new(label).primary().sends(self.on_input, ChalkInput::ThinkAgain)],
            )
        } else if self.session.is_over() {
            ("afterwards", self.afterwards())
        } else if self.session.view().survey().gold_found {
            let label = if self.session.view().has_gold() {
                "Climb out"
            } else {
                "Take the gold and climb out"
            };
            let finish = Button::new(label).primary();
            ("gold", vec![self.command(finish, ChalkCommand::Finish)])
        } else {
            ("playing", self.tools())
        };
        keyed(key, vec![row(buttons)])
    }

    fn command(&self, button: Button, command: impl Into<ChalkCommand>) -> Html {
        button.sends(self.on_input, ChalkInput::Command(command.into()))
    }

    fn pick(&self, button: Button, tool: ChalkTool) -> Html {
        button.sends(self.on_input, ChalkInput::Pick(tool))
    }

    fn put_away(&self, label: &'static str) -> Html {
        self.pick(Button::new(label).quiet(), ChalkTool::Walk)
    }

    fn tools(&self) -> Vec<Html> {
        match self.shell.tool {
            ChalkTool::Walk => self.walking(),
            ChalkTool::Ask => vec![note("Tap the room to ask about."), self.put_away("Cancel")],
            ChalkTool::Aim(room, facing) => self.aiming(room, facing),
            ChalkTool::Brush(chosen) => {
                let brush = |mark: Mark| {
                    let button = Button::new(capitalised(mark.name())).pressed(mark == chosen);
                    self.pick(button, ChalkTool::Brush(mark))
                };
                let mut buttons: Vec<Html> = ChalkTool::MARKS.map(brush).into();
                buttons.extend([
                    self.pick(Button::new("Why?"), ChalkTool::Ask),
                    self.put_away("Done"),
                ]);
                buttons
            }
        }
    }

    fn walking(&self) -> Vec<Html> {
        let view = self.session.view();
        let mut buttons = vec![
            self.pick(
                Button::new("Shoot").enabled(view.arrows() > 0),
                ChalkTool::Aim(view.at(), None),
            ),
            self.pick(Button::new("Notes"), ChalkTool::Brush(Mark::Pit)),
            self.command(Button::new("Hint"), GameCommand::Hint),
        ];
        if matches!(self.session.venture, Venture::Puzzle(_)) {
            buttons.push(self.command(Button::new("Archive").quiet(), ChalkCommand::Archive));
        }
        buttons.extend(self.skip());
        buttons
    }

    fn skip(&self) -> Option<Html> {
        let label = match self.session.venture {
            Venture::Lesson(_) => "Skip lessons".into(),
            _ => format!("To floor {VETERANS_FLOOR}"),
        };
        self.shell
            .standing
            .can_skip
            .then(|| self.command(Button::new(label).quiet(), ChalkCommand::Skip))
    }

    fn aiming(&self, room: Room, facing: Option<Direction>) -> Vec<Html> {
        let Some(facing) = facing else {
            return vec![note("Tap the room to shoot into."), self.put_away("Cancel")];
        };
        let label = format!("Shoot {facing} from {}", self.session.view().rules().room_name(room));
        let shot = ChalkCommand::ShootFrom(Pose { room, facing });
        vec![self.put_away("Cancel"), self.command(Button::new(label).primary(), shot)]
    }

    fn afterwards(&self) -> Vec<Html> {
        let next =
            |label: &'static str| self.command(Button::new(label).primary(), ChalkCommand::Next);
        let share = Button::new(if self.copied { "Copied" } else { "Share" });
        let has_proofs = !self.session.game.deductions().is_empty();
        let proofs = Button::new("Proofs").enabled(has_proofs);
        let proofs = self.command(proofs, AppCommand::Open(Screen::Review));
        match self.session.venture {
            Venture::Lesson(number) if number < LESSONS.len() => vec![next("Next lesson"), proofs],
            Venture::Lesson(_) => vec![next("Begin the Descent"), proofs],
            Venture::Puzzle(day) => {
                let archive = self.command(Button::new("Archive"), ChalkCommand::Archive);
                if day < self.shell.standing.today {
                    vec![next("Today’s"), self.command(share, AppCommand::Share), proofs, archive]
                } else {
                    vec![self.command(share.primary(), AppCommand::Share), proofs, archive]
                }
            }
            Venture::Floor { is_own, .. } if !self.session.view().won() => {
                let mut buttons = vec![next(if is_own { "New run" } else { "My own run" })];
                if !is_own {
                    buttons.push(self.command(Button::new("Retry"), AppCommand::Retry));
                }
                buttons.extend(self.skip());
                buttons.push(self.command(share, AppCommand::Share));
                buttons
            }
            Venture::Floor { .. } => {
                vec![next("Go deeper"), self.command(share, AppCommand::Share), proofs]
            }
            Venture::Practice(_) => {
                vec![next("New cave"), self.command(share, AppCommand::Share), proofs]
            }
        }
    }
}
