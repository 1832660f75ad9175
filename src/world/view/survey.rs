use crate::world::{Grid, Pose, Room, RoomSet, Rules, Senses};

/// What has been sensed where, with the order forgotten. In a grid, that is all that inference needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Survey {
    pub rules: Rules,
    pub visited: RoomSet,
    /// The visited rooms that are pits with a plank across, where nothing can be sensed.
    pub planks: RoomSet,
    pub breezy: RoomSet,
    /// The breezy rooms where it blows a gale.
    pub gales: RoomSet,
    pub smelly: RoomSet,
    /// Where bats were heard.
    pub rustling: RoomSet,
    pub body: Option<Room>,
    /// Where the gold is known to lie.
    pub gold: Option<Room>,
    pub gold_found: bool,
    /// The rooms that a straight arrow was sent through.
    pub shot: RoomSet,
    pub screamed: bool,
}

impl Survey {
    pub fn blank(rules: Rules) -> Self {
        let none = RoomSet::EMPTY;
        Self {
            rules,
            visited: none,
            planks: none,
            breezy: none,
            gales: none,
            smelly: none,
            rustling: none,
            body: None,
            gold: None,
            gold_found: false,
            shot: none,
            screamed: false,
        }
    }

    pub fn record(&mut self, room: Room, senses: Senses) {
        self.visited.insert(room);
        for (rooms, sensed) in [
            (&mut self.planks, senses.plank),
            (&mut self.breezy, senses.breezes > 0),
            (&mut self.gales, senses.breezes > 1 && self.rules.has_gales()),
            (&mut self.smelly, senses.stench),
            (&mut self.rustling, senses.bats > 0),
        ] {
            if sensed { rooms.insert(room) } else { rooms.remove(room) }
        }
        if senses.body {
            self.body = Some(room);
        }
        if senses.glitter {
            self.gold = Some(room);
            self.gold_found = true;
        }
    }

    pub fn record_shot(&mut self, from: Pose, hit: bool) {
        if let Some(grid) = self.rules.grid() {
            self.shot = grid.arrow_line(from.room, from.facing);
        }
        self.screamed = hit;
    }

    /// Enters `rooms` of a known cave, and then every room that becomes plainly safe.
    pub fn explore(&mut self, mut rooms: RoomSet, pits: RoomSet, wumpus: Room) {
        let grid = self.grid();
        let (breezes, stench) = (grid.around(pits), grid.neighbours(wumpus) | RoomSet::of(wumpus));
        loop {
            self.visited |= rooms;
            (self.breezy, self.smelly) = (self.visited & breezes, self.visited & stench);
            self.body = self.visited.contains(wumpus).then_some(wumpus);
            rooms = self.plainly_safe();
            if rooms.is_empty() {
                return;
            }
        }
    }

    pub fn grid(&self) -> Grid {
        self.rules.grid().expect("only the grid games reason from a survey")
    }

    /// The rooms where anything was sensed.
    pub fn warned(&self) -> RoomSet {
        self.breezy | self.smelly | self.rustling
    }

    /// Whether some clue says that there is a wumpus.
    pub fn tells_of_wumpus(&self) -> bool {
        !self.smelly.is_empty() || self.screamed
    }

    /// The visited rooms that have a floor.
    pub fn floors(&self) -> RoomSet {
        self.visited - self.planks
    }

    /// Those of them where nothing was sensed.
    pub fn calm(&self) -> RoomSet {
        self.floors() - self.warned()
    }

    pub fn unvisited(&self) -> RoomSet {
        self.rules.map().rooms() - self.visited
    }

    /// The number of unvisited rooms that could hold the gold, in any one cave that fits.
    pub fn hiding_places(&self) -> usize {
        self.unvisited().len() + self.planks.len()
            - self.rules.pits().map_or(0, |pits| pits + usize::from(self.body.is_none()))
    }

    pub fn frontier(&self) -> RoomSet {
        self.rules.map().around(self.visited) - self.visited
    }

    /// The rooms that no calm neighbour clears of a pit.
    pub fn pit_suspects(&self) -> RoomSet {
        self.unvisited() - self.rules.map().around(self.floors() - self.breezy)
    }

    /// The rooms where stenches and the arrow allow a wumpus that never moves, alive or dead.
    pub fn wumpus_suspects(&self) -> RoomSet {
        if let Some(room) = self.body {
            return RoomSet::of(room);
        }
        let map = self.rules.map();
        let rooms = self.unvisited() - map.around(self.floors() - self.smelly);
        let rooms = self.smelly.iter().fold(rooms, |rooms, smelly| rooms & map.neighbours(smelly));
        if self.screamed { rooms & self.shot } else { rooms - self.shot }
    }

    /// The frontier rooms of a grid that are safe at a glance, with no counting.
    pub fn plainly_safe(&self) -> RoomSet {
        let lairs = if self.screamed { RoomSet::EMPTY } else { self.wumpus_suspects() };
        self.frontier() - self.pit_suspects() - lairs
    }
}
