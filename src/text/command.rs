//! What the player asks for, whether it was typed or tapped.

use super::{Mark, Thing};
use crate::cave::{Room, Way};
use crate::rules::{Action, ArrowPath, Rules};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Game(GameCommand),
    App(AppCommand),
}

/// A command that concerns one cave and its notebook, and nothing else.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameCommand {
    Go(Way),
    /// Walk to a visited room, or step into a neighbouring one.
    GoTo(Room),
    /// As `GoTo`, but also into an unvisited room further off.
    Enter(Room),
    Home,
    Explore,
    Face(Way),
    Shoot(Way),
    /// Shoot the way that this room lies.
    ShootAt(Room),
    Fire(ArrowPath),
    Take(Thing),
    Drop(Thing),
    Climb,
    Undo,
    Observe(Observation),
    Map,
    Mark(Target, Mark),
    Unmark(Target, Option<Mark>),
    Hint,
    Why(Target),
    CheckNotes,
}

/// A command about the dialogue, the choice of game, the record or the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AppCommand {
    Again,
    Yes,
    No,
    Quit,
    New,
    Retry,
    Play(Rules),
    NoGuess,
    Daily,
    /// The daily cave with this number.
    DailyNumber(i32),
    Score,
    History,
    Share,
    Export,
    /// Show the odds if they are hidden, and hide them if not.
    Odds,
    Set(Preference),
    Open(Screen),
}

/// A way of taking stock, which changes nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Observation {
    Look,
    Examine(Thing),
    Listen,
    Smell,
    Wait,
    Inventory,
    Help,
}

/// A room, named or pointed at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Room(Room),
    Way(Way),
    Here,
}

/// A screen or dialog that a command can open.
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

/// One setting, with the value that is wanted.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Preference {
    Dark(bool),
    ByHand(bool),
    Centred(bool),
    Odds(bool),
    Sound(bool),
}

impl Preference {
    pub fn opposite(self) -> Self {
        match self {
            Self::Dark(on) => Self::Dark(!on),
            Self::ByHand(on) => Self::ByHand(!on),
            Self::Centred(on) => Self::Centred(!on),
            Self::Odds(on) => Self::Odds(!on),
            Self::Sound(on) => Self::Sound(!on),
        }
    }
}

impl From<GameCommand> for Command {
    fn from(command: GameCommand) -> Self {
        Self::Game(command)
    }
}

impl From<AppCommand> for Command {
    fn from(command: AppCommand) -> Self {
        Self::App(command)
    }
}

impl From<Observation> for Command {
    fn from(observation: Observation) -> Self {
        Self::Game(GameCommand::Observe(observation))
    }
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Self::Game(match action {
            Action::Go(direction) => GameCommand::Go(Way::Compass(direction)),
            Action::Face(direction) => GameCommand::Face(Way::Compass(direction)),
            Action::Shoot => GameCommand::Shoot(Way::Forward),
            Action::Take => GameCommand::Take(Thing::Gold),
            Action::Drop => GameCommand::Drop(Thing::Gold),
            Action::Climb => GameCommand::Climb,
            Action::Move(room) => GameCommand::GoTo(room),
            Action::Fire(path) => GameCommand::Fire(path),
            Action::Quit => return Self::App(AppCommand::Quit),
        })
    }
}

impl GameCommand {
    /// Whether it is something done in the cave, which a finished game does not allow.
    pub fn is_deed(self) -> bool {
        use GameCommand::*;
        match self {
            Go(_) | GoTo(_) | Enter(_) | Home | Explore | Face(_) | Shoot(_) | Fire(_) => true,
            ShootAt(_) | Take(_) | Drop(_) | Climb => true,
            Undo | Observe(_) | Map | Mark(..) | Unmark(..) | Hint | Why(_) | CheckNotes => false,
        }
    }
}

impl Command {
    /// Whether it flags the game as aided, so that it must really have been asked for.
    pub fn gives_help(self) -> bool {
        use GameCommand::{CheckNotes, Hint, Why};
        matches!(
            self,
            Self::Game(Hint | Why(_) | CheckNotes)
                | Self::App(AppCommand::Odds | AppCommand::Set(Preference::Odds(true)))
        )
    }

    /// Whether it may change the cave or end the game, so that every word of it has to be sure.
    pub fn is_weighty(self) -> bool {
        use AppCommand::*;
        match self {
            Self::Game(command) => command.is_deed() || command == GameCommand::Undo,
            Self::App(
                Again | Yes | Quit | New | Retry | Play(_) | NoGuess | Daily | DailyNumber(_),
            ) => true,
            Self::App(No | Score | History | Share | Export | Odds | Set(_) | Open(_)) => false,
        }
    }
}
