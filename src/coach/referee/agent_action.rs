//! The actions of the agent protocol, which has its own words.

use crate::world::{Action, ArrowPath, Direction, Room, Rules, View, Way};

/// What an agent's program asks for in one turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AgentAction {
    Go(Way),
    Face(Way),
    Shoot(Way),
    /// An action that is the same whichever way the agent faces.
    Plain(Action),
}

impl AgentAction {
    /// The spellings of `docs/agents.md`.
    pub fn read(text: &str, rules: Rules) -> Option<Self> {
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

    /// What `read` takes, for an agent that sent something else.
    pub fn spellings(rules: Rules) -> &'static str {
        if rules.has_compass() {
            "go north, forward, face north, turn left, turn right, shoot, shoot north, take, \
             drop, climb or quit, with east, south or west for north"
        } else {
            "go to 12, shoot 3 4 5 or quit, with any rooms from 1 to 20"
        }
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
