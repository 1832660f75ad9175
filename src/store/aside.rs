//! Where a game waits when a link brings another.

use serde::{Deserialize, Serialize};

use super::{Playthrough, SavedChalk, SavedGame, Store, Stored};

/// Games that came by a link, and then lost their place to another. The latest is first.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SetAside {
    pub practice: Vec<SavedGame>,
    pub chalk: Vec<SavedChalk>,
}

impl Stored for SetAside {
    const KIND: &str = "aside";
}

/// A kind of game that can come by a link.
pub trait Linked: Playthrough {
    fn list_in(aside: &mut SetAside) -> &mut Vec<Self>;
}

impl Linked for SavedGame {
    fn list_in(aside: &mut SetAside) -> &mut Vec<Self> {
        &mut aside.practice
    }
}

impl Linked for SavedChalk {
    fn list_in(aside: &mut SetAside) -> &mut Vec<Self> {
        &mut aside.chalk
    }
}

impl Store {
    /// As `save`, but sets aside the game whose place it takes.
    pub fn save_beside<T: Linked>(&mut self, name: &str, game: &T) {
        let held = self.load::<T>(name);
        if !held.as_ref().is_some_and(|held| held.is_same_game(game)) {
            let before: SetAside = self.load("").unwrap_or_default();
            let mut aside = before.clone();
            let games = T::list_in(&mut aside);
            games.retain(|other| !other.is_same_game(game));
            games.splice(0..0, held.filter(T::is_worth_setting_aside));
            if aside != before {
                self.save("", &aside);
            }
        }
        self.save(name, game);
    }

    /// The game of this name, and then all of its kind that were set aside.
    pub fn load_with_those_aside<T: Linked>(&mut self, name: &str) -> Vec<T> {
        let mut aside: SetAside = self.load("").unwrap_or_default();
        self.load(name).into_iter().chain(std::mem::take(T::list_in(&mut aside))).collect()
    }
}
