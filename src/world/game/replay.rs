use serde::{Deserialize, Serialize};

use super::Game;
use crate::world::Layout;
use crate::world::formats::moves;

/// A cave and the actions taken in it, as text: all that it takes to play a game again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub cave: String,
    pub moves: String,
}

impl Replay {
    pub fn of(game: &Game) -> Self {
        Self { cave: game.code(), moves: moves::write(game.actions()) }
    }

    /// Whether it is `earlier`, or the same game further on.
    pub fn extends(&self, earlier: &Self) -> bool {
        let actions = moves::read(&self.moves).zip(moves::read(&earlier.moves));
        self.cave == earlier.cave && actions.is_some_and(|(all, first)| all.starts_with(&first))
    }

    /// `None` if the text is damaged.
    pub fn game(&self) -> Option<Game> {
        Game::replay(Layout::from_code(&self.cave).ok()?, &moves::read(&self.moves)?).ok()
    }
}
