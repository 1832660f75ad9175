//! Everything that can happen to the page, and all that it asks of the browser.

use crate::coach::exercises::Topic;
use crate::coach::{Answer, Failure};
use crate::parse::{Command, Preference};
use crate::play::Ticket;
use crate::reason::logic::Board;
use crate::store::{Mode, Notice, SavedGame};
use crate::ui::editor::EditorInput;
use crate::ui::exercises::ExerciseInput;
use crate::ui::lab::LabInput;
use crate::ui::review::ReviewInput;
use crate::ui::route::{Dialog, Page};
use crate::ui::share::Share;
use crate::ui::tool::{Tool, Touch};
use crate::ui::watch::PlaybackInput;
use crate::ui::workshop::WorkshopInput;
use crate::world::{Replay, Room};

/// A file's text, or why it could not be had.
pub type FileText = Result<String, String>;

#[derive(Clone)]
pub enum Input {
    // In the cave in hand.
    Type(String),
    Tap(Vec<Command>),
    Touch(Room, Touch),
    TouchClue(usize),
    Pick(Tool),
    /// Unlike a command, these two leave the tool in hand.
    UndoMarks,
    ClearMarks,
    /// Puts away the tool, and any imagined cave.
    ThinkAgain,

    // Choosing a cave of chance.
    Choose(Mode),
    ResumeDaily(SavedGame),
    Practise(Replay),
    /// As `Practise`, keeping the marks that were made there.
    Retry(Replay),

    // Moving between screens.
    Show(Page),
    ShowInLab(Board),
    /// As `ShowInLab`, for the game in hand, which that aids.
    Analyse(Board),
    /// Back to the screen that this one was opened from.
    Leave,
    OpenDialog(Dialog),
    CloseDialog,
    /// The player went to the last of these addresses, and Back leads through the others.
    Visit(Vec<String>),

    // On one screen.
    Review(ReviewInput),
    Watch(PlaybackInput),
    Editor(EditorInput),
    Lab(LabInput),
    Workshop(WorkshopInput),
    Exercise(ExerciseInput),
    DealExercises(Vec<Topic>),
    /// To the page with this address.
    CopyLink(String),
    /// To so many pages before the latest.
    TurnArchive(i32),

    // Files and settings.
    OpenWorld(FileText),
    /// It was dropped or pasted, and the screen on show decides what it is.
    Bring(FileText),
    /// An agent that was dropped, on any screen.
    BringAgent(FileText),
    Import(FileText),
    /// Unlike the command, it leaves the dialog open.
    Export,
    EraseEverything,
    Prefer(Preference),
    Rename(String),
    Dismiss(Notice),
    DismissOffer,

    // From the browser.
    StorageChanged,
    Hidden(bool),
    NewDay,
    Copied,
    /// To be sent, with a pause before each, for as long as the shell `has_batches`.
    NextBatch,
    Answered(Ticket, Result<Answer, Failure>),
}

#[derive(Debug, PartialEq)]
pub enum BrowserTask {
    Share(Share),
    Copy(String),
    Download {
        name: &'static str,
        text: String,
    },
    /// For a reload while another screen is shown.
    KeepInTab {
        screen: &'static str,
        address: String,
    },
    FocusMap,
    AskToPersist,
}

impl From<Command> for Input {
    fn from(command: Command) -> Self {
        Self::Tap(vec![command])
    }
}
