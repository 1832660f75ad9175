//! What games of either kind have in common in storage.

use super::Stored;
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
