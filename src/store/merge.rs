//! The one rule for two copies of anything stored: keep all that either has and, where both cannot
//! stand, keep ours and say so. Only a result, or a game with more at stake, takes the place of ours.

use super::playthrough::{Playthrough, Stake};
use super::{DescentRecord, History, SolvedPuzzle};

/// Whose work could not be kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lost {
    Nothing,
    Theirs,
    Ours,
}

impl Lost {
    pub(super) fn theirs_unless(is_kept: bool) -> Self {
        if is_kept { Self::Nothing } else { Self::Theirs }
    }
}

pub(super) trait Merge {
    fn merge(&mut self, theirs: Self) -> Lost;
}

/// The two are the same game.
impl<T: Playthrough> Merge for T {
    fn merge(&mut self, theirs: Self) -> Lost {
        if self.outlives(&theirs) {
            return Lost::Theirs;
        }
        if theirs.outlives(self) {
            *self = theirs;
            return Lost::Ours;
        }
        if self.extends(&theirs) {
            return Lost::theirs_unless(self.take_annotations(&theirs));
        }
        if !theirs.extends(self) {
            return Lost::Theirs;
        }
        let ours = std::mem::replace(self, theirs);
        if self.take_annotations(&ours) { Lost::Nothing } else { Lost::Ours }
    }
}

/// Where a game can be: in hand, or in a list beside that if its kind has one.
pub(super) struct Place<'a, T> {
    pub in_hand: &'a mut Option<T>,
    pub aside: Option<&'a mut Vec<T>>,
}

impl<T: Playthrough> Place<'_, T> {
    /// `claim` is the least that ours must have at stake to stay in hand. `None` leaves it there.
    pub fn receive(self, theirs: T, claim: Option<Stake>) -> Lost {
        let Self { in_hand, mut aside } = self;
        let mut all = in_hand.iter_mut().chain(aside.iter_mut().flat_map(|games| games.iter_mut()));
        if let Some(ours) = all.find(|ours| ours.is_same_game(&theirs)) {
            return ours.merge(theirs);
        }
        let takes_place =
            claim.is_some_and(|claim| in_hand.as_ref().is_none_or(|ours| ours.stake() < claim));
        let left_over = if takes_place { in_hand.replace(theirs) } else { Some(theirs) };
        match (left_over, aside) {
            (Some(game), Some(aside)) if game.is_worth_setting_aside() => aside.push(game),
            (Some(game), _) if game.stake() == Stake::UnderWay => return Lost::Theirs,
            _ => {}
        }
        Lost::Nothing
    }
}

impl Merge for SolvedPuzzle {
    fn merge(&mut self, theirs: Self) -> Lost {
        self.on_time |= theirs.on_time;
        Lost::theirs_unless(*self == Self { on_time: self.on_time, ..theirs })
    }
}

impl Merge for DescentRecord {
    fn merge(&mut self, theirs: Self) -> Lost {
        *self = Self {
            lessons: self.lessons.max(theirs.lessons),
            best: self.best.max(theirs.best),
            laws: self.laws.with(theirs.laws),
        };
        Lost::Nothing
    }
}

impl Merge for History {
    fn merge(&mut self, theirs: Self) -> Lost {
        Lost::theirs_unless(put_before(&mut self.lines, theirs.lines, Self::KEPT))
    }
}

/// Puts those of `theirs` that are new before `ours`, the last ones first. Tells whether all fitted.
pub(super) fn put_before<T: PartialEq>(
    ours: &mut Vec<T>,
    mut theirs: Vec<T>,
    limit: usize,
) -> bool {
    theirs.retain(|item| !ours.contains(item));
    let excess = theirs.len().saturating_sub(limit.saturating_sub(ours.len()));
    ours.splice(0..0, theirs.into_iter().skip(excess));
    excess == 0
}
