//! A perfect player in a known cave, who goes round by round. Rounds measure a cave's depth.

use crate::chalk::reason::SHORT;
use crate::chalk::{Claim, Fact, Hazards, Knowledge, Reasoner};
use crate::world::{Pose, Room, RoomSet, Rules, Senses, Survey};

/// More than this at once would be walking, not thinking.
const MOST_ROOMS_A_ROUND: usize = 8;

#[derive(Clone)]
pub struct Expedition {
    pub knowledge: Knowledge,
    pub hazards: Hazards,
    /// Hazards that a person would have found by now, since each had a short proof.
    located: Vec<Fact>,
    /// The rooms that the last round entered.
    pub fresh: RoomSet,
}

/// One thing that was proved and then done.
#[derive(Clone, Copy)]
pub struct ProvedStep {
    pub claim: Claim,
    /// The number of facts in its smallest proof.
    pub facts: usize,
    /// Whether one clue does it, with the hazards that were located before that was read.
    pub is_direct: bool,
}

impl Expedition {
    /// Enters the start and all that is plain from there.
    pub fn set_out(rules: Rules, hazards: Hazards, start: Room) -> Option<Self> {
        let knowledge = Knowledge { survey: Survey::blank(rules), clues: Vec::new() };
        let mut expedition =
            Self { knowledge, hazards, located: Vec::new(), fresh: RoomSet::EMPTY };
        expedition.enter(start);
        expedition.advance(RoomSet::EMPTY)?;
        Some(expedition)
    }

    pub fn reasoner(&self) -> Reasoner<'_> {
        let mut reasoner = Reasoner::new(&self.knowledge);
        self.located.iter().for_each(|&fact| reasoner.add(fact));
        reasoner
    }

    /// Notes the hazards that one short proof each would locate.
    pub fn locate_hazards(&mut self, limit: usize) {
        let (reasoner, mut found) = (self.reasoner(), Vec::new());
        for claim in reasoner.certain_hazards() {
            let fact = claim.as_fact().expect("it is a hazard");
            if !self.located.contains(&fact)
                && reasoner.smallest_proof(claim, limit.min(SHORT - 1)).is_some()
            {
                found.push(fact);
            }
        }
        self.located.extend(found);
    }

    /// The rooms within reach that have no pit. Only those could ever be proved safe.
    pub fn floors_in_reach(&self) -> RoomSet {
        self.knowledge.survey.frontier() & self.floors_left()
    }

    /// Whether no new room can be reached, even with the arrow.
    pub fn is_stuck(&self) -> bool {
        let reasoner = Reasoner::new(&self.knowledge);
        reasoner.safe_among(self.floors_in_reach()).is_empty() && !self.has_useful_shot(&reasoner)
    }

    /// Whether a shot is proved, and some room would be safe with the wumpus dead.
    pub fn has_useful_shot(&self, reasoner: &Reasoner) -> bool {
        !reasoner.proved_shots().is_empty()
            && self.floors_in_reach().iter().any(|room| reasoner.rules_out_pit(room))
    }

    /// The breezes that no pit is plainly the source of.
    pub fn open_breezes(&self) -> RoomSet {
        let (survey, grid) = (&self.knowledge.survey, self.knowledge.grid());
        let suspects = survey.pit_suspects();
        let sole_source = |room| (grid.neighbours(room) & suspects).only();
        survey.breezy - grid.around(survey.breezy.iter().filter_map(sole_source).collect())
    }

    /// The rooms with no pit that have not been entered.
    pub fn floors_left(&self) -> RoomSet {
        self.knowledge.survey.unvisited() - self.hazards.pits
    }

    /// Plays one round. `None` if it enters too many rooms, or any step needs over `limit` facts.
    pub fn play_round(&mut self, limit: usize) -> Option<Vec<ProvedStep>> {
        let before = self.clone();
        let (reasoner, survey) = (before.reasoner(), &before.knowledge.survey);
        let step = |claim| {
            let facts = reasoner.smallest_proof(claim, limit)?.len();
            Some(ProvedStep { claim, facts, is_direct: reasoner.is_direct(claim) })
        };
        let proved = reasoner.safe_among(before.floors_left());
        let mut steps = Vec::new();
        if !proved.meets(survey.frontier()) {
            let shots = reasoner.proved_shots();
            let eased = shots.iter().filter_map(|&shot| Some((shot, step(Claim::Hit(shot))?)));
            let (shot, easiest): (Pose, ProvedStep) = eased.min_by_key(|(_, step)| step.facts)?;
            self.knowledge.survey.record_shot(shot, true);
            steps.push(easiest);
        }
        self.fresh = RoomSet::EMPTY;
        for room in self.advance(proved)?.iter() {
            steps.push(step(Claim::Safe(room))?);
        }
        Some(steps)
    }

    /// Enters all that is plain or `proved`, and returns the rooms that were not plain.
    fn advance(&mut self, proved: RoomSet) -> Option<RoomSet> {
        let mut deduced = RoomSet::EMPTY;
        while self.fresh.len() <= MOST_ROOMS_A_ROUND {
            let mut next = self.knowledge.plain();
            if next.is_empty() {
                next = proved & self.knowledge.survey.frontier();
                deduced |= next;
            }
            if next.is_empty() {
                return Some(deduced);
            }
            next.iter().for_each(|room| self.enter(room));
        }
        None
    }

    fn enter(&mut self, room: Room) {
        let (next_door, wumpus) = (self.knowledge.grid().neighbours(room), self.hazards.wumpus);
        let senses = Senses {
            stench: next_door.contains(wumpus) || room == wumpus,
            breezes: next_door.meets(self.hazards.pits).into(),
            body: room == wumpus,
            ..Senses::default()
        };
        self.knowledge.survey.record(room, senses);
        self.fresh.insert(room);
    }
}
