//! The actions of the agent protocol, which has its own words.

use crate::cave::{Direction, Room, Way};
use crate::rules::{Action, ArrowPath, Rules};
use crate::text::{AppCommand, Command, GameCommand, Parser, Thing};
use crate::view::View;

/// What an agent's program asks for in one turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Go(Way),
    Face(Way),
    Shoot(Way),
    /// An action that is the same whichever way the agent faces.
    Plain(Action),
}

impl Order {
    pub fn read(text: &str, rules: Rules) -> Option<Self> {
        Self::documented(text, rules).or_else(|| Self::in_english(text, rules))
    }

    /// The spellings of `docs/agents.md`.
    fn documented(text: &str, rules: Rules) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        let words: Vec<&str> = text.split_whitespace().collect();
        let compass = |name: &str| {
            Direction::ALL.into_iter().find(|way| way.to_string() == name).map(Way::Compass)
        };
        let room = |name: &&str| rules.room_named(name);
        Some(match words[..] {
            ["go", "to", name] if !rules.has_compass() => Self::Plain(Action::Move(room(&name)?)),
            ["shoot", ref names @ ..] if !rules.has_compass() => {
                let rooms: Vec<Room> = names.iter().map(room).collect::<Option<_>>()?;
                Self::Plain(Action::Fire(ArrowPath::new(&rooms).ok()?))
            }
            ["go", way] => Self::Go(compass(way)?),
            ["forward"] => Self::Go(Way::Forward),
            ["face", way] => Self::Face(compass(way)?),
            ["turn", "left"] => Self::Face(Way::Left),
            ["turn", "right"] => Self::Face(Way::Right),
            ["shoot"] => Self::Shoot(Way::Forward),
            ["shoot", way] => Self::Shoot(compass(way)?),
            ["take" | "grab"] => Self::Plain(Action::Take),
            ["drop"] => Self::Plain(Action::Drop),
            ["climb"] => Self::Plain(Action::Climb),
            ["quit"] => Self::Plain(Action::Quit),
            _ => return None,
        })
    }

    /// Version 1 also took any English that meant one action. `tests/released` holds it to that.
    fn in_english(text: &str, rules: Rules) -> Option<Self> {
        let reading = Parser::default().read(text, rules, false).ok()?;
        let ([command], []) = (&reading.commands[..], &reading.corrections[..]) else {
            return None;
        };
        let command = match *command {
            Command::Game(command) => command,
            Command::App(AppCommand::Quit) => return Some(Self::Plain(Action::Quit)),
            Command::App(_) => return None,
        };
        Some(match command {
            GameCommand::Go(way) if way != Way::Back => Self::Go(way),
            GameCommand::Face(way) => Self::Face(way),
            GameCommand::Shoot(way) => Self::Shoot(way),
            GameCommand::GoTo(room) if !rules.has_compass() => Self::Plain(Action::Move(room)),
            GameCommand::Fire(path) => Self::Plain(Action::Fire(path)),
            GameCommand::Take(Thing::Gold) => Self::Plain(Action::Take),
            GameCommand::Drop(Thing::Gold) => Self::Plain(Action::Drop),
            GameCommand::Climb => Self::Plain(Action::Climb),
            _ => return None,
        })
    }

    pub fn actions(self, view: &View) -> Vec<Action> {
        match self {
            Self::Go(way) => vec![Action::Go(way.from(view.facing()))],
            Self::Face(way) => vec![Action::Face(way.from(view.facing()))],
            Self::Shoot(way) => view.shot_towards(way.from(view.facing())),
            Self::Plain(action) => vec![action],
        }
    }
}

#[cfg(test)]
#[test]
fn the_documented_actions_need_no_english_and_mean_what_they_do_in_it() {
    let on_grids = "go north,forward,face west,turn left,turn right,shoot,shoot south,take,grab,\
        drop,climb,quit";
    for (rules, spellings) in [(Rules::TEXTBOOK, on_grids), (Rules::YOB, "go to 12,shoot 3 4 5")] {
        for text in spellings.split(',') {
            let order = Order::documented(text, rules).expect(text);
            assert_eq!(Order::in_english(text, rules), Some(order), "{text}");
        }
    }
}
