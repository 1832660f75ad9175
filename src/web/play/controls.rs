//! The buttons under the input, which offer only what makes sense just now.

use yew::prelude::*;

use crate::cave::{Direction, Room, Way};
use crate::coach::words::proof;
use crate::infer::Odds;
use crate::play::Question;
use crate::rules::{Action, ArrowPath, Rules};
use crate::text::prose::capitalised;
use crate::text::{AppCommand, Command, GameCommand, Mark, Screen, Target, Thing};
use crate::ui::snapshot::Snapshot;
use crate::ui::tool::{Intent, PlayInput, Tool};
use crate::view::PathFault;
use crate::web::widgets::{Button, group, note, row, status};

pub struct Controls<'a> {
    pub game: &'a Snapshot,
    pub odds: Option<&'a Odds>,
    pub copied: bool,
    pub on_input: &'a Callback<PlayInput>,
}

impl Controls<'_> {
    pub fn view(&self, tool: &Tool) -> Html {
        if let Some(question) = &self.game.question {
            return keyed("question", vec![self.answers(question)]);
        }
        let rows = match tool {
            Tool::Brush(mark) => self.brushes(*mark),
            Tool::Ask => {
                vec![row(vec![note("Tap the room to ask about."), self.put_away("Cancel")])]
            }
            Tool::Inspect(room) => self.marking(*room),
            Tool::Aim(direction) => self.aiming(*direction),
            Tool::Path(rooms) => self.aiming_through(rooms),
            Tool::Walk if self.game.view.is_over() => {
                return keyed("afterwards", vec![self.afterwards()]);
            }
            Tool::Walk => vec![self.walking()],
        };
        keyed("playing", rows)
    }

    fn answers(&self, question: &Question) -> Html {
        let (no, yes) = match question {
            Question::Quit { .. } | Question::QuitForNew => ("No, play on", "Yes, give up"),
            Question::LeaveWithoutGold => ("Stay", "Yes, climb out"),
            Question::DidYouMean(..) => ("No", "Yes"),
        };
        row(vec![
            self.command(Button::new(no), AppCommand::No),
            self.command(Button::new(yes), AppCommand::Yes),
        ])
    }

    /// It gives a command, just as typing it would.
    fn command(&self, button: Button, command: impl Into<Command>) -> Html {
        button.sends(self.on_input, PlayInput::command(command))
    }

    fn pick(&self, button: Button, tool: Tool) -> Html {
        button.sends(self.on_input, PlayInput::Pick(tool))
    }

    fn put_away(&self, label: &'static str) -> Html {
        self.pick(Button::new(label).quiet(), Tool::Walk)
    }

    fn afterwards(&self) -> Html {
        row(vec![
            self.command(Button::new("New cave").primary(), AppCommand::New),
            self.command(Button::new("Review"), AppCommand::Open(Screen::Review)),
            self.command(Button::new("Retry"), AppCommand::Retry),
            self.command(
                Button::new(if self.copied { "Copied" } else { "Share" }),
                AppCommand::Share,
            ),
        ])
    }

    fn walking(&self) -> Html {
        let view = &self.game.view;
        if view.has_gold() {
            let (label, intent) = if view.allows(Action::Climb) {
                ("Climb out", Intent::Command(GameCommand::Climb.into()))
            } else {
                ("Go home and climb out", Intent::GoHomeAndClimb)
            };
            return row(vec![
                Button::new(label).primary().sends(self.on_input, PlayInput::Do(intent)),
            ]);
        }
        let bow = Button::new("Shoot").enabled(view.arrows() > 0);
        let mut buttons = vec![
            self.pick(bow, Tool::bow(view)),
            self.pick(Button::new("Notes"), Tool::Brush(Mark::Pit)),
            self.command(Button::new("Hint"), GameCommand::Hint),
        ];
        if view.rules().has_gold() {
            buttons.push(self.next_step());
        }
        row(buttons)
    }

    fn next_step(&self) -> Html {
        let view = &self.game.view;
        let is_deep = view.rules().map().rooms().len() > Rules::CLASSIC.map().rooms().len();
        let can_climb = view.allows(Action::Climb);
        if view.allows(Action::Take) {
            self.command(Button::new("Take gold").primary(), GameCommand::Take(Thing::Gold))
        } else if is_deep && !view.survey().plainly_safe().is_empty() {
            self.command(Button::new("Explore"), GameCommand::Explore)
        } else if can_climb {
            self.command(Button::new("Climb out").quiet(), GameCommand::Climb)
        } else {
            self.command(Button::new("Go home").quiet(), GameCommand::Home)
        }
    }

    fn aiming(&self, aim: Direction) -> Vec<Html> {
        let direction = |direction: Direction| {
            let button = Button::new(capitalised(&direction.to_string())).pressed(direction == aim);
            self.pick(button, Tool::Aim(direction))
        };
        let way = Way::Compass(aim);
        let deeds = vec![
            self.put_away("Cancel"),
            self.command(Button::new(format!("Face {aim}")), GameCommand::Face(way)),
            self.command(Button::new(format!("Shoot {aim}")).primary(), GameCommand::Shoot(way)),
        ];
        vec![row(Direction::ALL.map(direction).into()), row(deeds)]
    }

    fn aiming_through(&self, rooms: &[Room]) -> Vec<Html> {
        let rules = self.game.view.rules();
        let check = match self.game.view.path_fault(rooms) {
            _ if rooms.is_empty() => "Tap up to five rooms for the arrow to fly through.".into(),
            Some(PathFault::Refused(refusal)) => refusal.to_string(),
            Some(PathFault::Gap { from, to }) => {
                let (from, to) = (rules.room_name(from), rules.room_name(to));
                format!("No tunnel joins {from} to {to}: the arrow would fly at random.")
            }
            Some(PathFault::ThroughArcher) => "That path runs through your own room.".into(),
            None => "Tunnels join all these. Tap the last room to take it back.".into(),
        };
        let mut buttons = vec![self.put_away("Cancel")];
        if let Ok(path) = ArrowPath::new(rooms) {
            let fire = GameCommand::Fire(path);
            buttons
                .push(self.command(Button::new(capitalised(&fire.spelled(rules))).primary(), fire));
        }
        vec![status(&check.into()), row(buttons)]
    }

    /// A button for each mark. `button` says whether it is pressed, and what it does.
    fn marks(&self, button: impl Fn(Mark) -> (bool, PlayInput)) -> Html {
        let draw = |mark: Mark| {
            let label = match mark {
                Mark::Breeze => Button::new("B").detail("breeze"),
                Mark::Stench => Button::new("S").detail("stench"),
                Mark::Empty => Button::new("E").detail("neither"),
                guess => Button::new(capitalised(guess.name())),
            };
            let (is_pressed, input) = button(mark);
            label.pressed(is_pressed).sends(self.on_input, input)
        };
        let marks = Mark::ALL
            .into_iter()
            .filter(|&mark| mark != Mark::Bats || self.game.view.rules().has_bats());
        group("row marks", marks.map(draw).collect())
    }

    fn brushes(&self, chosen: Mark) -> Vec<Html> {
        let caption = "Tap rooms to mark them.";
        vec![
            self.marks(|mark| (mark == chosen, PlayInput::Pick(Tool::Brush(mark)))),
            row(vec![
                note(caption),
                self.pick(Button::new("Is it safe?"), Tool::Ask),
                self.put_away("Done"),
            ]),
        ]
    }

    fn marking(&self, room: Room) -> Vec<Html> {
        let (view, written) = (&self.game.view, self.game.notes.on(room));
        let toggle =
            |mark| (written.contains(&mark), PlayInput::Do(Intent::ToggleMark(room, mark)));
        let name = view.rules().room_name(room);
        let caption = if let Some(odds) = self.odds {
            format!("{name}: {}", proof::chances(view.rules(), odds.room(room)))
        } else if self.game.fears(room) && view.within_reach().contains(room) {
            format!("Unmark {name} to enter it")
        } else {
            format!("Marking {name}")
        };
        let mut last_row = vec![note(&caption)];
        if !view.is_over() {
            last_row.push(
                self.command(Button::new("Is it safe?"), GameCommand::Why(Target::Room(room))),
            );
        }
        last_row.push(self.put_away("Done"));
        vec![self.marks(toggle), row(last_row)]
    }
}

/// A new key makes new buttons, so that a second Enter cannot press what took a button's place.
pub fn keyed(key: &'static str, rows: Vec<Html>) -> Html {
    Html::from_iter([html! { <div {key} class="controls">{ for rows }</div> }])
}
