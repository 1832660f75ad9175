//! A board: clues with no cave behind them, and what is assumed besides.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Formula, Kind, Symbol};
use crate::reason::infer::{Odds, Prior, conflict};
use crate::world::formats::WorldError;
use crate::world::formats::notebook::{self, Notebook};
use crate::world::{Family, Grid, PIT_CHANCE, Room, RoomSet, Senses, Survey, View};

/// The notebook of a walled cave.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub survey: Survey,
    pub prior: Prior,
    /// Without one, the stenches are kept but not used.
    pub has_wumpus: bool,
    pub told: Vec<Told>,
}

/// A sentence that someone has added to what the clues say.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Told {
    /// As it was typed.
    pub text: String,
    pub formula: Formula,
}

impl From<Symbol> for Told {
    fn from(symbol: Symbol) -> Self {
        Self { text: symbol.to_string(), formula: symbol.into() }
    }
}

/// What was sensed in a visited room.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clue {
    pub breeze: bool,
    pub stench: bool,
}

/// Why no cave fits a board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Conflict {
    Clues(RoomSet),
    Prior(Prior),
    /// By their places in the knowledge base. The others are left out where no short proof names them.
    Told {
        culprit: usize,
        against: Option<Vec<usize>>,
    },
}

impl Board {
    /// What is known in `view`. Only the textbook's caves make a board.
    pub fn of_game(view: &View) -> Option<Self> {
        (view.rules().family() == Family::Textbook).then(|| Self::of(*view.survey()))
    }

    pub fn of(survey: Survey) -> Self {
        let survey = Survey { gold: None, gold_found: false, ..survey };
        Self { survey, prior: Prior::Chance(PIT_CHANCE), has_wumpus: true, told: Vec::new() }
    }

    pub fn read(text: &str) -> Result<Self, WorldError> {
        let Notebook { survey, pits, lairs } = notebook::read(text)?;
        let marks = [(Kind::Pit, pits), (Kind::Wumpus, lairs)];
        let marks = marks.into_iter().flat_map(|(kind, rooms)| kind.in_each(survey.grid(), rooms));
        Ok(Self { told: marks.map(Told::from).collect(), ..Self::of(survey) })
    }

    /// As `read` takes it. It has no place for the arrow, or for most told sentences.
    pub fn to_notebook(&self) -> String {
        let rows = self.grid().table(|room| self.letter(room));
        rows.iter().map(|row| String::from_iter(row) + "\n").collect()
    }

    /// What a notebook has in `room`.
    pub fn letter(&self, room: Room) -> char {
        match self.clue(room) {
            None if self.is_marked(Kind::Pit, room) => 'P',
            None if self.is_marked(Kind::Wumpus, room) => 'W',
            None => '?',
            Some(Clue { breeze: false, stench: false }) => 'E',
            Some(Clue { breeze: true, stench: false }) => 'B',
            Some(Clue { breeze: false, stench: true }) => 'S',
            Some(Clue { breeze: true, stench: true }) => '*',
        }
    }

    /// Whether it has been told, in so many words, that `hazard` is in `room`.
    pub fn is_marked(&self, hazard: Kind, room: Room) -> bool {
        let mark = Formula::from(hazard.at(self.grid(), room));
        self.told.iter().any(|told| told.formula == mark)
    }

    pub fn told_symbols(&self) -> BTreeSet<Symbol> {
        self.told.iter().flat_map(|told| told.formula.symbols()).collect()
    }

    pub fn speaks_of_wumpus(&self) -> bool {
        let hazards = self.told_symbols().into_iter().filter_map(|symbol| symbol.kind()?.hazard());
        !self.survey.smelly.is_empty() || hazards.into_iter().contains(&Kind::Wumpus)
    }

    /// Symbols of one's own have no prior, so a cave has no weight once a sentence ties it to them.
    pub fn can_be_weighed(&self) -> bool {
        self.told
            .iter()
            .all(|told| told.formula.symbols().iter().map(|one| one.is_own()).all_equal())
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
        let clue = self.clue(symbol.room(self.grid())?)?;
        match symbol.kind()? {
            Kind::Breeze => Some(clue.breeze),
            Kind::Stench => Some(clue.stench),
            Kind::Pit | Kind::Wumpus | Kind::Ok => None,
        }
    }

    /// What a breeze, a stench or an OK says of the hazards.
    pub fn meaning(&self, symbol: Symbol) -> Option<Formula> {
        let (grid, room) = (self.grid(), symbol.room(self.grid())?);
        let around = |hazard: Kind| {
            Formula::any(hazard.in_each(grid, grid.neighbours(room)).into_iter().map(Formula::from))
        };
        let lacks = |hazard: Kind| !Formula::from(hazard.at(grid, room));
        match symbol.kind()? {
            Kind::Breeze => Some(around(Kind::Pit)),
            Kind::Stench => Some(around(Kind::Wumpus)),
            Kind::Ok if self.has_wumpus && !self.survey.screamed => {
                Some(Formula::all([Kind::Pit, Kind::Wumpus].map(lacks)))
            }
            Kind::Ok => Some(lacks(Kind::Pit)),
            Kind::Pit | Kind::Wumpus => None,
        }
    }

    /// The rooms whose `hazard` is in doubt and bears on one of `symbols`.
    pub fn doubts(&self, hazard: Kind, symbols: impl IntoIterator<Item = Symbol>) -> RoomSet {
        let suspects = if hazard == Kind::Pit { self.survey.pit_suspects() } else { self.lairs() };
        let open = symbols.into_iter().filter(|&symbol| self.percept(symbol).is_none());
        let causes =
            open.flat_map(|symbol| self.meaning(symbol).unwrap_or(symbol.into()).symbols());
        Symbol::rooms(self.grid(), causes.filter(|cause| cause.kind() == Some(hazard))) & suspects
    }

    /// Whether the clues are true of some cave, whatever the prior.
    fn check(&self) -> Result<(), Conflict> {
        let clues = self.clues();
        let lacks_lair = clues.tells_of_wumpus() && self.lairs().is_empty();
        if lacks_lair || self.breezes().contains(&RoomSet::EMPTY) {
            return Err(Conflict::Clues(conflict(&clues)));
        }
        Ok(())
    }

    pub(super) fn odds_of_clues(&self) -> Result<Odds, Conflict> {
        self.check()?;
        Odds::of_board(&self.clues(), self.prior, self.lairs()).ok_or(Conflict::Prior(self.prior))
    }
}
