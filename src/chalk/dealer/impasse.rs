//! Telling quickly whether a clue would free an expedition that is stuck, and how.

use super::candidates::Candidate;
use super::expedition::Expedition;
use crate::chalk::{Claim, Hazards, Reasoner};
use crate::world::RoomSet;

/// What it takes to get any further.
#[derive(Clone, Copy, PartialEq)]
pub enum WayOn {
    /// Counting the known pits off against the new clue, or else a shot.
    Direct,
    /// Setting the new clue against another, or against a pit that cannot be placed.
    Subtle,
}

pub struct Impasse<'a> {
    stuck: &'a Expedition,
    reasoner: Reasoner<'a>,
    /// Caves that fit. They only save time: a clue that is true in one frees none of its deadly rooms.
    doubts: Vec<Hazards>,
}

impl<'a> Impasse<'a> {
    pub fn of(stuck: &'a Expedition) -> Self {
        Self { stuck, reasoner: stuck.reasoner(), doubts: Vec::new() }
    }

    pub fn is_ended_by(&mut self, candidate: Candidate, way: WayOn) -> bool {
        let rooms = self.rooms_in_question(candidate);
        let is_about_pits = candidate.clue.is_about_pits();
        if rooms.is_empty() && is_about_pits {
            return false;
        }
        let mut reasoner = self.reasoner.clone();
        reasoner.add_unread(candidate.clue);
        if rooms.iter().any(|room| reasoner.is_proved_by_last_fact(Claim::Safe(room)))
            || !is_about_pits && self.stuck.has_useful_shot(&reasoner)
        {
            return way == WayOn::Direct;
        }
        way == WayOn::Subtle
            && rooms.iter().any(|room| {
                let doubt = reasoner.refutation(Claim::Safe(room));
                self.doubts.extend(doubt);
                doubt.is_none()
            })
    }

    fn rooms_in_question(&self, candidate: Candidate) -> RoomSet {
        let mut rooms = self.stuck.floors_in_reach();
        for cave in self.doubts.iter().filter(|&&cave| candidate.holds(cave)) {
            rooms -= cave.pits;
            if !self.stuck.knowledge.survey.screamed {
                rooms.remove(cave.wumpus);
            }
        }
        rooms
    }
}
