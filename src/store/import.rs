//! Adding an export to what is stored. It is taken whole, or it changes nothing.

use super::export::{Entry, Export};
use super::plan::{Adoption, Imported, Plan, Write};
use super::records::without_replay;
use super::{
    Finished, History, Mode, SavedGame, Settings, Store, UnfinishedDailies, Unreadable, Versioned,
    versioned,
};
use crate::world::formats::clipped;

/// Several times what any browser lets a site store.
pub const MAX_IMPORT_BYTES: usize = 20 * 1024 * 1024;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ImportError {
    #[error("That file is over 20 MB, too large to be an export. Nothing has changed.")]
    TooLarge,
    #[error("That file is not a Wumpus export, or has been cut short. Nothing has changed.")]
    NotAnExport,
    #[error("That export comes from a newer version of the game. Nothing has changed.")]
    Newer,
    #[error("The entry “{0}” in that export is damaged. Nothing has changed.")]
    Damaged(String),
    #[error("This browser’s storage has no room for that export. Nothing has changed.")]
    NoRoom,
}

impl Store {
    pub fn import(&mut self, file: &str) -> Result<Imported, ImportError> {
        let mut plan = self.plan(read_export(file)?);
        if !self.write_all(&plan) {
            for game in &mut plan.games {
                game.text = without_replay(&game.text).expect("it was read as a finished game");
            }
            plan.report.replays_left_out = true;
            if !self.write_all(&plan) {
                return Err(ImportError::NoRoom);
            }
        }
        Ok(Imported { saved: self.storage.is_some(), ..plan.report })
    }

    fn plan(&mut self, entries: Vec<(Write, Entry)>) -> Plan {
        let mut plan = Plan::default();
        let is_newcomer = !self.has_games();
        // A game in progress gives way to a record of its ending, so those come first.
        let (finished, others): (Vec<_>, Vec<_>) =
            entries.into_iter().partition(|(_, entry)| matches!(entry, Entry::Finished(_)));
        for (write, entry) in finished.into_iter().chain(others) {
            match entry {
                Entry::Finished(game) => self.plan_finished(&mut plan, game, write.text),
                Entry::InProgress(mode, game) => {
                    self.plan_in_progress(&mut plan, mode, &game, write.text, is_newcomer);
                }
                Entry::Settings(theirs) => self.plan_settings(&mut plan, theirs, &write.text),
                Entry::History(theirs) => self.plan_history(&mut plan, theirs),
                Entry::Dailies(theirs) => plan.dailies.extend(theirs.games),
                Entry::Chalk(name, theirs) => {
                    self.plan_chalk(&mut plan, &name, &theirs, write.text)
                }
                Entry::Solved(name) => self.plan_solved(&mut plan, &name, write.text),
                Entry::Descent(theirs) => self.plan_descent(&mut plan, theirs),
                Entry::Workshop(theirs) => self.plan_workshop(&mut plan, theirs),
                Entry::Local => {}
                Entry::Unknown => match self.read(&write.key) {
                    Some(ours) if ours == write.text => {}
                    Some(_) => plan.report.unknown_left_out += 1,
                    None => {
                        plan.report.unknown_kept += 1;
                        plan.others.push(write);
                    }
                },
            }
        }
        self.plan_dailies(&mut plan, is_newcomer);
        plan
    }

    fn plan_finished(&mut self, plan: &mut Plan, game: Finished, text: String) {
        let slot = self.slot::<Finished>(&game.id);
        if plan.game_ids.insert(game.id) && slot.held.is_none() {
            plan.games.push(Write { key: slot.key, text });
            plan.report.new_games += 1;
        } else {
            plan.report.known_games += 1;
        }
    }

    fn plan_in_progress(
        &mut self,
        plan: &mut Plan,
        mode: Mode,
        theirs: &SavedGame,
        text: String,
        is_newcomer: bool,
    ) {
        let mut has_ended = |game: &SavedGame| {
            plan.game_ids.contains(&game.id)
                || self.load::<Finished>(&game.id).is_some()
                || game.is_over()
        };
        if has_ended(theirs) {
            return;
        }
        let ours = self.load::<SavedGame>(&mode.key());
        let gives_way = match &ours {
            None => true,
            Some(ours) if ours.id == theirs.id && ours.replay.extends(&theirs.replay) => return,
            Some(ours) if ours.id == theirs.id => theirs.replay.extends(&ours.replay),
            // Only a newcomer's untouched deal gives way. Anyone else could skip a bad start by it.
            Some(ours) if is_newcomer && ours.replay.moves.is_empty() => true,
            Some(ours) => plan.game_ids.contains(&ours.id) || ours.is_over(),
        };
        let is_other_day =
            mode == Mode::Daily && ours.as_ref().is_some_and(|ours| ours.id != theirs.id);
        if !gives_way && is_other_day {
            return plan.dailies.push(theirs.clone());
        } else if !gives_way {
            return plan.report.left_out.push(mode);
        }
        let mut taken = Versioned::<SavedGame>::decode(&text).expect("it was read as a game");
        taken.value.aided |= ours.is_some_and(|ours| ours.id == theirs.id && ours.aided);
        let key = self.slot::<SavedGame>(&mode.key()).key;
        plan.others.push(Write { key, text: taken.encode() });
        plan.report.taken_up.push(mode);
    }

    fn plan_dailies(&mut self, plan: &mut Plan, is_newcomer: bool) {
        let slot = self.slot::<UnfinishedDailies>("");
        let mut games = slot.held.as_ref().map_or(Vec::new(), |held| held.value.games.clone());
        let in_hand = self.load::<SavedGame>(&Mode::Daily.key());
        let in_hand = in_hand.filter(|_| !plan.report.taken_up.contains(&Mode::Daily));
        for game in std::mem::take(&mut plan.dailies) {
            if in_hand.as_ref().is_some_and(|ours| ours.id == game.id) {
                self.plan_in_progress(
                    plan,
                    Mode::Daily,
                    &game,
                    versioned::encode(&game, None),
                    is_newcomer,
                );
                continue;
            }
            if game.replay.moves.is_empty() || self.load::<Finished>(&game.id).is_some() {
                continue;
            }
            match games.iter_mut().find(|ours| ours.id == game.id) {
                Some(ours) if ours.replay.extends(&game.replay) => continue,
                Some(ours) if game.replay.extends(&ours.replay) => {
                    let was_aided = std::mem::replace(ours, game).aided;
                    ours.aided |= was_aided;
                }
                Some(_) => {
                    plan.report.dailies_left_out += 1;
                    continue;
                }
                None => games.push(game),
            }
            plan.report.dailies_taken += 1;
        }
        if plan.report.dailies_taken > 0 {
            let text = versioned::encode(&UnfinishedDailies { games }, slot.held.as_ref());
            plan.others.push(Write { key: slot.key, text });
        }
    }

    /// Which game is being played is never imported, and nor are the odds, which would flag it.
    fn plan_settings(&mut self, plan: &mut Plan, theirs: Settings, text: &str) {
        let ours: Settings = self.load("").unwrap_or_default();
        let in_our_game = |settings: Settings| Settings {
            mode: ours.mode.clone(),
            dealer: ours.dealer.clone(),
            odds: ours.odds,
            ..settings
        };
        let theirs = in_our_game(theirs);
        if theirs == ours {
            return;
        }
        if ours != in_our_game(Settings::default()) {
            plan.report.settings = Adoption::LeftOut;
            return;
        }
        let text = versioned::encode(&theirs, Versioned::decode(text).ok().as_ref());
        plan.others.push(Write { key: self.slot::<Settings>("").key, text });
        plan.report.settings = Adoption::Taken;
    }

    fn plan_history(&mut self, plan: &mut Plan, mut history: History) {
        let slot = self.slot::<History>("");
        let ours = slot.held.as_ref().map_or(&[][..], |held| &held.value.lines);
        history.lines.retain(|line| !ours.contains(line));
        ours.iter().for_each(|line| history.push(line));
        let text = versioned::encode(&history, slot.held.as_ref());
        plan.others.push(Write { key: slot.key, text });
    }

    /// Writes all of `plan`, or if there is no room for that, puts everything back.
    fn write_all(&mut self, plan: &Plan) -> bool {
        let writes = plan.games.iter().chain(&plan.others);
        let Some(storage) = &mut self.storage else {
            self.unsaved.extend(writes.map(|write| (write.key.clone(), write.text.clone())));
            return true;
        };
        let mut replaced: Vec<(&String, Option<String>)> = Vec::new();
        for Write { key, text } in writes {
            replaced.push((key, storage.get(key)));
            if !storage.set(key, text) {
                for (key, old) in replaced.into_iter().rev() {
                    match old {
                        Some(old) => drop(storage.set(key, &old)),
                        None => storage.remove(key),
                    }
                }
                return false;
            }
        }
        for (key, _) in replaced {
            self.unsaved.remove(key);
        }
        self.has_replays_to_drop = true;
        true
    }
}

fn read_export(file: &str) -> Result<Vec<(Write, Entry)>, ImportError> {
    if file.len() > MAX_IMPORT_BYTES {
        return Err(ImportError::TooLarge);
    }
    let export = Versioned::<Export>::decode(file).map_err(|why| match why {
        Unreadable::Damaged => ImportError::NotAnExport,
        Unreadable::Newer => ImportError::Newer,
    })?;
    let read = |(key, text): (String, String)| match Entry::decode(&key, &text) {
        Some(entry) => Ok((Write { key, text }, entry)),
        None => Err(ImportError::Damaged(clipped(&key))),
    };
    export.value.wumpus.into_iter().map(read).collect()
}
