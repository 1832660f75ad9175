//! The worlds that come with the game.

use super::World;
use crate::world::{Family, Layout};

/// A built-in world of the textbook game.
#[derive(Clone, Copy)]
pub struct Sample {
    pub title: &'static str,
    letter_grid: &'static str,
}

pub const BOOK_FIGURE: Sample =
    Sample { title: "The book’s figure 7.2", letter_grid: "...H\nWSH.\n....\nY.H." };
pub const DOWNFALL: Sample =
    Sample { title: "The classroom agent’s downfall", letter_grid: "...S\n..HH\n...W\nY..." };
pub const ALL: [Sample; 3] = [
    BOOK_FIGURE,
    Sample { title: "The wump.txt sample", letter_grid: "H..S\n..W.\n....\nY..." },
    DOWNFALL,
];

/// The book's worked example of probability, as an analysis board.
pub const WORKED_EXAMPLE: &str = "????\n????\nB???\nEB??";

impl Sample {
    pub fn layout(self) -> Layout {
        World::read(self.letter_grid)
            .and_then(|world| world.layout(Family::Textbook))
            .expect("built-in worlds are sound")
    }
}
