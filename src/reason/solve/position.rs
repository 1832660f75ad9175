use crate::world::{Action, Grid, Pose, Room, RoomSet, Rules, View};

pub fn is_solved(rules: Rules) -> bool {
    [Rules::CLASSIC, Rules::TEXTBOOK].contains(&rules)
}

/// All that matters to a solver of a view. Sets of rooms are bits, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// Only the textbook, which charges for walking, has one.
    pub(super) pose: Option<Pose>,
    pub(super) start: Room,
    pub(super) visited: u32,
    pub(super) breezy: u32,
    /// Where the wumpus may be, alive or dead.
    pub(super) lairs: u32,
    pub(super) armed: bool,
    pub(super) screamed: bool,
    pub(super) carrying: bool,
    pub(super) gold: Option<Room>,
    /// Whether a shot from here must be valued, however poor.
    pub(super) shooting: bool,
}

pub(super) fn bit_of(grid: Grid, room: Room) -> usize {
    usize::from(room.row() * grid.width() + room.column())
}

pub(super) fn room_of(grid: Grid, bit: usize) -> Room {
    Room::at(bit as u8 / grid.width(), bit as u8 % grid.width())
}

pub(super) fn bits_of(grid: Grid, rooms: RoomSet) -> u32 {
    rooms.iter().fold(0, |bits, room| bits | 1 << bit_of(grid, room))
}

pub(super) fn each_bit(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        bit
    })
}

impl Position {
    /// `None` if the game is over, or of a kind that is not solved.
    pub fn of(view: &View) -> Option<Self> {
        let rules = view.rules();
        let grid = rules.grid().filter(|_| is_solved(rules) && view.outcome().is_none())?;
        let survey = view.survey();
        Some(Self {
            pose: (rules == Rules::TEXTBOOK).then(|| view.pose()),
            start: view.start(),
            visited: bits_of(grid, survey.visited),
            breezy: bits_of(grid, survey.breezy),
            lairs: bits_of(grid, survey.wumpus_suspects()),
            armed: view.arrows() > 0,
            screamed: survey.screamed,
            carrying: view.has_gold(),
            gold: survey.gold,
            shooting: false,
        })
    }

    /// This position, for judging the action that was taken in it.
    pub fn before(self, action: Option<&Action>) -> Self {
        Self { shooting: self.pose.is_some() && action == Some(&Action::Shoot), ..self }
    }
}
