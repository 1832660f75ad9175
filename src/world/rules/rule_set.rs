use std::fmt;
use std::ops::RangeInclusive;

use crate::world::{Grid, Map, Room};

pub const GOLD_PRIZE: i32 = 1000;
pub const DEATH_COST: i32 = 1000;
/// What the textbook charges for the arrow, on top of the action.
pub const ARROW_COST: i32 = 10;
/// The textbook's chance of a pit in each room but the start.
pub const PIT_CHANCE: f64 = 0.2;

/// One of the three games.
///
/// ```
/// use wumpus::{Family, Rules};
/// assert_eq!(Rules::classic(9, 9, 7).unwrap().family(), Family::Classic);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Family {
    /// A wrapping grid with a known number of pits, where only the ending scores.
    Classic,
    /// Russell and Norvig's walled grid, where every action costs.
    Textbook,
    /// Gregory Yob's dodecahedron, with bats and crooked arrows.
    Yob,
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Classic => "classic",
            Self::Textbook => "textbook",
            Self::Yob => "yob",
        })
    }
}

/// A game with its size: all that a player is told before setting out.
///
/// ```
/// use wumpus::Rules;
/// assert_eq!(Rules::classic(5, 5, 2), Ok(Rules::CLASSIC));
/// assert!(Rules::classic(4, 4, 14).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    family: Family,
    map: Map,
    pits: Option<u8>,
    has_gales: bool,
}

/// Why no cave can have these settings.
///
/// ```
/// use wumpus::{Rules, RulesError};
/// assert_eq!(Rules::classic(3, 3, 1), Err(RulesError::ClassicSize(3, 3)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum RulesError {
    #[error("a classic cave is from 4×4 to 16×16, not {0}×{1}")]
    ClassicSize(usize, usize),
    #[error("a textbook cave has at least 2 rooms and is at most 16×16, not {0}×{1}")]
    TextbookSize(usize, usize),
    #[error("{asked} pits do not fit: the start, the wumpus and the gold leave room for {most}")]
    TooManyPits { asked: usize, most: usize },
}

impl Rules {
    /// The wrapping 5×5 cave with two pits.
    pub const CLASSIC: Self = Self::on_grid(Family::Classic, 5, 5, Some(2));
    /// The walled 4×4 cave of the book.
    pub const TEXTBOOK: Self = Self::on_grid(Family::Textbook, 4, 4, None);
    /// The original game.
    pub const YOB: Self =
        Self { family: Family::Yob, map: Map::Dodecahedron, pits: Some(2), has_gales: false };

    /// The deeper caves that have names.
    pub(crate) const GROTTO: Self = Self::on_grid(Family::Classic, 6, 6, Some(4));
    pub(crate) const WARREN: Self = Self::on_grid(Family::Classic, 9, 9, Some(7));
    pub(crate) const ABYSS: Self = Self::on_grid(Family::Classic, 12, 12, Some(12));

    pub(crate) const CLASSIC_SIDES: RangeInclusive<usize> = 4..=Grid::MAX_SIDE;
    pub(crate) const TEXTBOOK_SIDES: RangeInclusive<usize> = 1..=Grid::MAX_SIDE;

    const fn on_grid(family: Family, width: usize, height: usize, pits: Option<u8>) -> Self {
        let wraps = matches!(family, Family::Classic);
        let grid = Grid { width: width as u8, height: height as u8, wraps };
        Self { family, map: Map::Grid(grid), pits, has_gales: false }
    }

    /// Classic rules at another size and number of pits.
    pub fn classic(width: usize, height: usize, pits: usize) -> Result<Self, RulesError> {
        if ![width, height].iter().all(|side| Self::CLASSIC_SIDES.contains(side)) {
            return Err(RulesError::ClassicSize(width, height));
        }
        match width * height - 3 {
            most if pits > most => Err(RulesError::TooManyPits { asked: pits, most }),
            _ => Ok(Self::on_grid(Family::Classic, width, height, Some(pits as u8))),
        }
    }

    /// Classic rules with, unless `pits` is given, one pit to 12 rooms.
    pub(crate) fn deeper(
        width: usize,
        height: usize,
        pits: Option<usize>,
    ) -> Result<Self, RulesError> {
        Self::classic(width, height, pits.unwrap_or(width.saturating_mul(height) / 12))
    }

    /// Classic rules within walls, which a chalk cave adds its clues to. They have no key or `w1` code.
    pub(crate) fn walled(width: u8, height: u8, pits: usize, has_gales: bool) -> Self {
        let grid = Grid { width, height, wraps: false };
        Self { family: Family::Classic, map: Map::Grid(grid), pits: Some(pits as u8), has_gales }
    }

    /// Textbook rules at another size.
    pub fn textbook(width: usize, height: usize) -> Result<Self, RulesError> {
        if ![width, height].iter().all(|side| Self::TEXTBOOK_SIDES.contains(side))
            || width * height < 2
        {
            return Err(RulesError::TextbookSize(width, height));
        }
        Ok(Self::on_grid(Family::Textbook, width, height, None))
    }

    /// Which of the three games this is.
    pub fn family(self) -> Family {
        self.family
    }

    /// How its rooms are joined.
    pub fn map(self) -> Map {
        self.map
    }

    /// Its grid, unless it is Yob's.
    pub fn grid(self) -> Option<Grid> {
        match self.map {
            Map::Grid(grid) => Some(grid),
            Map::Dodecahedron => None,
        }
    }

    /// The number of pits, unless each room is one by chance.
    pub fn pits(self) -> Option<usize> {
        self.pits.map(usize::from)
    }

    /// The name that players know a room by: `C3`, `2,3` or `12`.
    pub fn room_name(self, room: Room) -> String {
        let [column, row] = self.axis_names(room);
        match self.family {
            Family::Classic => column + &row,
            Family::Textbook => format!("{column},{row}"),
            Family::Yob => room.number().to_string(),
        }
    }

    /// What a grid calls this room's column and its row.
    pub(crate) fn axis_names(self, room: Room) -> [String; 2] {
        match self.grid() {
            Some(grid) if self.family == Family::Textbook => [
                (room.column() + 1).to_string(),
                (i16::from(grid.height) - i16::from(room.row())).to_string(),
            ],
            _ => [char::from(b'A' + room.column()).to_string(), (room.row() + 1).to_string()],
        }
    }

    pub(crate) fn room_named(self, name: &str) -> Option<Room> {
        self.map.rooms().iter().find(|&room| self.room_name(room).eq_ignore_ascii_case(name))
    }

    /// Whether one walks and shoots north, south, east and west, rather than by naming rooms.
    pub(crate) fn has_compass(self) -> bool {
        self.grid().is_some()
    }

    /// Whether there is gold to bring out. Without it there are no points, only wins and losses.
    pub(crate) fn has_gold(self) -> bool {
        match self.family {
            Family::Classic | Family::Textbook => true,
            Family::Yob => false,
        }
    }

    pub(crate) fn is_chalk(self) -> bool {
        self.family == Family::Classic && self.grid().is_some_and(|grid| !grid.wraps)
    }

    /// Whether two pits next door feel different from one.
    pub(crate) fn has_gales(self) -> bool {
        self.has_gales
    }

    pub(crate) fn has_bats(self) -> bool {
        match self.family {
            Family::Classic | Family::Textbook => false,
            Family::Yob => true,
        }
    }

    pub(crate) fn wumpus_wanders(self) -> bool {
        match self.family {
            Family::Classic | Family::Textbook => false,
            Family::Yob => true,
        }
    }

    pub(crate) fn action_cost(self) -> i32 {
        i32::from(self.family == Family::Textbook)
    }

    pub(crate) fn arrows(self) -> u8 {
        if self.family == Family::Yob { 5 } else { 1 }
    }

    /// Where a dealt grid starts: A1, or the book's 1,1.
    pub(crate) fn usual_start(self) -> Room {
        match self.grid() {
            Some(grid) if !grid.wraps => Room::at(grid.height - 1, 0),
            _ => Room(0),
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some(Grid { width, height, .. }) = self.grid() else {
            return f.write_str("Yob’s original");
        };
        match self.pits {
            _ if *self == Self::CLASSIC => f.write_str("Classic"),
            Some(1) => write!(f, "{width}×{height}, 1 pit"),
            Some(pits) => write!(f, "{width}×{height}, {pits} pits"),
            None => write!(f, "Textbook {width}×{height}"),
        }
    }
}
