//! What is stored of chalk caves.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Stored;
use super::playthrough::{Playthrough, Stake, add_marks};
use crate::chalk::{
    ChalkCave, ChalkGame, Explorer, Laws, Move, Pencil, PlayedBy, Run, Sketch, Trust,
};
use crate::world::{Mark, Notes, days};

/// A chalk cave in progress, or just ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedChalk {
    pub cave: String,
    pub moves: String,
    /// Each mark, after its room's name.
    #[serde(default)]
    pub notes: Vec<(String, Mark)>,
    /// What has been pencilled beside the explorers' names.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub trust: BTreeMap<Explorer, Trust>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sketch: Vec<(String, Pencil)>,
    /// The time spent on it.
    #[serde(default)]
    pub millis: i64,
    /// The day of the first move, counted from 1970.
    pub begun: Option<i32>,
    /// Of a floor of the Descent: the run as it stood on arriving there.
    pub run: Option<Run>,
}

impl SavedChalk {
    pub const FRIENDS_RUN_SLOT: &str = "friend";
    pub const LINKED_CAVE_SLOT: &str = "link";

    pub fn puzzle_slot(day: i32) -> String {
        format!("puzzle-{}", days::number(day))
    }

    /// The number of the puzzle that is saved under this name.
    pub(super) fn puzzle_in(slot: &str) -> Option<&str> {
        slot.strip_prefix("puzzle-")
    }

    /// The name that it is saved under if it came by a link.
    pub fn link_slot(&self) -> &'static str {
        if self.run.is_some() { Self::FRIENDS_RUN_SLOT } else { Self::LINKED_CAVE_SLOT }
    }

    pub fn game(&self, played_by: PlayedBy) -> Option<(ChalkGame, Notes)> {
        let cave = ChalkCave::from_code(&self.cave).ok()?;
        let rules = cave.layout().rules();
        let game = ChalkGame::replay(cave, played_by, &Move::read_all(&self.moves, rules)?).ok()?;
        Some((game, Notes::from_names(&self.notes, rules)?))
    }
}

impl Playthrough for SavedChalk {
    fn is_same_game(&self, other: &Self) -> bool {
        match (self.run, other.run) {
            (None, None) => self.cave == other.cave,
            (one, other) => one.map(|run| run.seed) == other.map(|run| run.seed),
        }
    }

    fn extends(&self, earlier: &Self) -> bool {
        if let (Some(run), Some(before)) = (self.run, earlier.run)
            && run.seed == before.seed
            && run.floor > before.floor
        {
            return true;
        }
        let mut moves = self.moves.split_whitespace();
        self.cave == earlier.cave
            && earlier.moves.split_whitespace().all(|word| moves.next() == Some(word))
    }

    fn outlives(&self, other: &Self) -> bool {
        let is_its_ending = other.cave == self.cave && other.extends(self);
        self.run.is_some()
            && !is_its_ending
            && self.stake() == Stake::UnderWay
            && other.stake() == Stake::Ended
    }

    fn stake(&self) -> Stake {
        let is_at_the_top = self.run.is_none_or(|run| run.floor == run.first_floor);
        let is_unmarked = self.notes.is_empty() && self.trust.is_empty() && self.sketch.is_empty();
        if self.moves.is_empty() && is_unmarked && is_at_the_top {
            return Stake::Untouched;
        }
        let goes_on = self.game(PlayedBy::Person).is_some_and(|(game, _)| match self.run {
            // A floor that is won leads to the next.
            Some(run) => {
                run.flames_after(&game) > 0 && (game.view().won() || !game.view().is_over())
            }
            None => !game.view().is_over(),
        });
        if goes_on { Stake::UnderWay } else { Stake::Ended }
    }

    /// Even one that has ended, since its result is nowhere else.
    fn is_worth_setting_aside(&self) -> bool {
        self.stake() != Stake::Untouched
    }

    /// Marks on a floor above have done their work.
    fn take_annotations(&mut self, other: &Self) -> bool {
        let Some(cave) = ChalkCave::from_code(&other.cave).ok().filter(|_| other.cave == self.cave)
        else {
            return true;
        };
        if self.stake() != Stake::Ended {
            self.millis = self.millis.max(other.millis);
        }
        self.begun = self.begun.into_iter().chain(other.begun).min();
        // A sketch is one line of thought, so two are never mixed.
        if self.sketch.is_empty() {
            self.sketch.clone_from(&other.sketch);
        }
        let mut agrees = other.sketch.is_empty() || self.sketch == other.sketch;
        for (&explorer, &trust) in &other.trust {
            agrees &= *self.trust.entry(explorer).or_insert(trust) == trust;
        }
        add_marks(&mut self.notes, &other.notes, cave.layout().rules()) && agrees
    }
}

impl Stored for SavedChalk {
    const KIND: &str = "chalk:";

    fn is_sound(&self) -> bool {
        let has_its_rooms = |(game, _): (ChalkGame, Notes)| {
            Sketch::from_names(&self.sketch, game.view().rules()).is_some()
        };
        self.game(PlayedBy::Person).is_some_and(has_its_rooms) && self.run.is_none_or(Run::is_sound)
    }

    fn continues(&self, earlier: &Self) -> bool {
        self.cave == earlier.cave
    }
}

/// One day's puzzle, solved. It is small enough to read a year of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolvedPuzzle {
    pub slips: usize,
    pub hints: usize,
    pub millis: i64,
    /// Whether it was begun on its day, somewhere in the world, and so counts towards a streak.
    pub on_time: bool,
    /// Its laws, if it ended with the shot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hunt: Option<Laws>,
}

impl Stored for SolvedPuzzle {
    const KIND: &str = "solved:";
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DescentRecord {
    /// How many lessons have been finished or skipped.
    pub lessons: usize,
    /// The deepest floor cleared in a run of the player's own.
    pub best: usize,
    /// Those of every cave that has been solved, anywhere. The others' lessons are offered.
    pub laws: Laws,
}

impl Stored for DescentRecord {
    const KIND: &str = "descent";
}
