//! Everything that outlasts a visit. `docs/formats.md` describes the keys.

mod aside;
mod calendar;
mod chalk;
mod exercises;
mod export;
mod import;
mod merge;
mod mode;
mod notices;
mod plan;
mod playthrough;
mod reading;
mod records;
mod saved;
mod slots;
mod tally;
mod told;
mod versioned;
mod workshop;

pub use calendar::{Calendar, DayStatus, PuzzleRecord};
pub use chalk::{DescentRecord, SavedChalk, SolvedPuzzle};
pub use exercises::{QuestionWork, SavedExercises};
pub use export::Exporting;
pub use import::{ImportError, MAX_IMPORT_BYTES};
pub use mode::{Dealer, Mode};
pub use notices::Notice;
pub use plan::{Imported, Item};
pub use playthrough::{Playthrough, Stake};
pub use saved::{Finished, History, SavedGame, Settings, UnfinishedDailies};
pub use slots::{Storage, Store};
pub use tally::{Tally, rating};
use versioned::{Stored, Unreadable, Versioned};
pub use workshop::{Attempt, SavedWorkshop, WorkshopChange};
