//! What an import is going to write, and its report.

use rustc_hash::FxHashMap;

use super::aside::SetAside;
use super::export::Entry;
use super::merge::{Lost, Merge, Place};
use super::playthrough::{Playthrough, Stake};
use super::{
    Finished, Mode, SavedChalk, SavedGame, Settings, SolvedPuzzle, Store, Stored,
    UnfinishedDailies, Versioned, versioned,
};

/// Exactly what an import did, and what it left.
#[derive(Debug, Default, PartialEq)]
pub struct Imported {
    pub new_games: usize,
    pub known_games: usize,
    /// Whether the new games only fitted without their replays.
    pub replays_left_out: bool,
    pub taken: Vec<Item>,
    /// What the export has otherwise than it is here.
    pub left_out: Vec<Item>,
    /// What was otherwise here, and has given way to the export's.
    pub replaced: Vec<Item>,
    /// False where storage is denied, so that it lasts only as long as the page.
    pub saved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    GameInProgress(Mode),
    /// Of a game that is on record.
    Result,
    ChalkCave,
    SolvedPuzzle,
    DescentRecord,
    Settings,
    History,
    Workshop,
    Exercises,
    /// A value from a later release.
    Unknown,
}

pub(super) struct Plan<'a> {
    store: &'a mut Store,
    /// Each text by its key. Those of finished games are apart, since they can be made smaller.
    pub writes: Writes,
    pub report: Imported,
    is_newcomer: bool,
}

#[derive(Default)]
pub(super) struct Writes {
    pub games: FxHashMap<String, String>,
    pub others: FxHashMap<String, String>,
}

impl<'a> Plan<'a> {
    pub fn new(store: &'a mut Store) -> Self {
        let is_newcomer = !store.has_games();
        Self { store, writes: Writes::default(), report: Imported::default(), is_newcomer }
    }

    /// `text` is how the export has it, under `key`.
    pub fn add(&mut self, key: String, text: String, entry: Entry) {
        match entry {
            Entry::Finished(game) => self.add_finished(&game, text),
            Entry::InProgress(mode, game) => self.add_game(mode, game, Some(&text)),
            Entry::Chalk(name, game) => self.add_chalk(&name, game, Some(&text)),
            Entry::Dailies(theirs) => {
                theirs.games.into_iter().for_each(|game| self.add_game(Mode::Daily, game, None));
            }
            Entry::SetAside(SetAside { practice, chalk }) => {
                practice.into_iter().for_each(|game| self.add_game(Mode::Practice, game, None));
                chalk.into_iter().for_each(|game| self.add_chalk(game.link_slot(), game, None));
            }
            Entry::Solved(name, theirs) => self.merge(Item::SolvedPuzzle, &name, theirs, &text),
            Entry::Descent(theirs) => self.merge(Item::DescentRecord, "", theirs, &text),
            Entry::Workshop(theirs) => self.merge(Item::Workshop, "", theirs, &text),
            Entry::Exercises(theirs) => self.merge(Item::Exercises, "", theirs, &text),
            Entry::History(theirs) => self.merge(Item::History, "", theirs, &text),
            Entry::Settings(theirs) => self.add_settings(theirs, &text),
            Entry::Local => {}
            Entry::Unknown => match self.store.read(&key) {
                Some(ours) => self.note(Item::Unknown, false, Lost::theirs_unless(ours == text)),
                None => {
                    self.writes.others.insert(key, text);
                    self.note(Item::Unknown, true, Lost::Nothing);
                }
            },
        }
    }

    /// What storage will hold, as the plan stands.
    fn load<T: Stored>(&mut self, name: &str) -> Option<T> {
        let slot = self.store.slot::<T>(name);
        match self.writes.others.get(&slot.key).or(self.writes.games.get(&slot.key)) {
            Some(text) => Versioned::decode_unchecked(text).ok(),
            None => slot.held,
        }
        .map(|held| held.value)
    }

    /// Tells whether that is a change. Fields that only a later release knows come along from ours,
    /// or else from `their_text`.
    fn save<T: Stored + PartialEq>(
        &mut self,
        name: &str,
        value: &T,
        their_text: Option<&str>,
    ) -> bool {
        if self.load::<T>(name).as_ref() == Some(value) {
            return false;
        }
        let slot = self.store.slot::<T>(name);
        let ours = slot.held.filter(|held| value.continues(&held.value));
        let earlier = ours.or_else(|| Versioned::decode_unchecked(their_text?).ok());
        self.writes.others.insert(slot.key, versioned::encode(value, earlier.as_ref()));
        true
    }

    fn note(&mut self, item: Item, is_taken: bool, lost: Lost) {
        self.report.taken.extend(is_taken.then_some(item));
        match lost {
            Lost::Nothing => {}
            Lost::Theirs => self.report.left_out.push(item),
            Lost::Ours => self.report.replaced.push(item),
        }
    }

    fn merge<T: Stored + Merge + PartialEq>(
        &mut self,
        item: Item,
        name: &str,
        theirs: T,
        text: &str,
    ) {
        let (merged, lost) = match self.load::<T>(name) {
            Some(mut ours) => {
                let lost = ours.merge(theirs);
                (ours, lost)
            }
            None => (theirs, Lost::Nothing),
        };
        let is_taken = self.save(name, &merged, Some(text));
        self.note(item, is_taken && item != Item::History, lost);
    }

    fn add_finished(&mut self, theirs: &Finished, text: String) {
        if let Some(ours) = self.load::<Finished>(&theirs.id) {
            self.report.known_games += 1;
            let is_alike = (ours.outcome, ours.score) == (theirs.outcome, theirs.score);
            return self.note(Item::Result, false, Lost::theirs_unless(is_alike));
        }
        self.writes.games.insert(self.store.slot::<Finished>(&theirs.id).key, text);
        self.report.new_games += 1;
    }

    /// A game in progress gives way to a record of its ending. This tells of any that went another way.
    pub fn note_games_overtaken(&mut self, their_modes: &[Mode]) {
        for &mode in their_modes {
            let mut games = Vec::from_iter(self.store.load::<SavedGame>(&mode.key()));
            if mode == Mode::Daily {
                games.extend(self.store.load::<UnfinishedDailies>("").unwrap_or_default().games);
            }
            for ours in games {
                if self.store.load::<Finished>(&ours.id).is_none()
                    && self.strays_from_record(&ours) == Some(true)
                {
                    self.report.replaced.push(Item::GameInProgress(mode));
                }
            }
        }
    }

    /// `None` if it is not on record.
    fn strays_from_record(&mut self, game: &SavedGame) -> Option<bool> {
        let ending = self.load::<Finished>(&game.id)?.replay;
        let follows = ending.is_some_and(|ending| ending.extends(&game.replay));
        Some(!follows && !game.replay.moves.is_empty())
    }

    /// It has a `text` if it was the game in hand.
    fn add_game(&mut self, mode: Mode, theirs: SavedGame, text: Option<&str>) {
        let (item, name) = (Item::GameInProgress(mode), mode.key());
        if theirs.stake() == Stake::Ended {
            return;
        }
        if let Some(strays) = self.strays_from_record(&theirs) {
            return self.note(item, false, Lost::theirs_unless(!strays));
        }
        let mut in_hand = self.load::<SavedGame>(&name);
        let mut has_ended =
            |game: &SavedGame| game.is_over() || self.load::<Finished>(&game.id).is_some();
        in_hand.take_if(|ours| ours.id != theirs.id && has_ended(ours));
        // Only a newcomer's untouched deal gives way. Anyone else could skip a bad start by it.
        let is_bound = mode.policy().counted && mode != Mode::Daily && !self.is_newcomer;
        let claim = text.map(|_| if is_bound { Stake::Untouched } else { theirs.stake() });
        let mut dailies: UnfinishedDailies = self.load("").unwrap_or_default();
        let mut set_aside: SetAside = self.load("").unwrap_or_default();
        let aside = match mode {
            Mode::Daily => Some(&mut dailies.games),
            Mode::Practice => Some(&mut set_aside.practice),
            Mode::Dealt(_) | Mode::NoGuess(..) => None,
        };
        let lost = Place { in_hand: &mut in_hand, aside }.receive(theirs, claim);
        let is_taken = in_hand.is_some_and(|game| self.save(&name, &game, text))
            | (!dailies.games.is_empty() && self.save("", &dailies, None))
            | (!set_aside.practice.is_empty() && self.save("", &set_aside, None));
        self.note(item, is_taken, lost);
    }

    /// It has a `text` if it was the game in hand.
    fn add_chalk(&mut self, name: &str, theirs: SavedChalk, text: Option<&str>) {
        // Finding it means replaying the cave.
        let stake = theirs.stake();
        if stake == Stake::Untouched {
            return;
        }
        let mut in_hand = self.load::<SavedChalk>(name);
        let mut set_aside: SetAside = self.load("").unwrap_or_default();
        // A day has one result, and its cave is the one that led to that.
        let number = SavedChalk::puzzle_in(name);
        let is_solved_here =
            number.is_some_and(|day| self.store.load::<SolvedPuzzle>(day).is_some());
        let is_the_result = number.is_some() && !is_solved_here && stake == Stake::Ended;
        let lost = match in_hand.take_if(|ours| is_the_result && !theirs.extends(ours)) {
            Some(_) => {
                in_hand = Some(theirs);
                Lost::Ours
            }
            None => {
                let aside = (name == theirs.link_slot()).then_some(&mut set_aside.chalk);
                let claim = text.filter(|_| !is_solved_here).map(|_| stake);
                Place { in_hand: &mut in_hand, aside }.receive(theirs, claim)
            }
        };
        let is_taken = in_hand.is_some_and(|game| self.save(name, &game, text))
            | (!set_aside.chalk.is_empty() && self.save("", &set_aside, None));
        self.note(Item::ChalkCave, is_taken, lost);
    }

    /// Which game is being played is never imported, and nor are the odds, which would flag it.
    fn add_settings(&mut self, theirs: Settings, text: &str) {
        let ours: Settings = self.load("").unwrap_or_default();
        let in_our_game = |settings: Settings| Settings {
            mode: ours.mode.clone(),
            dealer: ours.dealer.clone(),
            last_chalk: ours.last_chalk.clone(),
            odds: ours.odds,
            odds_in: ours.odds_in.clone(),
            ..settings
        };
        let (theirs, usual) = (in_our_game(theirs), in_our_game(Settings::default()));
        if theirs != ours && theirs != usual {
            let is_taken = ours == usual && self.save("", &theirs, Some(text));
            self.note(Item::Settings, is_taken, Lost::theirs_unless(is_taken));
        }
    }
}
