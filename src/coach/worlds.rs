//! The worlds that come with the game.

use crate::formats::World;
use crate::rules::{Family, Layout};

/// Each world's title and its letter grid.
const WORLDS: [(&str, &str); 3] = [
    ("The book’s figure 7.2", "...H\nWSH.\n....\nY.H."),
    ("The wump.txt sample", "H..S\n..W.\n....\nY..."),
    ("The classroom agent’s downfall", "...S\n..HH\n...W\nY..."),
];

/// The book's worked example of probability, as an analysis board.
pub const WORKED_EXAMPLE: &str = "????\n????\nB???\nEB??";

pub fn titles() -> impl Iterator<Item = &'static str> {
    WORLDS.into_iter().map(|world| world.0)
}

pub fn layout(index: usize) -> Layout {
    World::read(WORLDS[index].1)
        .and_then(|world| world.layout(Family::Textbook))
        .expect("built-in worlds are sound")
}

/// The page seeds its agents alike every time, so that a lesson goes as it was rehearsed.
pub const LESSON_SEED: u64 = 0;
