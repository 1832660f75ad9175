//! The order in which a census decides rooms. Its work doubles with each breeze that is half
//! decided at once, so the order is chosen to keep those few.

use crate::world::{Room, RoomSet};

/// Above this estimate of the work, a better order is worth searching for.
const HEAVY: f64 = 3000.0;
/// Orders kept in hand by that search.
const BEAM: usize = 48;

/// One room's part in the breezes. There are fewer breezes than rooms, so a `RoomSet` serves as
/// a set of their indices.
#[derive(Clone, Copy)]
pub struct Role {
    pub room: Room,
    pub touches: RoomSet,
    /// The breezes that it is the first room of, and those that it is the last chance for.
    pub opens: RoomSet,
    pub closes: RoomSet,
}

#[derive(Clone)]
struct Prefix {
    undecided: RoomSet,
    open: RoomSet,
    work: f64,
    rooms: Vec<Room>,
}

pub fn roles(tied: RoomSet, breezes: &[RoomSet]) -> Vec<Role> {
    let mut touches = [RoomSet::EMPTY; 256];
    for (index, rooms) in (0..).zip(breezes) {
        rooms.iter().for_each(|room| touches[room.index()].insert(Room(index)));
    }
    let role = |room: Room, undecided: RoomSet, open: RoomSet| {
        let touches = touches[room.index()];
        let closes = touches.filter(|index| (breezes[index.index()] & undecided).len() == 1);
        Role { room, touches, opens: touches - open, closes }
    };
    let search = |beam: usize| {
        let mut prefixes =
            vec![Prefix { undecided: tied, open: RoomSet::EMPTY, work: 0.0, rooms: Vec::new() }];
        for _ in 0..tied.len() {
            // The best extensions so far, kept in order: work, the prefix extended, the room, and what is then open.
            let mut best: Vec<(f64, usize, Room, RoomSet)> = Vec::new();
            for (at, prefix) in prefixes.iter().enumerate() {
                let near = prefix
                    .open
                    .iter()
                    .fold(RoomSet::EMPTY, |all, index| all | breezes[index.index()])
                    & prefix.undecided;
                for room in if near.is_empty() { prefix.undecided } else { near }.iter() {
                    let role = role(room, prefix.undecided, prefix.open);
                    let open = (prefix.open | role.opens) - role.closes;
                    // What is open now will be open for several turns more.
                    let rank = prefix.work + 8.0 * 2f64.powi(open.len() as i32);
                    let place = best.partition_point(|other| other.0 <= rank);
                    let left = prefix.undecided - RoomSet::of(room);
                    if place < beam
                        && !best
                            .iter()
                            .any(|other| prefixes[other.1].undecided - RoomSet::of(other.2) == left)
                    {
                        best.insert(place, (rank, at, room, open));
                        best.truncate(beam);
                    }
                }
            }
            let extend = |&(_, at, room, open): &(f64, usize, Room, RoomSet)| {
                let Prefix { undecided, work, rooms, .. } = &prefixes[at];
                Prefix {
                    undecided: *undecided - RoomSet::of(room),
                    open,
                    work: work + 2f64.powi(open.len() as i32),
                    rooms: [&rooms[..], &[room]].concat(),
                }
            };
            prefixes = best.iter().map(extend).collect();
        }
        prefixes.swap_remove(0)
    };
    let greedy = search(1);
    let chosen = if greedy.work < HEAVY { greedy } else { search(BEAM) };
    let (mut undecided, mut open) = (tied, RoomSet::EMPTY);
    let take = |room: Room| {
        let role = role(room, undecided, open);
        undecided.remove(room);
        open = (open | role.opens) - role.closes;
        role
    };
    chosen.rooms.into_iter().map(take).collect()
}
