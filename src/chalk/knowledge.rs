use super::{Clue, Hazards, Inscription};
use crate::world::{Grid, Room, RoomSet, Rules, Survey};

/// All that a player has sensed and read. Every proof, hint and slip is made from this alone.
#[derive(Clone, Debug, PartialEq)]
pub struct Knowledge {
    pub survey: Survey,
    /// Oldest first.
    pub clues: Vec<Inscription>,
}

impl Knowledge {
    pub fn rules(&self) -> Rules {
        self.survey.rules
    }

    pub fn grid(&self) -> Grid {
        self.survey.grid()
    }

    pub fn pit_count(&self) -> usize {
        self.rules().pits().expect("a chalk cave states its number of pits")
    }

    /// The rooms that no neighbour without a stench clears of the wumpus, alive or dead.
    pub fn lairs_at_a_glance(&self) -> RoomSet {
        let survey = &self.survey;
        if let Some(body) = survey.body {
            return RoomSet::of(body);
        }
        let rooms = survey.unvisited() - self.grid().around(survey.visited - survey.smelly);
        if survey.screamed { rooms & survey.shot } else { rooms }
    }

    /// The rooms within reach that need no thought.
    pub fn plain(&self) -> RoomSet {
        let lairs = if self.survey.screamed { RoomSet::EMPTY } else { self.lairs_at_a_glance() };
        self.survey.frontier() - self.survey.pit_suspects() - lairs
    }

    /// Whether a cave with these hazards agrees with everything known.
    pub fn fits(&self, hazards: Hazards) -> bool {
        let (grid, survey) = (self.grid(), &self.survey);
        hazards.pits.len() == self.pit_count()
            && hazards.pits.within(survey.unvisited() - RoomSet::of(hazards.wumpus))
            && grid.around(hazards.pits) & survey.visited == survey.breezy
            && survey.wumpus_suspects().contains(hazards.wumpus)
            && self.clues.iter().all(|written| written.clue.holds(grid, hazards))
    }

    /// Whether a clue has nothing left to say to a player who has marked these pits.
    ///
    /// It trusts the marks and reasons no further, so that it gives nothing away.
    pub fn is_spent(&self, clue: Clue, marked_pits: RoomSet) -> bool {
        let (rooms, minus) = (clue.rooms(self.grid()), clue.minus(self.grid()));
        if !clue.is_about_pits() {
            let agrees = |lair: Room| clue.allows(rooms.contains(lair).into());
            return self.survey.wumpus_suspects().iter().all(agrees);
        }
        let pits = marked_pits & self.survey.pit_suspects();
        let open = self.survey.pit_suspects() - pits;
        let size = |rooms: RoomSet| rooms.len() as i32;
        let marked = size(rooms & pits) - size(minus & pits);
        (marked - size(minus & open)..=marked + size(rooms & open)).all(|count| clue.allows(count))
    }
}
