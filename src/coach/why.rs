//! Why a room is safe, deadly or doubtful.

use serde::{Deserialize, Serialize};

use crate::reason::infer::{Chances, Claim, Fact, Odds, prove};
use crate::reason::logic::Board;
use crate::world::{Room, RoomSet, Survey};

/// A longer list of clues tells no more.
const WITNESSES_CITED: usize = 2;

/// The odds of one room, and what they rest on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    pub room: Room,
    pub chances: Chances,
    /// The rooms that have been entered, which nobody needs to be told are no suspects.
    pub visited: RoomSet,
    /// There are none in Yob's cave, whose odds have no short reasons.
    pub grounds: Vec<Ground>,
}

/// One reason for a room's odds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ground {
    StoodThere,
    CalmNeighbour(Room),
    Proof(Claim, Vec<Fact>),
    WumpusDead,
    /// Neither hazard is certain, but one of them is.
    OneOrTheOther,
    /// No warning of this hazard lies next to the room.
    NoClue(Hazard),
    /// The rooms that could each explain the warning in `witness`.
    Rivals {
        hazard: Hazard,
        witness: Room,
        suspects: Vec<Suspect>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hazard {
    Pit,
    Wumpus,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Suspect {
    pub room: Room,
    pub chance: f64,
}

impl Hazard {
    pub fn chance(self, chances: Chances) -> f64 {
        match self {
            Self::Pit => chances.pit,
            Self::Wumpus => chances.wumpus,
        }
    }

    fn warnings(self, survey: &Survey) -> RoomSet {
        match self {
            Self::Pit => survey.breezy,
            Self::Wumpus => survey.smelly,
        }
    }

    fn claim(self, room: Room, present: bool) -> Claim {
        match self {
            Self::Pit => Claim::Pit(room, present),
            Self::Wumpus => Claim::Wumpus(room, present),
        }
    }
}

impl Explanation {
    pub fn of(survey: &Survey, odds: &Odds, room: Room) -> Self {
        let subject = Subject { survey, pit_count: survey.rules.pits(), odds, room };
        subject.explained(if survey.rules.grid().is_some() {
            subject.grounds()
        } else {
            Vec::new()
        })
    }

    /// As `of`, in a grid, with the pits left out.
    pub fn of_wumpus(survey: &Survey, odds: &Odds, room: Room) -> Self {
        let subject = Subject { survey, pit_count: survey.rules.pits(), odds, room };
        subject.explained(subject.grounds_for(Hazard::Wumpus))
    }

    pub fn on_board(board: &Board, odds: &Odds, room: Room) -> Self {
        let survey = &board.clues();
        let subject = Subject { survey, pit_count: board.prior.pit_count(), odds, room };
        if !board.told.is_empty() {
            // A player's reasons know nothing of told sentences.
            subject.explained(Vec::new())
        } else if board.has_wumpus || survey.visited.contains(room) {
            subject.explained(subject.grounds())
        } else {
            subject.explained(subject.grounds_for(Hazard::Pit))
        }
    }

    /// Whether any of its proofs cites such a fact.
    pub fn cites(&self, wanted: fn(&Fact) -> bool) -> bool {
        self.grounds
            .iter()
            .any(|ground| matches!(ground, Ground::Proof(_, facts) if facts.iter().any(wanted)))
    }

    /// The rooms that it rests on.
    pub fn rooms(&self) -> RoomSet {
        let mut rooms = RoomSet::EMPTY;
        for ground in &self.grounds {
            match ground {
                Ground::StoodThere => rooms.insert(self.room),
                Ground::CalmNeighbour(witness) | Ground::Rivals { witness, .. } => {
                    rooms.insert(*witness);
                }
                Ground::Proof(_, facts) => facts.iter().for_each(|fact| rooms |= fact.rooms()),
                Ground::WumpusDead | Ground::OneOrTheOther | Ground::NoClue(_) => {}
            }
        }
        rooms
    }
}

/// A room to be explained, and all that is known.
#[derive(Clone, Copy)]
struct Subject<'a> {
    survey: &'a Survey,
    pit_count: Option<usize>,
    odds: &'a Odds,
    room: Room,
}

impl Subject<'_> {
    fn explained(self, grounds: Vec<Ground>) -> Explanation {
        let Self { survey, odds, room, .. } = self;
        Explanation { room, chances: odds.room(room), visited: survey.visited, grounds }
    }

    fn grounds(self) -> Vec<Ground> {
        let Self { survey, odds, room, .. } = self;
        let about = |hazard: Hazard| self.grounds_for(hazard);
        if survey.visited.contains(room) {
            vec![Ground::StoodThere]
        } else if let Some(calm) = (survey.grid().neighbours(room) & survey.calm()).first() {
            vec![Ground::CalmNeighbour(calm)]
        } else if odds.pit(room) == 1.0 {
            about(Hazard::Pit)
        } else if survey.screamed {
            [about(Hazard::Pit), vec![Ground::WumpusDead]].concat()
        } else if odds.wumpus(room) == 1.0 {
            about(Hazard::Wumpus)
        } else if odds.death(room) == 1.0 {
            [about(Hazard::Pit), about(Hazard::Wumpus), vec![Ground::OneOrTheOther]].concat()
        } else {
            [about(Hazard::Pit), about(Hazard::Wumpus)].concat()
        }
    }

    /// The proof of what is certain, or else the rooms that compete to explain each warning nearby.
    fn grounds_for(self, hazard: Hazard) -> Vec<Ground> {
        let Self { survey, pit_count, odds, room } = self;
        let chance = hazard.chance(odds.room(room));
        if chance == 0.0 || chance == 1.0 {
            let claim = hazard.claim(room, chance == 1.0);
            return prove(survey, pit_count, claim)
                .map(|facts| Ground::Proof(claim, facts))
                .into_iter()
                .collect();
        }
        let witnesses = survey.grid().neighbours(room) & hazard.warnings(survey);
        if witnesses.is_empty() {
            return vec![Ground::NoClue(hazard)];
        }
        let suspect = |room: Room| Suspect { room, chance: hazard.chance(odds.room(room)) };
        let rivals = |witness: Room| {
            let suspects = survey.grid().neighbours(witness).iter().map(suspect);
            let suspects = suspects.filter(|suspect| suspect.chance > 0.0).collect();
            Ground::Rivals { hazard, witness, suspects }
        };
        witnesses.iter().take(WITNESSES_CITED).map(rivals).collect()
    }
}
