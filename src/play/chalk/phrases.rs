//! The few lines that only a chalk cave understands. Elsewhere “clue” asks for a hint.

use super::ChalkCommand;
use crate::text::{AppCommand, Screen};

const IDLE_WORDS: &str = "a all again are i is list me my number of on outline please read show so \
                          far the to touch what whats were was say says does do have go";

pub fn read(line: &str) -> Option<ChalkCommand> {
    let line = line.to_lowercase().replace(['\'', '’'], "");
    let mut words: Vec<&str> = line.split(|c: char| !c.is_alphanumeric()).collect();
    words.retain(|word| !word.is_empty() && !IDLE_WORDS.split(' ').any(|idle| idle == *word));
    Some(match words[..] {
        ["clues" | "chalk" | "wall" | "walls" | "writing"] => ChalkCommand::Clues,
        ["clue"] if !line.contains("a clue") => ChalkCommand::Clues,
        ["clue", number] => ChalkCommand::Clue(number.parse().ok()?),
        ["next" | "descend" | "deeper"] | ["next", "floor" | "lesson" | "cave"] => {
            ChalkCommand::Next
        }
        ["skip"] | ["skip", "lessons" | "lesson" | "shallows" | "tutorial"] => ChalkCommand::Skip,
        ["archive" | "calendar"] | ["earlier", "days" | "puzzles"] => ChalkCommand::Archive,
        ["puzzle"] | ["todays" | "play", "puzzle"] => ChalkCommand::TodaysPuzzle,
        ["puzzle", number] | ["play", "puzzle", number] => {
            ChalkCommand::Puzzle(number.parse().ok()?)
        }
        ["descent"] | ["play", "descent"] => ChalkCommand::Descent,
        ["proofs"] | ["replay", "proofs"] => AppCommand::Open(Screen::Review).into(),
        _ => return None,
    })
}
