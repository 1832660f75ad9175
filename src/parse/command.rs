//! What the player asks for, whether it was typed or tapped.

use super::Thing;
use crate::chalk::{Explorer, Trust};
use crate::world::{Action, ArrowPath, Mark, Room, Rules, View, Way};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    // In the cave.
    Go(Way),
    /// Walk to a visited room, or step into a neighbouring one.
    GoTo(Room),
    /// As `GoTo`, but also into an unvisited room further off.
    Enter(Room),
    /// Lay a plank across a chalk cave's pit.
    Plank(Target),
    Accuse(Explorer),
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
    Clues,
    /// By its number, from 1.
    Clue(usize),
    Mark(Target, Mark),
    Unmark(Target, Option<Mark>),
    /// With `None`, it rubs out what was pencilled.
    Judge(Explorer, Option<Trust>),
    Laws,
    Hint,
    Why(Target),
    CheckNotes,

    // In the dialogue.
    Again,
    Yes,
    No,

    // Choosing a cave.
    Quit,
    New,
    Retry,
    /// On to the next lesson, floor or cave.
    Next,
    /// The lessons or, for a veteran, the shallow floors.
    Skip,
    Play(Rules),
    NoGuess,
    Puzzle,
    PuzzleNumber(i32),
    Descent,
    /// The lesson on this cave's law.
    Learn,

    // The record and the page.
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
    Archive,
    Classroom,
    /// Of a chalk cave, its proofs.
    Review,
    Watch,
    Editor,
    Lab,
    Exercises,
    Workshop,
}

/// One setting, with the value that is wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preference {
    Dark(bool),
    ByHand(bool),
    Centred(bool),
    Clock(bool),
    Odds(bool),
    Sound(bool),
}

impl Preference {
    pub fn opposite(self) -> Self {
        match self {
            Self::Dark(on) => Self::Dark(!on),
            Self::ByHand(on) => Self::ByHand(!on),
            Self::Centred(on) => Self::Centred(!on),
            Self::Clock(on) => Self::Clock(!on),
            Self::Odds(on) => Self::Odds(!on),
            Self::Sound(on) => Self::Sound(!on),
        }
    }
}

impl From<Observation> for Command {
    fn from(observation: Observation) -> Self {
        Self::Observe(observation)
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
            Action::Move(room) => Self::GoTo(room),
            Action::Fire(path) => Self::Fire(path),
            Action::Quit => Self::Quit,
        }
    }
}

impl Command {
    /// Whatever is left of fetching the gold that has been found, and leaving with it.
    pub fn way_out(view: &View) -> Vec<Self> {
        let (mut commands, mut room) = (Vec::new(), view.at());
        if let Some(gold) = view.survey().gold {
            commands.extend((gold != room).then_some(Self::GoTo(gold)));
            commands.push(Self::Take(Thing::Gold));
            room = gold;
        }
        commands.extend((room != view.start()).then_some(Self::Home));
        commands.push(Self::Climb);
        commands
    }

    /// Whether it is something done in the cave, which a finished game does not allow.
    pub fn is_deed(self) -> bool {
        use Command::*;
        let walks = matches!(self, Go(_) | GoTo(_) | Enter(_) | Home | Explore | Climb);
        let shoots = matches!(self, Shoot(_) | ShootAt(_) | Fire(_));
        walks || shoots || matches!(self, Plank(_) | Accuse(_) | Face(_) | Take(_) | Drop(_))
    }

    /// Whether it leaves the cave in hand for one that it names.
    pub fn names_a_game(self) -> bool {
        use Command::*;
        matches!(self, Play(_) | NoGuess | Puzzle | PuzzleNumber(_) | Descent)
    }

    /// Whether it flags the game as aided, so that it must really have been asked for.
    pub fn gives_help(self) -> bool {
        use Command::*;
        matches!(self, Hint | Why(_) | CheckNotes | Odds | Set(Preference::Odds(true)))
    }

    /// Whether it would be a nuisance to have it done by mistake, so that a doubtful reading is only offered.
    pub fn matters(self) -> bool {
        use Command::*;
        self.is_weighty()
            || self.gives_help()
            || matches!(self, Mark(..) | Unmark(..) | Judge(..) | Set(_) | Open(_) | Share | Export)
    }

    /// Whether it may change the cave or end the game, so that every word of it has to be sure.
    pub fn is_weighty(self) -> bool {
        use Command::*;
        self.is_deed()
            || self.names_a_game()
            || matches!(self, Undo | Again | Yes | Quit | New | Retry | Next | Skip | Learn)
    }
}
