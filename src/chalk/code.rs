//! A chalk cave as a code.

use serde::{Deserialize, Serialize};

use super::{Blueprint, ChalkCave, Clue, Inscription, Laws};
use crate::world::Room;
use crate::world::formats::{CodeError, HUNT_VERSION, SEARCH_VERSION, seal, unseal};

/// What a `w2k` code holds: a cave with no law, whose clues are unsigned and whose gold has to be found.
#[derive(Serialize, Deserialize)]
struct Search {
    width: u8,
    height: u8,
    start: Room,
    wumpus: Room,
    gold: Room,
    pits: Vec<Room>,
    clues: Vec<(Room, Clue)>,
}

impl From<Search> for Blueprint {
    fn from(Search { width, height, start, wumpus, gold, pits, clues }: Search) -> Self {
        let clues =
            clues.into_iter().map(|(at, clue)| Inscription { at, by: None, clue }).collect();
        let (laws, explorers, liar, flavour) = (Laws::NONE, Vec::new(), None, None);
        Self { width, height, start, wumpus, gold, pits, clues, laws, explorers, liar, flavour }
    }
}

impl From<Blueprint> for Search {
    fn from(Blueprint { width, height, start, wumpus, gold, pits, clues, .. }: Blueprint) -> Self {
        let clues = clues.iter().map(|written| (written.at, written.clue)).collect();
        Self { width, height, start, wumpus, gold, pits, clues }
    }
}

impl ChalkCave {
    /// Saves and links tell caves apart by it, so a cave keeps the code that it came by.
    pub fn code(&self) -> String {
        let (version, bytes) = if self.is_hunt() {
            (HUNT_VERSION, postcard::to_allocvec(self.blueprint()))
        } else {
            (SEARCH_VERSION, postcard::to_allocvec(&Search::from(self.blueprint().clone())))
        };
        seal(version, bytes.expect("a cave is plain data"))
    }

    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        decode(&code.trim().to_ascii_lowercase()).ok_or(CodeError::Damaged)
    }
}

fn decode(code: &str) -> Option<ChalkCave> {
    if let Some(digits) = code.strip_prefix(HUNT_VERSION) {
        let blueprint: Blueprint = postcard::from_bytes(&unseal(digits)?).ok()?;
        return blueprint.check().filter(ChalkCave::is_hunt);
    }
    let search: Search = postcard::from_bytes(&unseal(code.strip_prefix(SEARCH_VERSION)?)?).ok()?;
    Blueprint::from(search).check().filter(|cave| !cave.is_hunt())
}
