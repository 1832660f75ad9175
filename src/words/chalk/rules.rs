//! How a chalk cave is played.

use super::law;
use crate::chalk::ChalkGame;

const HUNT: &str =
    "The wumpus sleeps on the gold. Work out where, and shoot it, without ever guessing.";
const SEARCH: &str = "Find the gold and climb out at the ladder, without ever guessing. Pits, wumpus and gold never share a room.";

const EVERY_CAVE: &str = "A breeze means a pit next door, and a stench the wumpus. \
    The wumpus is never in a pit. “Next to” never means diagonally, and “due north” means straight on to the wall.\n\
    From any room that you have stood in, enter a neighbour that you have proved safe, or lay a plank \
    across one that you have proved to be a pit. \
    On a plank you sense nothing. Either may hold a clue, and clues are true unless a law says otherwise.\n\
    A move that you could not have proved does not happen. It is a slip, and you are shown a cave in \
    which it would have gone wrong. Your one arrow flies as far as the wall.";

pub const TYPING: &str = "Use plain English: “enter C3”, “plank D3”, “shoot at D4”, “mark B2 pit”, “clues”, \
    “clue 2”, “law”, “why C3”, “hint”, “map”, “next”, “share”. Where one explorer lies: “trust”, \
    “suspect” or “accuse”, and a name.";

/// Before any cave has been dealt.
pub fn in_general() -> String {
    format!("{HUNT}\n{EVERY_CAVE}")
}

pub fn of(game: &ChalkGame) -> String {
    let mut lines = vec![if game.is_hunt() { HUNT } else { SEARCH }.into(), EVERY_CAVE.into()];
    lines.extend(law::all(&game.knowledge()));
    lines.join("\n")
}
