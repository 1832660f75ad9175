//! Sensible play in Yob's cave: the likeliest shot, or else the least risky step.

use crate::reason::infer::Odds;
use crate::reason::solve::Plan;
use crate::world::{ArrowPath, Map, Room, RoomSet, View};

const MAP: Map = Map::Dodecahedron;
/// A shot this likely to hit is taken even while there are safe rooms to explore.
const GOOD_SHOT: f64 = 0.6;

/// About the risk of a room that may hold bats and nothing worse.
const SMALL_RISK: f64 = 0.1;

pub fn plan(view: &View) -> Plan {
    let odds = Odds::of(view);
    let (hit, path) = likeliest_shot(&odds, &mut vec![view.at()]);
    let safe = odds.safe_among(view.visited()) | RoomSet::of(view.at());
    let reachable = MAP.flood(RoomSet::of(view.at()), safe);
    // The first step of the walk to each room worth seeing, by its risk and then its distance.
    let unseen = (MAP.around(reachable) - reachable)
        .filter(|&room| odds.bats(room) < 1.0 && odds.pit(room) < 1.0);
    let step = |room: Room| {
        MAP.path(view.at(), RoomSet::of(room), reachable).map(|walk| (odds.death(room), walk))
    };
    let step = unseen
        .iter()
        .filter_map(step)
        .min_by(|one, other| one.0.total_cmp(&other.0).then(one.1.len().cmp(&other.1.len())));
    match step {
        // With arrows to spare, a long shot is cheaper than a gamble with one's life.
        Some((risk, walk))
            if hit < GOOD_SHOT && (risk < SMALL_RISK || view.arrows() == 1 && 1.0 - risk > hit) =>
        {
            Plan::Reach(walk[0])
        }
        _ => Plan::Fire(ArrowPath::new(&path[1..]).expect("the search keeps to the arrow's rules")),
    }
}

/// The best way to go on from `path`, which starts at the archer and never crosses itself.
fn likeliest_shot(odds: &Odds, path: &mut Vec<Room>) -> (f64, Vec<Room>) {
    let hit =
        if path.len() == 1 { -1.0 } else { path[1..].iter().map(|&room| odds.wumpus(room)).sum() };
    let mut best = (hit, path.clone());
    let onward = MAP.neighbours(path[path.len() - 1]) - path.iter().copied().collect();
    for room in onward.iter().take(if path.len() <= ArrowPath::LONGEST { 3 } else { 0 }) {
        path.push(room);
        let longer = likeliest_shot(odds, path);
        path.pop();
        if longer.0 > best.0 + 1e-9 || longer.0 > best.0 - 1e-9 && longer.1.len() < best.1.len() {
            best = longer;
        }
    }
    best
}
