use super::{Direction, Grid, Room, RoomSet};

/// Where someone stands and faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Pose {
    pub room: Room,
    pub facing: Direction,
}

/// The shortest walks through a grid, where a step and a quarter turn each count as one.
pub struct Routes {
    grid: Grid,
    open: RoomSet,
    /// For each cost, and then each facing, the rooms first reached at that cost.
    layers: Vec<[RoomSet; 4]>,
}

impl Routes {
    /// Walks from `from` through `open` rooms, which may end with a step into any other room.
    pub fn new(grid: Grid, from: Pose, open: RoomSet) -> Self {
        Self::search(grid, from, open, [RoomSet::EMPTY; 4])
    }

    /// As `new`, but searches no further than `goal`.
    pub fn to(grid: Grid, from: Pose, open: RoomSet, goal: Pose) -> Self {
        let mut goals = [RoomSet::EMPTY; 4];
        goals[goal.facing as usize].insert(goal.room);
        Self::search(grid, from, open, goals)
    }

    /// As `new`, but searches no further than the nearest room of `goal`.
    pub fn until(grid: Grid, from: Pose, open: RoomSet, goal: RoomSet) -> Self {
        Self::search(grid, from, open, [goal; 4])
    }

    fn search(grid: Grid, from: Pose, open: RoomSet, goals: [RoomSet; 4]) -> Self {
        let mut layer = [RoomSet::EMPTY; 4];
        layer[from.facing as usize].insert(from.room);
        let mut seen = layer;
        let mut layers = Vec::with_capacity(12);
        loop {
            let rooms = layer[0] | layer[1] | layer[2] | layer[3];
            if rooms.is_empty() {
                break;
            }
            layers.push(layer);
            if layer.iter().zip(goals).any(|(rooms, goal)| rooms.meets(goal)) {
                break;
            }
            layer = Direction::ALL.map(|facing| {
                let turned = layer[facing.left() as usize] | layer[facing.right() as usize];
                let stepped = grid.shift(layer[facing as usize] & open, facing);
                let fresh = ((turned & open) | stepped) - seen[facing as usize];
                seen[facing as usize] |= fresh;
                fresh
            });
        }
        Self { grid, open, layers }
    }

    pub fn cost(&self, to: Pose) -> Option<usize> {
        self.layers.iter().position(|layer| layer[to.facing as usize].contains(to.room))
    }

    /// The cheapest arrival in any room of `goal`.
    pub fn nearest(&self, goal: RoomSet) -> Option<Pose> {
        self.layers.iter().find_map(|layer| {
            Direction::ALL.into_iter().find_map(|facing| {
                (layer[facing as usize] & goal).first().map(|room| Pose { room, facing })
            })
        })
    }

    /// The direction of each step on the way to `to`; none if it cannot be reached.
    pub fn steps(&self, to: Pose) -> Vec<Direction> {
        let mut steps = Vec::new();
        let mut pose = to;
        for layer in self.layers[..self.cost(to).unwrap_or(0)].iter().rev() {
            let reached =
                |pose: &Pose| (layer[pose.facing as usize] & self.open).contains(pose.room);
            let behind = self.grid.step(pose.room, pose.facing.opposite());
            if let Some(before) = behind.map(|room| Pose { room, ..pose }).filter(reached) {
                steps.push(pose.facing);
                pose = before;
            } else {
                let left = Pose { facing: pose.facing.left(), ..pose };
                pose = if reached(&left) {
                    left
                } else {
                    Pose { facing: pose.facing.right(), ..pose }
                };
            }
        }
        steps.reverse();
        steps
    }
}
