//! What games of either kind have in common in storage, and the place of those that are set aside.

use serde::{Deserialize, Serialize};

use super::{SavedChalk, SavedGame, Store, Stored};
use crate::world::{Mark, Notes, Rules};

/// What a player would lose with a game, least first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Stake {
    Untouched,
    Ended,
    UnderWay,
}

/// A stored game.
pub trait Playthrough: Stored + Clone + PartialEq {
    /// The two may have been played differently.
    fn is_same_game(&self, other: &Self) -> bool;

    /// Whether it is `earlier`, or that game further on.
    fn extends(&self, earlier: &Self) -> bool;

    /// Whether it is under way, where `other` is another try at the same game that was lost.
    fn outlives(&self, _other: &Self) -> bool {
        false
    }

    fn stake(&self) -> Stake;

    fn is_worth_setting_aside(&self) -> bool;

    /// Takes in what was noted on another copy of it. Returns false if some mark is contradicted here.
    fn take_annotations(&mut self, other: &Self) -> bool;

    fn list_in(aside: &mut SetAside) -> &mut Vec<Self>;
}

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

impl Store {
    /// As `save`, but sets aside the game whose place it takes.
    pub fn save_beside<T: Playthrough>(&mut self, name: &str, game: &T) {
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
    pub fn load_with_those_aside<T: Playthrough>(&mut self, name: &str) -> Vec<T> {
        let mut aside: SetAside = self.load("").unwrap_or_default();
        self.load(name).into_iter().chain(std::mem::take(T::list_in(&mut aside))).collect()
    }
}

/// Returns false if any of `added` was left out, since `marks` say otherwise.
pub fn add_marks(marks: &mut Vec<(String, Mark)>, added: &[(String, Mark)], rules: Rules) -> bool {
    let Some(both) = Notes::from_names(&[added, marks].concat(), rules) else { return false };
    let both = both.by_name(rules);
    let is_new = |mark: &&(String, Mark)| both.contains(mark) && !marks.contains(mark);
    let new: Vec<(String, Mark)> = added.iter().filter(is_new).cloned().collect();
    marks.extend(new);
    added.iter().all(|mark| marks.contains(mark))
}
