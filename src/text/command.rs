use crate::cave::{Direction, Room};
use crate::rules::{Action, ArrowPath, Rules};
use crate::view::View;

/// What the player asks for, whether it was typed or tapped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Go(Way),
    /// Walk to a visited room, or step into a neighbouring one.
    GoTo(Room),
    /// As `GoTo`, but also into an unvisited room further off.
    Enter(Room),
    Home,
    Explore,
    Face(Way),
    Shoot(Way),
    Fire(ArrowPath),
    Take(Thing),
    Drop(Thing),
    Climb,
    Look,
    Examine(Thing),
    Listen,
    Smell,
    Wait,
    Inventory,
    Map,
    Mark(Target, Mark),
    Unmark(Target, Option<Mark>),
    Hint,
    Why(Target),
    Odds,
    CheckNotes,
    Again,
    Undo,
    Quit,
    New,
    Retry,
    Yes,
    No,
    Help,
    Score,
    History,
    Share,
    Export,
    Play(Rules),
    NoGuess,
    Daily,
    Open(Screen),
    Set(Preference),
}

/// A direction, by the compass or from where the player faces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Compass(Direction),
    Forward,
    Back,
    Left,
    Right,
}

/// A room, named or pointed at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Room(Room),
    Way(Way),
    Here,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thing {
    Gold,
    Wumpus,
    Bow,
    Arrow,
    Pit,
    Bats,
    Myself,
    Lamp,
    Exit,
    Cave,
    Room,
    Tunnel,
    Rock,
    Darkness,
    Breeze,
    Stench,
    Glitter,
}

/// Something that the player writes on a room.
#[derive(Clone, Copy, Debug, PartialEq, miniserde::Serialize, miniserde::Deserialize)]
pub enum Mark {
    #[serde(rename = "breeze")]
    Breeze,
    #[serde(rename = "stench")]
    Stench,
    #[serde(rename = "empty")]
    Empty,
    #[serde(rename = "safe")]
    Safe,
    #[serde(rename = "pit")]
    Pit,
    #[serde(rename = "wumpus")]
    Wumpus,
    #[serde(rename = "bats")]
    Bats,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screen {
    Menu,
    Caves,
    Record,
    Settings,
    Review,
    Watch,
    Editor,
    Board,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preference {
    Dark(bool),
    ByHand(bool),
    Centred(bool),
    Odds(bool),
}

impl Way {
    pub fn from(self, facing: Direction) -> Direction {
        match self {
            Self::Compass(direction) => direction,
            Self::Forward => facing,
            Self::Back => facing.opposite(),
            Self::Left => facing.left(),
            Self::Right => facing.right(),
        }
    }

    fn name(self) -> String {
        match self {
            Self::Compass(direction) => return direction.to_string(),
            Self::Forward => "forward",
            Self::Back => "back",
            Self::Left => "left",
            Self::Right => "right",
        }
        .into()
    }
}

impl Thing {
    pub fn name(self) -> &'static str {
        match self {
            Self::Gold => "gold",
            Self::Wumpus => "wumpus",
            Self::Bow => "bow",
            Self::Arrow => "arrow",
            Self::Pit => "pit",
            Self::Bats => "bats",
            Self::Myself => "self",
            Self::Lamp => "lamp",
            Self::Exit => "exit",
            Self::Cave => "cave",
            Self::Room => "room",
            Self::Tunnel => "tunnel",
            Self::Rock => "rock",
            Self::Darkness => "darkness",
            Self::Breeze => "breeze",
            Self::Stench => "stench",
            Self::Glitter => "glitter",
        }
    }
}

impl Mark {
    pub const ALL: [Self; 7] =
        [Self::Breeze, Self::Stench, Self::Empty, Self::Safe, Self::Pit, Self::Wumpus, Self::Bats];

    pub fn name(self) -> &'static str {
        ["breeze", "stench", "empty", "safe", "pit", "wumpus", "bats"][self as usize]
    }
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        match action {
            Action::Go(direction) => Self::Go(Way::Compass(direction)),
            Action::Face(direction) => Self::Face(Way::Compass(direction)),
            Action::Shoot => Self::Shoot(Way::Forward),
            Action::Take => Self::Take(Thing::Gold),
            Action::Drop => Self::Drop(Thing::Gold),
            Action::Climb => Self::Climb,
            Action::Quit => Self::Quit,
            Action::Move(room) => Self::GoTo(room),
            Action::Fire(path) => Self::Fire(path),
        }
    }
}

impl Command {
    /// Whether it may change the cave or end the game, so that every word of it has to be sure.
    pub fn is_weighty(self) -> bool {
        use Command::*;
        matches!(self, Go(_) | GoTo(_) | Enter(_) | Home | Explore | Face(_) | Shoot(_) | Fire(_))
            || matches!(self, Take(_) | Drop(_) | Climb | Again | Undo | Quit | New | Retry | Yes)
            || matches!(self, Play(_) | NoGuess | Daily)
    }

    /// Its actions, if it is a plain deed that needs no route and no memory of the way one came.
    pub fn deeds(self, view: &View) -> Option<Vec<Action>> {
        let toward = |way: Way| way.from(view.facing());
        Some(match self {
            Self::Go(way) if way != Way::Back => vec![Action::Go(toward(way))],
            Self::Face(way) => vec![Action::Face(toward(way))],
            Self::Shoot(way)
                if toward(way) != view.facing() && view.check(Action::Shoot).is_ok() =>
            {
                vec![Action::Face(toward(way)), Action::Shoot]
            }
            Self::Shoot(_) => vec![Action::Shoot],
            Self::Fire(path) => vec![Action::Fire(path)],
            Self::Take(Thing::Gold) => vec![Action::Take],
            Self::Drop(Thing::Gold) => vec![Action::Drop],
            Self::Climb => vec![Action::Climb],
            Self::Quit => vec![Action::Quit],
            _ => return None,
        })
    }

    /// Its one canonical spelling, which parses back to it.
    pub fn spelled(self, rules: Rules) -> String {
        let name = |room: Room| rules.room_name(room);
        let target = |target: Target| match target {
            Target::Room(room) => name(room),
            Target::Way(way) => way.name(),
            Target::Here => "here".into(),
        };
        let (verb, object): (&str, String) = match self {
            Self::Go(way) => ("go", way.name()),
            Self::GoTo(room) => ("go to", name(room)),
            Self::Enter(room) => ("enter", name(room)),
            Self::Face(Way::Back) => ("turn", "around".into()),
            Self::Face(way @ (Way::Left | Way::Right)) => ("turn", way.name()),
            Self::Face(way) => ("face", way.name()),
            Self::Shoot(Way::Forward) => return "shoot".into(),
            Self::Shoot(way) => ("shoot", way.name()),
            Self::Fire(path) => {
                ("shoot", path.rooms().iter().map(|&room| name(room)).collect::<Vec<_>>().join(" "))
            }
            Self::Take(thing) => ("take", thing.name().into()),
            Self::Drop(thing) => ("drop", thing.name().into()),
            Self::Examine(thing) => ("examine", thing.name().into()),
            Self::Mark(at, mark) => ("mark", target(at) + " " + mark.name()),
            Self::Unmark(at, Some(mark)) => ("unmark", target(at) + " " + mark.name()),
            Self::Unmark(at, None) => ("unmark", target(at)),
            Self::Why(at) => ("why", target(at)),
            Self::Play(rules) => ("play", spelled_rules(rules)),
            Self::Home => return "go home".into(),
            Self::Climb => return "climb".into(),
            Self::Look => return "look".into(),
            Self::Listen => return "listen".into(),
            Self::Smell => return "smell".into(),
            Self::Again => return "again".into(),
            Self::Yes => return "yes".into(),
            Self::No => return "no".into(),
            topic => return super::vocabulary::first_name(topic),
        };
        format!("{verb} {object}")
    }
}

fn spelled_rules(rules: Rules) -> String {
    match (rules.grid(), rules.pits()) {
        (None, _) => "yob".into(),
        _ if rules == Rules::CLASSIC => "classic".into(),
        (Some(grid), Some(pits)) => format!("{}x{} with {pits} pits", grid.width(), grid.height()),
        (Some(grid), None) => format!("textbook {}x{}", grid.width(), grid.height()),
    }
}
