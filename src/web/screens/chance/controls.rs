//! The buttons under the input, which offer only what makes sense just now.

use yew::prelude::*;

use crate::parse::{Command, Screen, Target, Thing};
use crate::reason::infer::Odds;
use crate::ui::input::Input;
use crate::ui::snapshot::Snapshot;
use crate::ui::tool::{Tool, Touch};
use crate::web::screens::cave_buttons::CaveButtons;
use crate::web::widgets::{Button, group, keyed, note, row, status};
use crate::words::analysis::proof;
use crate::words::prose::capitalised;
use crate::world::{Action, ArrowPath, Direction, Mark, PathFault, Room, Rules, Way};

pub struct Controls<'a> {
    pub game: &'a Snapshot,
    pub odds: Option<&'a Odds>,
    pub on_input: &'a Callback<Input>,
}

impl CaveButtons for Controls<'_> {
    fn on_input(&self) -> &Callback<Input> {
        self.on_input
    }
}

impl Controls<'_> {
    pub fn view(&self) -> Html {
        if let Some(question) = &self.game.question {
            return keyed("question", vec![row(self.answers(question, self.game.view.rules()))]);
        }
        let rows = match &self.game.tool {
            Tool::Brush(mark) => self.brushes(*mark),
            Tool::Ask => {
                vec![row(self.asking())]
            }
            Tool::Inspect(room) => self.marking(*room),
            Tool::Aim(from, aim) => self.aiming(*from, aim.unwrap_or(self.game.view.facing())),
            Tool::Path(rooms) => self.aiming_through(rooms),
            Tool::Walk if self.game.view.is_over() => {
                return keyed("afterwards", vec![self.afterwards()]);
            }
            Tool::Walk | Tool::Plank | Tool::Sketch(_) | Tool::Judge(_) => vec![self.walking()],
        };
        keyed("playing", rows)
    }

    fn afterwards(&self) -> Html {
        row(vec![
            self.command(Button::new("New cave").primary(), Command::New),
            self.command(Button::new("Review"), Command::Open(Screen::Review)),
            self.command(Button::new("Retry"), Command::Retry),
            self.command(Button::share(self.game.is_copied), Command::Share),
        ])
    }

    fn walking(&self) -> Html {
        let view = &self.game.view;
        if view.has_gold() {
            let label =
                if view.allows(Action::Climb) { "Climb out" } else { "Go home and climb out" };
            return row(vec![
                Button::new(label)
                    .primary()
                    .sends(self.on_input, Input::Tap(Command::way_out(view))),
            ]);
        }
        let bow = Button::new("Shoot").enabled(view.arrows() > 0);
        let mut buttons = vec![
            self.pick(bow, self.game.bow.clone()),
            self.pick(Button::new("Notes"), Tool::Brush(Mark::Pit)),
            self.command(Button::new("Hint"), Command::Hint),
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
            self.command(Button::new("Take gold").primary(), Command::Take(Thing::Gold))
        } else if is_deep && !view.survey().plainly_safe().is_empty() {
            self.command(Button::new("Explore"), Command::Explore)
        } else if can_climb {
            self.command(Button::new("Climb out").quiet(), Command::Climb)
        } else {
            self.command(Button::new("Go home").quiet(), Command::Home)
        }
    }

    fn aiming(&self, from: Room, aim: Direction) -> Vec<Html> {
        if from != self.game.view.at() {
            let here = Tool::Aim(self.game.view.at(), Some(self.game.view.facing()));
            let others =
                vec![self.put_away("Cancel"), self.pick(Button::new("Aim from here"), here)];
            return vec![row(vec![self.shot(&self.game.view, from, aim)]), row(others)];
        }
        let direction = |direction: Direction| {
            let button = Button::new(capitalised(&direction.to_string())).pressed(direction == aim);
            self.pick(button, Tool::Aim(self.game.view.at(), Some(direction)))
        };
        let way = Way::Compass(aim);
        let deeds = vec![
            self.put_away("Cancel"),
            self.command(Button::new(format!("Face {aim}")), Command::Face(way)),
            self.command(Button::new(format!("Shoot {aim}")).primary(), Command::Shoot(way)),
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
            let fire = Command::Fire(path);
            buttons
                .push(self.command(Button::new(capitalised(&fire.spelled(rules))).primary(), fire));
        }
        vec![status(&check.into()), row(buttons)]
    }

    /// A button for each mark. `button` says whether it is pressed, and what it does.
    fn marks(&self, button: impl Fn(Mark) -> (bool, Input)) -> Html {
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
            self.marks(|mark| (mark == chosen, Input::Pick(Tool::Brush(mark)))),
            row(vec![
                note(caption),
                self.pick(Button::new("Is it safe?"), Tool::Ask),
                self.put_away("Done"),
            ]),
        ]
    }

    fn marking(&self, room: Room) -> Vec<Html> {
        let (view, written) = (&self.game.view, self.game.notes.on(room));
        let toggle = |mark| (written.contains(&mark), Input::Touch(room, Touch::Mark(mark)));
        let name = view.rules().room_name(room);
        let caption = if let Some(odds) = self.odds {
            format!("{name}: {}", proof::chances(view.rules(), odds.room(room)))
        } else if self.game.notes.feared(view.survey()).contains(room)
            && view.within_reach().contains(room)
        {
            format!("Unmark {name} to enter it")
        } else {
            format!("Marking {name}")
        };
        let mut last_row = vec![note(&caption)];
        if !view.is_over() {
            last_row
                .push(self.command(Button::new("Is it safe?"), Command::Why(Target::Room(room))));
        }
        last_row.push(self.put_away("Done"));
        vec![self.marks(toggle), row(last_row)]
    }
}
