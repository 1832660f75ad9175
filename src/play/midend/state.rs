//! What the mid-end holds, and what a front end may read of it.

use super::waiting::Waiting;
use crate::chalk::PlayedBy;
use crate::parse::{Command, Parser};
use crate::play::profile::Profile;
use crate::play::{Beat, ChalkSession, ChanceSession, Question, Reply, Session, Standing};
use crate::store::{Calendar, Mode, SavedGame, Settings, Store, Tally};
use crate::world::{Dice, Notes};

/// Takes lines and taps, and returns what happened.
///
/// It does no slow analysis itself. A front end has each of its `queries` answered, at once or by
/// a worker, and hands the result to `receive`.
pub struct Midend {
    /// It waits where it is while a chalk cave is in hand.
    pub(super) chance: ChanceSession,
    pub(super) chalk: Option<ChalkSession>,
    pub(super) profile: Profile,
    pub(super) dialogue: Dialogue,
    pub(super) waiting: Waiting,
    pub(super) dice: Dice,
    pub(super) played_by: PlayedBy,
    /// Whether the cave is in sight, without which its clock stands still.
    pub(super) is_in_sight: bool,
}

/// What the next line may refer to. It ends with the cave that it is about.
#[derive(Default)]
pub struct Dialogue {
    pub parser: Parser,
    pub question: Option<Question>,
    pub last_command: Option<Command>,
}

impl Midend {
    pub fn session(&self) -> Session<'_> {
        self.chalk.as_ref().map_or(Session::Chance(&self.chance), Session::Chalk)
    }

    /// The cave of chance that is in hand, or that was last.
    pub fn chance(&self) -> &ChanceSession {
        &self.chance
    }

    pub fn chalk(&self) -> Option<&ChalkSession> {
        self.chalk.as_ref()
    }

    pub fn settings(&self) -> &Settings {
        &self.profile.settings
    }

    pub fn history(&self) -> &[String] {
        &self.profile.history.lines
    }

    pub fn store(&self) -> &Store {
        &self.profile.store
    }

    pub fn store_mut(&mut self) -> &mut Store {
        &mut self.profile.store
    }

    pub fn question(&self) -> Option<&Question> {
        self.dialogue.question.as_ref()
    }

    /// The mode whose record is on show: this game's or, if it is not counted, the usual one.
    pub fn record_mode(&self) -> Mode {
        if self.chance.mode.policy().counted { self.chance.mode } else { self.profile.usual_mode() }
    }

    pub fn tally(&mut self) -> Tally {
        self.profile.store.tally(&self.record_mode().key())
    }

    pub fn standing(&mut self) -> Standing {
        let view = self.chance.view().outline();
        Standing {
            counted: self.chance.mode.policy().counted,
            record_rules: self.record_mode().rules().unwrap_or(view.rules()),
            tally: self.tally(),
            view,
        }
    }

    pub fn unfinished_dailies(&mut self) -> Vec<SavedGame> {
        self.profile.unfinished_dailies()
    }

    pub fn calendar(&mut self) -> Calendar<'_> {
        self.profile.calendar()
    }

    pub fn best_floor(&mut self) -> usize {
        self.profile.descent_record().best
    }

    /// Whether the date is one on which this game did not yet exist.
    pub fn has_wrong_clock(&self) -> bool {
        self.profile.has_wrong_clock()
    }

    pub fn shows_odds(&self) -> bool {
        let Settings { odds, odds_in, .. } = self.settings();
        let is_asked_here = *odds && odds_in.as_ref() == Some(&self.chance.id) && self.chance.aided;
        is_asked_here && self.chalk.is_none() && !self.chance.is_over()
    }

    pub(super) fn change_notes<T>(&mut self, change: impl FnOnce(&mut Notes) -> T) -> T {
        match &mut self.chalk {
            Some(chalk) => chalk.change_marks(|chalk| change(&mut chalk.notes)),
            None => change(&mut self.chance.notes),
        }
    }

    pub(super) fn unprompted(&self, beats: impl IntoIterator<Item = Beat>) -> Reply {
        Reply::unprompted(self.session().view().rules(), beats.into_iter().collect())
    }

    /// Forgets what was said and asked for in the cave that was in hand.
    pub(super) fn start_dialogue(&mut self) {
        let parser =
            if self.chalk.is_some() { Parser::for_chalk_cave() } else { Parser::default() };
        self.dialogue = Dialogue { parser, ..Dialogue::default() };
        self.waiting.cancel_lines();
    }
}
