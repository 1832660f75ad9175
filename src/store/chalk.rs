//! What is stored of chalk caves, and how an import adds to it.

use serde::{Deserialize, Serialize};

use super::plan::{Plan, Write};
use super::{Store, Stored, versioned};
use crate::chalk::{ChalkCave, ChalkGame, Move, PlayedBy, Run};
use crate::world::{Mark, Notes, days};

/// A chalk cave in progress, or just ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedChalk {
    pub cave: String,
    pub moves: String,
    /// Each mark, after its room's name.
    #[serde(default)]
    pub notes: Vec<(String, Mark)>,
    /// The time spent on it.
    #[serde(default)]
    pub millis: i64,
    /// The day of the first move, counted from 1970.
    pub begun: Option<i32>,
    /// Of a floor of the Descent: the run as it stood on arriving there.
    pub run: Option<Run>,
}

impl SavedChalk {
    pub fn puzzle_slot(day: i32) -> String {
        format!("puzzle-{}", days::number(day))
    }

    pub fn game(&self, played_by: PlayedBy) -> Option<(ChalkGame, Notes)> {
        let cave = ChalkCave::from_code(&self.cave).ok()?;
        let rules = cave.layout().rules();
        let game = ChalkGame::replay(cave, played_by, &Move::read_all(&self.moves, rules)?).ok()?;
        Some((game, Notes::from_names(&self.notes, rules)?))
    }

    /// Whether it is `earlier`, or the same cave or run further on.
    pub fn extends(&self, earlier: &Self) -> bool {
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

    fn is_untouched(&self) -> bool {
        self.moves.is_empty() && self.run.is_none_or(|run| run.floor == run.first_floor)
    }
}

impl Stored for SavedChalk {
    const KIND: &str = "chalk:";

    fn is_sound(&self) -> bool {
        self.game(PlayedBy::Person).is_some() && self.run.is_none_or(Run::is_sound)
    }

    fn continues(&self, earlier: &Self) -> bool {
        self.cave == earlier.cave
    }
}

/// One day's puzzle, solved. It is written once, and is small enough to read a year of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolvedPuzzle {
    pub slips: usize,
    pub hints: usize,
    pub millis: i64,
    /// Whether it was begun on its day, somewhere in the world, and so counts towards a streak.
    pub on_time: bool,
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
}

impl Stored for DescentRecord {
    const KIND: &str = "descent";
}

impl Store {
    pub(super) fn plan_solved(&mut self, plan: &mut Plan, name: &str, text: String) {
        let slot = self.slot::<SolvedPuzzle>(name);
        if slot.held.is_none() {
            plan.others.push(Write { key: slot.key, text });
            plan.report.chalk.puzzles_solved += 1;
        }
    }

    pub(super) fn plan_chalk(
        &mut self,
        plan: &mut Plan,
        name: &str,
        theirs: &SavedChalk,
        text: String,
    ) {
        let slot = self.slot::<SavedChalk>(name);
        let ours = slot.held.as_ref().map(|held| &held.value);
        if theirs.is_untouched() || ours.is_some_and(|ours| ours.extends(theirs)) {
            return;
        }
        if ours.is_none_or(|ours| ours.is_untouched() || theirs.extends(ours)) {
            plan.others.push(Write { key: slot.key, text });
            plan.report.chalk.taken += 1;
        } else {
            plan.report.chalk.left_out += 1;
        }
    }

    pub(super) fn plan_descent(&mut self, plan: &mut Plan, theirs: DescentRecord) {
        let slot = self.slot::<DescentRecord>("");
        let ours = slot.held.as_ref().map(|held| held.value).unwrap_or_default();
        let better = DescentRecord {
            lessons: ours.lessons.max(theirs.lessons),
            best: ours.best.max(theirs.best),
        };
        if better != ours {
            let text = versioned::encode(&better, slot.held.as_ref());
            plan.others.push(Write { key: slot.key, text });
            plan.report.chalk.descent_improved = true;
        }
    }
}
