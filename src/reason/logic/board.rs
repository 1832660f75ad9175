//! A board: clues with no cave behind them, and what is assumed besides.

use serde::{Deserialize, Serialize};

use super::{Formula, Kind, Symbol};
use crate::reason::infer::{Odds, Prior, conflict};
use crate::world::formats::{WorldError, notebook};
use crate::world::{Family, Grid, PIT_CHANCE, Room, RoomSet, Senses, Survey, View};

/// The notebook of a walled cave.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub survey: Survey,
    pub prior: Prior,
    /// Without one, the stenches are kept but not used.
    pub has_wumpus: bool,
}

/// What was sensed in a visited room.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clue {
    pub breeze: bool,
    pub stench: bool,
}

/// Why no cave fits a board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Conflict {
    Clues(RoomSet),
    Prior(Prior),
}

impl Board {
    /// What is known in `view`. Only the textbook's caves make a board.
    pub fn of_game(view: &View) -> Option<Self> {
        (view.rules().family() == Family::Textbook).then(|| Self::of(*view.survey()))
    }

    pub fn of(survey: Survey) -> Self {
        let survey = Survey { gold: None, gold_found: false, ..survey };
        Self { survey, prior: Prior::Chance(PIT_CHANCE), has_wumpus: true }
    }

    pub fn read(text: &str) -> Result<Self, WorldError> {
        let (rules, clues) = notebook::read(text)?;
        let mut survey = Survey::blank(rules);
        clues.into_iter().for_each(|(room, senses)| survey.record(room, senses));
        Ok(Self::of(survey))
    }

    /// As `read` takes it. It has no place for the arrow.
    pub fn to_notebook(self) -> String {
        let letter = |room| match self.clue(room) {
            None => '?',
            Some(Clue { breeze: false, stench: false }) => 'E',
            Some(Clue { breeze: true, stench: false }) => 'B',
            Some(Clue { breeze: false, stench: true }) => 'S',
            Some(Clue { breeze: true, stench: true }) => '*',
        };
        self.grid().table(letter).iter().map(|row| String::from_iter(row) + "\n").collect()
    }

    pub fn grid(&self) -> Grid {
        self.survey.grid()
    }

    /// `None` for an unvisited room.
    pub fn clue(&self, room: Room) -> Option<Clue> {
        let Survey { visited, breezy, smelly, .. } = self.survey;
        let clue = Clue { breeze: breezy.contains(room), stench: smelly.contains(room) };
        visited.contains(room).then_some(clue)
    }

    pub fn set(&mut self, room: Room, clue: Option<Clue>) {
        let Clue { breeze, stench } = clue.unwrap_or_default();
        self.survey.record(room, Senses { breezes: breeze.into(), stench, ..Senses::default() });
        self.survey.body.take_if(|body| *body == room && !stench);
        if clue.is_none() {
            self.survey.visited.remove(room);
        }
    }

    /// The clues that are in use.
    pub fn clues(&self) -> Survey {
        if self.has_wumpus {
            return self.survey;
        }
        let Survey { rules, visited, breezy, .. } = self.survey;
        Survey { visited, breezy, ..Survey::blank(rules) }
    }

    /// Where the wumpus may be. On a sound board this is empty only if there is no sign of one.
    pub fn lairs(&self) -> RoomSet {
        if !self.has_wumpus {
            return RoomSet::EMPTY;
        }
        // A body is taken on trust in a game, but on a board it may conflict with the other clues.
        let body: RoomSet = self.survey.body.into_iter().collect();
        let Survey { visited, smelly, .. } = self.survey;
        let elsewhere =
            Survey { visited: visited - body, smelly: smelly - body, body: None, ..self.survey };
        let lairs = elsewhere.wumpus_suspects();
        if body.is_empty() { lairs } else { lairs & body }
    }

    /// For each breeze, the rooms that may hold its pit.
    pub fn breezes(&self) -> Vec<RoomSet> {
        let suspects = self.survey.pit_suspects();
        self.survey.breezy.iter().map(|room| self.grid().neighbours(room) & suspects).collect()
    }

    /// What was perceived of `symbol`, if it is a percept in a visited room.
    pub fn percept(&self, symbol: Symbol) -> Option<bool> {
        let clue = self.clue(symbol.room(self.grid()))?;
        match symbol.kind {
            Kind::Breeze => Some(clue.breeze),
            Kind::Stench => Some(clue.stench),
            Kind::Pit | Kind::Wumpus => None,
        }
    }

    /// The rooms in which its hazard would make `symbol` true, unless it was perceived.
    pub fn causes(&self, symbol: Symbol) -> RoomSet {
        let room = symbol.room(self.grid());
        if symbol.kind.is_percept() { self.grid().neighbours(room) } else { RoomSet::of(room) }
    }

    /// What makes a breeze or a stench: its hazard in one of the rooms around.
    pub fn meaning(&self, sense: Symbol) -> Formula {
        let causes = sense.kind.hazard().in_each(self.grid(), self.causes(sense));
        Formula::any(causes.into_iter().map(Formula::from))
    }

    /// The rooms whose `hazard` is in doubt and bears on one of `symbols`.
    pub fn doubts(&self, hazard: Kind, symbols: impl IntoIterator<Item = Symbol>) -> RoomSet {
        let suspects = if hazard == Kind::Pit { self.survey.pit_suspects() } else { self.lairs() };
        let open =
            |symbol: &Symbol| symbol.kind.hazard() == hazard && self.percept(*symbol).is_none();
        let causes = symbols.into_iter().filter(open).flat_map(|symbol| self.causes(symbol).iter());
        causes.collect::<RoomSet>() & suspects
    }

    /// Whether the clues are true of some cave, whatever the prior.
    pub fn check(&self) -> Result<(), Conflict> {
        let clues = self.clues();
        let lacks_lair = clues.tells_of_wumpus() && self.lairs().is_empty();
        if lacks_lair || self.breezes().contains(&RoomSet::EMPTY) {
            return Err(Conflict::Clues(conflict(&clues)));
        }
        Ok(())
    }

    pub fn odds(&self) -> Result<Odds, Conflict> {
        self.check()?;
        Odds::of_board(&self.clues(), self.prior, self.lairs()).ok_or(Conflict::Prior(self.prior))
    }
}
