use super::WorldError;
use crate::world::{Family, Grid, Layout, Room, RoomSet, Rules, Setup};

/// A grid world being read or edited: things in rooms, with no rules yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draft {
    pub grid: Grid,
    pub start: Option<Room>,
    pub wumpus: Option<Room>,
    pub gold: Option<Room>,
    pub pits: RoomSet,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Piece {
    Pit,
    Wumpus,
    Gold,
    Start,
}

impl Draft {
    /// An empty walled cave that starts at the bottom left.
    pub fn empty(width: usize, height: usize) -> Result<Self, WorldError> {
        let rules = Rules::textbook(width, height).map_err(WorldError::because)?;
        let grid = rules.grid().expect("textbook caves are grids");
        let start = Some(rules.usual_start());
        Ok(Self { grid, start, wumpus: None, gold: None, pits: RoomSet::EMPTY })
    }

    pub fn of(layout: &Layout) -> Option<Self> {
        let grid = Grid { wraps: false, ..layout.rules().grid()? };
        Some(Self {
            grid,
            start: Some(layout.start()),
            wumpus: Some(layout.wumpus()),
            gold: layout.gold(),
            pits: layout.pits(),
        })
    }

    /// The textbook's rules at its size, which name its rooms.
    pub fn rules(&self) -> Rules {
        Rules::textbook(self.grid.width.into(), self.grid.height.into())
            .expect("its size was checked")
    }

    pub fn layout(&self, family: Family) -> Result<Layout, WorldError> {
        let needed = |room: Option<Room>, what: &str| {
            room.ok_or_else(|| WorldError::because(format!("the cave has no {what}")))
        };
        let start = needed(self.start, "start (Y)")?;
        let wumpus = needed(self.wumpus, "wumpus (W)")?;
        let gold = needed(self.gold, "gold (S or G)")?;
        let (width, height) = (self.grid.width.into(), self.grid.height.into());
        let rules = match family {
            Family::Classic => Rules::classic(width, height, self.pits.len()),
            Family::Textbook => Rules::textbook(width, height),
            Family::Yob => return Err(WorldError::because("Yob’s cave is not a grid")),
        };
        let rules = rules.map_err(WorldError::because)?;
        Setup::on_grid(rules, start, wumpus, gold, self.pits).check().map_err(WorldError::because)
    }

    /// Puts `piece` in `room`, or takes it away if it is there.
    pub fn toggle(&mut self, piece: Piece, room: Room) {
        let place = match piece {
            Piece::Pit if self.pits.contains(room) => return self.pits.remove(room),
            Piece::Pit => return self.pits.insert(room),
            Piece::Wumpus => &mut self.wumpus,
            Piece::Gold => &mut self.gold,
            Piece::Start => &mut self.start,
        };
        *place = (*place != Some(room)).then_some(room);
    }

    pub fn holds_something(&self, room: Room) -> bool {
        self.pits.contains(room) || [self.wumpus, self.gold].contains(&Some(room))
    }

    pub fn piece_count(&self) -> usize {
        self.pits.len() + [self.start, self.wumpus, self.gold].iter().flatten().count()
    }

    /// Everything keeps its `x,y`, if that still fits.
    pub fn resized(&self, width: usize, height: usize) -> Result<Self, WorldError> {
        let grid = Self::empty(width, height)?.grid;
        let kept = |room: Room| grid.same_xy(self.grid, room);
        let [start, wumpus, gold] =
            [self.start, self.wumpus, self.gold].map(|room| room.and_then(kept));
        Ok(Self { grid, start, wumpus, gold, pits: self.pits.iter().filter_map(kept).collect() })
    }
}
