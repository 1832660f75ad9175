//! The daily caves that were left unfinished in an earlier release, which go on as no-guess caves.

use crate::play::profile::Profile;
use crate::store::{Finished, Mode, Playthrough, SavedGame, Stake, UnfinishedDailies};

impl Profile {
    /// The last played is first.
    pub fn unfinished_dailies(&mut self) -> Vec<SavedGame> {
        let mut games = self.daily_games();
        games.retain(|game| self.is_unfinished(game));
        games
    }

    /// Keeps an unfinished daily game whose place the one with this id is taking.
    pub(super) fn set_daily_aside(&mut self, displaced: Option<SavedGame>, id_in_hand: &str) {
        let before = self.store.load::<UnfinishedDailies>("").unwrap_or_default().games;
        let mut games: Vec<SavedGame> = displaced.into_iter().chain(before.clone()).collect();
        games.retain(|game| game.id != id_in_hand && self.is_unfinished(game));
        if games != before {
            self.store.save("", &UnfinishedDailies { games });
        }
    }

    fn daily_games(&mut self) -> Vec<SavedGame> {
        let last: Option<SavedGame> = self.store.load(&Mode::Daily.key());
        let mut set_aside = self.store.load::<UnfinishedDailies>("").unwrap_or_default().games;
        set_aside.retain(|game| last.as_ref().is_none_or(|last| last.id != game.id));
        last.into_iter().chain(set_aside).collect()
    }

    fn is_unfinished(&mut self, game: &SavedGame) -> bool {
        game.stake() != Stake::Untouched && self.store.load::<Finished>(&game.id).is_none()
    }
}
