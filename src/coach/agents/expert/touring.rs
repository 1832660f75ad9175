//! The order in which to take safe rooms, where every action costs.

use crate::reason::solve::Plan;
use crate::world::{Direction, Pose, RoomSet, Routes, View};

/// What each point of awkwardness is worth in actions. Tuned on dealt caves from 4×4 to 7×7.
const AWKWARDNESS: f64 = 0.3;

/// The safe room to enter next, if there is one.
///
/// It is the nearest, leaning towards those that would be left stranded and those that lead on.
pub fn next(view: &View) -> Option<Plan> {
    let survey = view.survey();
    let (grid, safe) = (survey.grid(), survey.plainly_safe());
    let (routes, beyond) =
        (Routes::new(grid, view.pose(), view.visited()), survey.unvisited() - survey.frontier());
    let effort = |pose: Pose| {
        let neighbours = grid.neighbours(pose.room);
        let leads_on =
            grid.step(pose.room, pose.facing).is_some_and(|ahead| !survey.visited.contains(ahead));
        let awkwardness = neighbours.len() + (neighbours & safe).len()
            - (neighbours & beyond).len()
            + usize::from(!leads_on);
        Some((routes.cost(pose)? as f64 + AWKWARDNESS * awkwardness as f64, pose))
    };
    let poses = safe.iter().flat_map(|room| Direction::ALL.map(|facing| Pose { room, facing }));
    poses
        .filter_map(effort)
        .min_by(|one, other| one.0.total_cmp(&other.0))
        .map(|best| Plan::Enter(best.1))
}

/// With the gold: straight home, or first into a safe room that makes the way shorter.
pub fn way_home(view: &View) -> Plan {
    let survey = view.survey();
    let (grid, exit) = (survey.grid(), RoomSet::of(view.start()));
    let routes = Routes::until(grid, view.pose(), view.visited() | survey.plainly_safe(), exit);
    let steps = routes.nearest(exit).map_or(Vec::new(), |arrival| routes.steps(arrival));
    let mut room = view.at();
    let mut poses = steps.into_iter().filter_map(|facing| {
        room = grid.step(room, facing)?;
        Some(Pose { room, facing })
    });
    poses.find(|pose| !view.visited().contains(pose.room)).map_or(Plan::Leave, Plan::Enter)
}
