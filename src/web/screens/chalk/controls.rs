//! The buttons under a chalk cave's input, which offer only what makes sense just now.

use yew::prelude::*;

use crate::chalk::{Explorer, LESSONS, Pencil, Sketch, Trust, VETERANS_FLOOR};
use crate::parse::{Command, Screen};
use crate::play::{ChalkSession, Venture};
use crate::ui::input::Input;
use crate::ui::route::Page;
use crate::ui::shell::Shell;
use crate::ui::tool::Tool;
use crate::web::screens::cave_buttons::CaveButtons;
use crate::web::widgets::{Button, keyed, note, row};
use crate::words::prose::capitalised;
use crate::world::{Direction, Mark, Room};

pub struct Controls<'a> {
    pub shell: &'a Shell,
    pub session: &'a ChalkSession,
    pub on_input: &'a Callback<Input>,
}

impl CaveButtons for Controls<'_> {
    fn on_input(&self) -> &Callback<Input> {
        self.on_input
    }
}

impl Controls<'_> {
    pub fn view(&self) -> Html {
        let (key, buttons) = if let Some(question) = self.shell.midend.question() {
            ("question", self.answers(question, self.session.view().rules()))
        } else if self.shell.focus.imagined.is_some() {
            let label = if self.session.is_over() { "See how far you got" } else { "Think again" };
            (
                "imagining",
                vec![Button::new(label).primary().sends(self.on_input, Input::ThinkAgain)],
            )
        } else if self.session.is_over() {
            ("afterwards", self.afterwards())
        } else if self.session.view().survey().gold_found {
            let label = if self.session.view().has_gold() {
                "Climb out"
            } else {
                "Take the gold and climb out"
            };
            let way_out = Input::Tap(Command::way_out(self.session.view()));
            ("gold", vec![Button::new(label).primary().sends(self.on_input, way_out)])
        } else if matches!(self.shell.tool, Tool::Brush(_) | Tool::Sketch(_)) {
            return keyed("playing", vec![row(self.pencils()), row(self.erasers())]);
        } else {
            ("playing", self.tools())
        };
        keyed(key, vec![row(buttons)])
    }

    fn tools(&self) -> Vec<Html> {
        match self.shell.tool {
            Tool::Ask => self.asking(),
            Tool::Plank => vec![note("Tap a pit within reach."), self.put_away("Cancel")],
            Tool::Judge(explorer) => self.judging(explorer),
            Tool::Aim(room, facing) => self.aiming(room, facing),
            _ => self.walking(),
        }
    }

    fn pencils(&self) -> Vec<Html> {
        let tool = &self.shell.tool;
        let offer = |label: String, offered: Tool| {
            self.pick(Button::new(label).pressed(*tool == offered), offered)
        };
        let brush = |mark: Mark| offer(capitalised(mark.name()), Tool::Brush(mark));
        let mut buttons: Vec<Html> = [Mark::Pit, Mark::Safe, Mark::Wumpus].map(brush).into();
        // Pressed again, it goes on to the next group.
        let (one_of, group) = match *tool {
            Tool::Sketch(Pencil::OneOf(group)) => {
                let button = Button::new("One of").detail(format!("group {}", group + 1));
                (button.pressed(true), (group + 1) % Sketch::GROUPS)
            }
            _ => (Button::new("One of").pressed(false), 0),
        };
        buttons.push(self.pick(one_of, Tool::Sketch(Pencil::OneOf(group))));
        buttons.push(offer("Try".into(), Tool::Sketch(Pencil::SupposedPit)));
        buttons
    }

    fn erasers(&self) -> Vec<Html> {
        vec![
            Button::new("Undo")
                .enabled(self.session.can_undo_marks())
                .sends(self.on_input, Input::UndoMarks),
            Button::new("Clear")
                .enabled(self.session.has_marks())
                .sends(self.on_input, Input::ClearMarks),
            self.pick(Button::new("Why?"), Tool::Ask),
            self.put_away("Done"),
        ]
    }

    fn walking(&self) -> Vec<Html> {
        let view = self.session.view();
        let mut buttons = vec![
            self.pick(Button::new("Plank"), Tool::Plank),
            self.pick(Button::new("Shoot").enabled(view.arrows() > 0), self.shell.bow()),
            self.pick(Button::new("Notes"), Tool::Brush(Mark::Pit)),
            self.command(Button::new("Hint"), Command::Hint),
        ];
        if self.shell.summary.offers_primer {
            let primer = Input::Show(Page::Chalk(self.session.primer_on(None)));
            let class = if self.session.game.moves().is_empty() { "primary" } else { "quiet" };
            buttons.push(Button::new("Lesson").class(class).sends(self.on_input, primer));
        }
        buttons.extend(self.skip());
        buttons
    }

    fn judging(&self, explorer: Explorer) -> Vec<Html> {
        let pencil = |label: &'static str, trust: Trust| {
            let is_marked = self.session.trust.get(&explorer) == Some(&trust);
            self.command(
                Button::new(label).pressed(is_marked),
                Command::Judge(explorer, (!is_marked).then_some(trust)),
            )
        };
        vec![
            pencil("Trust", Trust::Trusted),
            pencil("Suspect", Trust::Suspect),
            self.command(Button::new("Accuse").primary(), Command::Accuse(explorer)),
            self.put_away("Cancel"),
        ]
    }

    fn skip(&self) -> Option<Html> {
        let label = match self.session.venture {
            Venture::Lesson(_) | Venture::Primer(_) => "Skip".into(),
            _ => format!("To floor {VETERANS_FLOOR}"),
        };
        self.shell.summary.can_skip.then(|| self.command(Button::new(label).quiet(), Command::Skip))
    }

    fn aiming(&self, room: Room, facing: Option<Direction>) -> Vec<Html> {
        let Some(facing) = facing else {
            return vec![note("Tap the room to shoot into."), self.put_away("Cancel")];
        };
        vec![self.put_away("Cancel"), self.shot(self.session.view(), room, facing)]
    }

    fn afterwards(&self) -> Vec<Html> {
        let next = |label: &'static str| self.command(Button::new(label).primary(), Command::Next);
        let is_reply = self.shell.summary.duel.is_some() && !self.shell.is_copied;
        let share =
            if is_reply { Button::new("Reply") } else { Button::share(self.shell.is_copied) };
        let proofs = Button::new("Proofs").enabled(self.session.has_proofs());
        let proofs = self.command(proofs, Command::Open(Screen::Review));
        match self.session.venture {
            Venture::Lesson(number) if number < LESSONS.len() => vec![next("Next lesson"), proofs],
            Venture::Lesson(_) => vec![next("Begin the Descent"), proofs],
            Venture::Primer(_) => vec![next("On to the real cave"), proofs],
            Venture::Puzzle(day) => {
                let archive = self.command(Button::new("Archive"), Command::Open(Screen::Archive));
                if day < self.shell.summary.today {
                    vec![next("Today’s"), self.command(share, Command::Share), proofs, archive]
                } else {
                    vec![self.command(share.primary(), Command::Share), proofs, archive]
                }
            }
            Venture::Floor { is_own, .. } if !self.session.view().won() => {
                let mut buttons = vec![next(if is_own { "New run" } else { "My own run" })];
                if !is_own {
                    buttons.push(self.command(Button::new("Retry"), Command::Retry));
                }
                buttons.extend(self.skip());
                buttons.push(self.command(share, Command::Share));
                buttons
            }
            Venture::Floor { .. } => {
                vec![next("Go deeper"), self.command(share, Command::Share), proofs]
            }
            Venture::Practice(_) => {
                vec![next("New cave"), self.command(share, Command::Share), proofs]
            }
        }
    }
}
