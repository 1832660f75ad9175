use crate::world::{Action, ArrowPath, Pose, Room, RoomSet, Routes, View};

/// Values closer than this are equal but for rounding.
const TIE: f64 = 1e-6;

/// A decision, with the walk over known ground that leads up to it.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Plan {
    /// Step into a room, arriving with this pose.
    Enter(Pose),
    Shoot(Pose),
    /// Pick up the gold, arriving with this pose.
    Take(Pose),
    /// Go to the exit and climb out.
    Leave,
    /// In Yob's game, walk to a room.
    Reach(Room),
    Fire(ArrowPath),
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Choice {
    pub plan: Plan,
    /// The points still to come, on average, if the best play follows.
    pub value: f64,
    /// The chance of dying by this plan itself.
    pub risk: f64,
}

impl Plan {
    /// In a grid: fetch the gold once it is found, and until then take the nearest plainly safe room.
    pub fn obvious(view: &View) -> Option<Self> {
        match view.survey().gold {
            _ if view.has_gold() => Some(Self::Leave),
            Some(room) => view.nearest(RoomSet::of(room)).map(Self::Take),
            None => view.nearest(view.survey().plainly_safe()).map(Self::Enter),
        }
    }

    /// Its actions from where the player stands, of which there is at least one.
    pub fn actions(self, view: &View) -> Vec<Action> {
        let walk_to = |room: Room| view.walk_to(RoomSet::of(room)).unwrap_or_default();
        let walk_into = |pose: Pose| -> Vec<Action> {
            let routes = Routes::to(view.survey().grid(), view.pose(), view.visited(), pose);
            routes.steps(pose).into_iter().map(Action::Go).collect()
        };
        match self {
            Self::Enter(pose) => walk_into(pose),
            Self::Shoot(pose) => {
                let walk = if view.at() == pose.room { Vec::new() } else { walk_into(pose) };
                let aimed = walk
                    .last()
                    .map_or(view.facing() == pose.facing, |&step| step == Action::Go(pose.facing));
                walk.into_iter()
                    .chain((!aimed).then_some(Action::Face(pose.facing)))
                    .chain([Action::Shoot])
                    .collect()
            }
            Self::Take(pose) if pose.room == view.at() => vec![Action::Take],
            Self::Take(pose) => [walk_into(pose), vec![Action::Take]].concat(),
            Self::Leave => [walk_to(view.start()), vec![Action::Climb]].concat(),
            Self::Reach(room) => walk_to(room),
            Self::Fire(path) => vec![Action::Fire(path)],
        }
    }
}

/// The choices, best first. Among equals the natural one leads: no needless risk, no needless
/// shot, no needless walk. Each step of the leader keeps it in the lead, so following it ends.
pub fn ranked(view: &View, choices: &[Choice]) -> impl Iterator<Item = Choice> + use<> {
    let routes = Routes::new(view.survey().grid(), view.pose(), view.visited());
    let effort = |choice: &Choice| {
        let (kind, walk) = match choice.plan {
            Plan::Take(pose) => (0, routes.cost(pose)),
            Plan::Enter(pose) => (if choice.risk == 0.0 { 1 } else { 3 }, routes.cost(pose)),
            Plan::Shoot(pose) => (4, routes.cost(pose)),
            _ => (if view.has_gold() { 0 } else { 2 }, None),
        };
        (kind, (choice.risk / TIE).round() as u32, walk)
    };
    let mut left: Vec<_> = choices.iter().map(|choice| (*choice, effort(choice))).collect();
    std::iter::from_fn(move || {
        let best = left.iter().map(|entry| entry.0.value).fold(f64::MIN, f64::max);
        let at = (0..left.len())
            .filter(|&at| left[at].0.value > best - TIE)
            .min_by_key(|&at| left[at].1)?;
        Some(left.remove(at).0)
    })
}
