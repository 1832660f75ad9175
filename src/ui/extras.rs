//! What passes between the page and its other screens, which are a program of their own.

use serde::{Deserialize, Serialize};

use super::editor::refusal;
use super::lab;
use super::motion::Staging;
use super::route::{Dialog, Page, Route};
use crate::formats::World;
use crate::game::{Game, Replay};
use crate::logic::Exercise;
use crate::play::Mode;
use crate::play::store::{Settings, Storage, Store, Unsaved};
use crate::rules::{Family, Rules};
use crate::story;
use crate::text::Preference;

/// The props of every screen and dialog but the game's own.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ExtrasState {
    pub route: Route,
    /// Those of the game in hand.
    pub mode: Mode,
    pub rules: Rules,
    pub settings: Settings,
    /// How the last thing done in the open dialog went.
    pub feedback: String,
    /// Only while its dialog is open.
    pub record: Option<RecordOrder>,
    /// The days whose daily caves are unfinished, while the choice of caves is open.
    pub unfinished_days: Vec<i32>,
    /// The code of the last cave that was played from a file or a link, which the editor opens on.
    pub last_world: Option<String>,
    /// The game in hand, while the menu is open.
    pub position: Option<Replay>,
    /// What storage would not take, while a dialog or a chalk cave is open, which may need it.
    pub unsaved: Unsaved,
    /// The last that was asked for.
    pub export: Option<ExportOrder>,
    pub staging: Staging,
}

/// What the record's dialog needs besides the games, which it reads from storage itself.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RecordOrder {
    pub mode: Mode,
    pub streak: usize,
    /// It goes up when ratings have come, and the games are worth reading again.
    pub revision: u32,
    pub unsaved: Unsaved,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ExportOrder {
    /// Tells it from the one before.
    pub number: u32,
    pub unsaved: Unsaved,
}

/// What those screens ask of the shell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ScreenRequest {
    Show(Page),
    /// The screen that is open has changed, and this is now its address.
    Readdress(Page),
    /// As `Show`, for a screen that helps with the game in hand.
    Analyse(Page),
    OpenDialog(Dialog),
    CloseDialog,
    Choose(Mode),
    /// The daily cave of this day.
    ChooseDay(i32),
    Practise(Replay),
    /// As `Practise`, keeping the marks that were made there.
    Retry(Replay),
    /// A world to play, or why a file gave none.
    OpenWorld(Result<OpenedWorld, String>),
    Prefer(Preference),
    /// An import has been tried. What storage would not take is in `unsaved`.
    Imported {
        report: String,
        unsaved: Unsaved,
    },
    /// A chalk cave has saved, and this is all that storage would not take.
    KeepUnsaved(Unsaved),
    Export,
    EraseEverything,
    /// A line that a chalk cave has passed on.
    Type(String),
    // These are answered in the story, as if they had been typed.
    NewCave,
    ToggleOdds,
    CheckNotes,
    Undo,
    WatchAgent,
}

/// A world file that has been read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenedWorld {
    pub start: Replay,
    /// What was left out of it, if anything.
    pub note: String,
}

impl ScreenRequest {
    /// Adds the export in `file` to `storage`.
    pub fn import(
        file: Result<String, String>,
        storage: Option<Box<dyn Storage>>,
        unsaved: Unsaved,
    ) -> Self {
        let mut store = Store::continuing(storage, unsaved);
        let imported = file.and_then(|file| store.import(&file).map_err(|error| error.to_string()));
        let report = imported.map_or_else(|why| why, |imported| story::import_report(&imported));
        Self::Imported { report, unsaved: store.unsaved() }
    }

    /// `file` is a world's text, or why it could not be had. A notebook goes to the logic lab.
    pub fn open_world(file: Result<String, String>) -> Self {
        if let Some(board) = file.as_deref().ok().and_then(lab::plain_notebook) {
            return Self::Show(Page::Board(Exercise::on(board).to_link()));
        }
        Self::OpenWorld(file.and_then(|text| {
            let world = World::read(&text).map_err(refusal)?;
            let game = Game::new(world.layout(Family::Textbook).map_err(refusal)?);
            Ok(OpenedWorld { start: Replay::of(&game), note: world.note().unwrap_or_default() })
        }))
    }
}
