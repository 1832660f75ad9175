use super::{Cast, Cells, Clue, Explorer, Hazards, Inscription, Law, Laws};
use crate::world::{Grid, Room, RoomSet, Rules, Survey};

/// All that a player has been told, sensed and read. Every proof, hint and slip is made from this alone.
#[derive(Clone, Debug, PartialEq)]
pub struct Knowledge {
    pub survey: Survey,
    pub laws: Laws,
    /// Who may have signed the clues.
    pub explorers: Cast,
    /// Oldest first.
    pub clues: Vec<Inscription>,
    /// The liar, once the player has proved who that is.
    pub unmasked: Option<Explorer>,
    /// The cave's, which says nothing of where anything is or of who lies.
    pub flavour: Option<u16>,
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

    /// Who may be the liar, for all that has been shown.
    pub fn suspects(&self) -> Cast {
        match self.unmasked {
            Some(liar) => Cast::of(liar),
            None if self.laws.has(Law::Liar) => self.explorers,
            None => Cast::NOBODY,
        }
    }

    /// The rooms within reach that need no thought.
    pub fn plain(&self) -> RoomSet {
        let survey = &self.survey;
        let mut plain = survey.frontier() - survey.pit_suspects();
        if !survey.screamed {
            plain &= self.grid().around(survey.floors() - survey.smelly);
        }
        plain
    }

    /// The breezes that planks account for, and that have nothing more to say.
    pub fn spent_breezes(&self) -> RoomSet {
        let survey = &self.survey;
        survey.breezy.filter(|&room| {
            let next_door = self.grid().neighbours(room);
            let planks = (next_door & survey.planks).len();
            if survey.gales.contains(room) {
                planks > 1
            } else {
                // Under the law of gales, a mere breeze goes on saying that there is no second pit.
                planks > 0 && !(self.laws.has(Law::Gale) && next_door.meets(survey.pit_suspects()))
            }
        })
    }

    /// Whether a cave with these hazards agrees with everything known.
    pub fn fits(&self, hazards: Hazards) -> bool {
        let (grid, survey) = (self.grid(), &self.survey);
        let feels_right = |room: Room| {
            let pits = (grid.neighbours(room) & hazards.pits).len();
            (pits > 1 && self.laws.has(Law::Gale)) == survey.gales.contains(room)
        };
        hazards.pits.len() == self.pit_count()
            && hazards.pits & survey.visited == survey.planks
            && !hazards.pits.contains(hazards.wumpus)
            && grid.around(hazards.pits) & survey.floors() == survey.breezy
            && self.laws.iter().all(|law| law.admits(grid, Cells::from(hazards.pits)))
            && survey.breezy.iter().all(feels_right)
            && survey.wumpus_suspects().contains(hazards.wumpus)
            && self.clues.iter().all(|read| read.reading(hazards.liar).holds(grid, hazards))
    }

    /// How a clue reads to a player who trusts these explorers. `None` while its author is in doubt.
    pub fn reading(&self, read: Inscription, trusted: Cast) -> Option<Clue> {
        let is_in_doubt = |by: Explorer| (self.suspects() - trusted).contains(by);
        (self.unmasked.is_some() || !read.by.is_some_and(is_in_doubt))
            .then(|| read.reading(self.unmasked))
    }

    /// The rooms that the senses and the clues on its whereabouts leave the wumpus. It takes the
    /// player's word for who is honest and reasons no further, so that it gives nothing away.
    pub fn lairs(&self, trusted: Cast) -> RoomSet {
        let mut lairs = self.survey.wumpus_suspects();
        for clue in self.clues.iter().filter_map(|&read| self.reading(read, trusted)) {
            match clue {
                Clue::WumpusIn(region) => lairs &= region.rooms(self.grid()),
                Clue::WumpusNotIn(region) => lairs -= region.rooms(self.grid()),
                Clue::Pits(..) | Clue::PitsByWumpus(..) => {}
            }
        }
        lairs
    }

    /// Whether a clue has nothing left to say to a player who has marked these pits and trusts these
    /// explorers. It takes the marks as right and reasons no further, so that it gives nothing away.
    pub fn is_spent(&self, read: Inscription, marked_pits: RoomSet, trusted: Cast) -> bool {
        let clue = match self.reading(read, trusted) {
            None | Some(Clue::PitsByWumpus(..)) => return false,
            // The map has taken it in.
            Some(Clue::WumpusIn(_) | Clue::WumpusNotIn(_)) => return true,
            Some(clue) => clue,
        };
        let (rooms, minus) = (clue.rooms(self.grid()), clue.minus(self.grid()));
        let pits = self.survey.planks | (marked_pits & self.survey.pit_suspects());
        let open = self.survey.pit_suspects() - pits;
        let size = |rooms: RoomSet| rooms.len() as i32;
        let marked = size(rooms & pits) - size(minus & pits);
        (marked - size(minus & open)..=marked + size(rooms & open)).all(|count| clue.allows(count))
    }
}
