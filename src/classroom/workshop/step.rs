//! One turn of a game that is being watched: what the agent printed, marked and chose.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::reason::infer::Odds;
use crate::world::formats::clipped;
use crate::world::{Game, Mark, Room, RoomSet};

const MOST_PRINTED_CHARACTERS: usize = 2000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WatchedStep {
    /// How many actions came before it.
    pub after: usize,
    pub printed: String,
    /// As the agent spelled it. The last step has none.
    pub action: Option<String>,
    pub marks: Vec<(Room, Mark)>,
    /// The rooms with a mark that does not follow from what was perceived.
    pub unfounded: RoomSet,
    /// What could not be read of its marks.
    pub complaint: Option<String>,
}

impl WatchedStep {
    pub fn last(game: &Game, printed: &str) -> Self {
        Self { after: game.actions().len(), printed: abridged(printed), ..Self::default() }
    }

    pub fn of(game: &Game, answer: &str, printed: &str) -> Self {
        let answer: Value = serde_json::from_str(answer).unwrap_or_default();
        let mut step =
            Self { action: answer["action"].as_str().map(clipped), ..Self::last(game, printed) };
        match read_marks(&answer["marks"], game.view().rules().map().rooms()) {
            Some(marks) => step.marks = marks,
            None => {
                step.complaint = Some(format!(
                    "Its marks are {}, but should be like {{\"safe\": [[0, 1]], \"pit\": [], \"wumpus\": []}}, with rooms of this cave.",
                    clipped(&answer["marks"].to_string())
                ));
            }
        }
        if !step.marks.is_empty() {
            let odds = Odds::of(game.view());
            let unfounded =
                step.marks.iter().filter(|&&(room, mark)| !is_certain(&odds, room, mark));
            step.unfounded = unfounded.map(|&(room, _)| room).collect();
        }
        step
    }
}

pub fn abridged(printed: &str) -> String {
    let shown: String = printed.chars().take(MOST_PRINTED_CHARACTERS).collect();
    if shown.len() < printed.len() { shown + "…" } else { shown }
}

fn read_marks(marks: &Value, cave: RoomSet) -> Option<Vec<(Room, Mark)>> {
    let mut read = Vec::new();
    if marks.is_null() {
        return Some(read);
    }
    for (name, places) in marks.as_object()? {
        let mark =
            [Mark::Safe, Mark::Pit, Mark::Wumpus].into_iter().find(|mark| mark.name() == name)?;
        for place in places.as_array()? {
            let (row, column) = <(u8, u8)>::deserialize(place).ok()?;
            let room = cave.iter().find(|room| (room.row(), room.column()) == (row, column))?;
            read.push((room, mark));
        }
    }
    Some(read)
}

fn is_certain(odds: &Odds, room: Room, mark: Mark) -> bool {
    match mark {
        Mark::Pit => odds.pit(room) == 1.0,
        Mark::Wumpus => odds.wumpus(room) == 1.0,
        _ => odds.death(room) == 0.0,
    }
}
