use super::census::{Census, Prior, Split};
use crate::world::{PIT_CHANCE, Room, RoomSet, Survey};

/// What is known of a grid's pits and wumpus, as constraints.
#[derive(Clone, Debug)]
pub struct Evidence {
    pub prior: Prior,
    /// Where pits may be.
    pub suspects: RoomSet,
    /// Sets of rooms that each hold a pit.
    pub breezes: Vec<RoomSet>,
    /// Where the wumpus may be.
    pub lairs: RoomSet,
    /// Whether the wumpus never shares a room with a pit.
    pub apart: bool,
}

/// For each room by its index, the weights of being without and with each hazard.
pub struct Weights {
    pub pit: Vec<Split>,
    pub wumpus: Vec<f64>,
}

impl Evidence {
    pub fn of(survey: &Survey) -> Self {
        let grid = survey.grid();
        Self {
            prior: survey.rules.pits().map_or(Prior::Chance(PIT_CHANCE), Prior::Exactly),
            suspects: survey.pit_suspects(),
            breezes: survey.breezy.iter().map(|room| grid.neighbours(room)).collect(),
            lairs: survey.wumpus_suspects(),
            apart: survey.rules.pits().is_some(),
        }
    }

    pub fn census(&self) -> Option<Census> {
        Census::take(self.suspects, &self.breezes, self.prior)
    }

    /// The lairs, in groups whose members leave the pits the same number of layouts.
    fn lair_groups(&self) -> impl Iterator<Item = (RoomSet, Option<Census>)> {
        let contested = if self.apart { self.lairs & self.suspects } else { RoomSet::EMPTY };
        let tied = self.breezes.iter().fold(RoomSet::EMPTY, |all, &rooms| all | rooms) & contested;
        let groups = [self.lairs - contested, contested - tied]
            .into_iter()
            .chain(tied.iter().map(RoomSet::of));
        groups.filter_map(move |group| {
            let taken = RoomSet::of(group.first()?) & contested;
            Some((group, Census::take(self.suspects - taken, &self.breezes, self.prior)))
        })
    }

    pub fn is_possible(&self) -> bool {
        self.lair_groups().any(|(_, census)| census.is_some())
    }

    /// `None` if no cave fits.
    pub fn weigh(&self) -> Option<Weights> {
        let size = (self.suspects | self.lairs).iter().last().map_or(0, |room| room.index() + 1);
        let mut weights = Weights { pit: vec![[0.0; 2]; size], wumpus: vec![0.0; size] };
        let mut possible = false;
        for (group, census) in self.lair_groups() {
            let Some(census) = census else { continue };
            possible = true;
            group.iter().for_each(|room| weights.wumpus[room.index()] = census.total());
            let members = group.len() as f64;
            let contested = if self.apart { group & self.suspects } else { RoomSet::EMPTY };
            let mut add = |room: Room, split: Split, times: f64| {
                let weight = &mut weights.pit[room.index()];
                *weight = [weight[0] + split[0] * times, weight[1] + split[1] * times];
            };
            // One member stood in for the group. Each is the lair once, and like the rest otherwise.
            let mut as_others = [0.0; 2];
            census.splits(|room, split| {
                if contested.contains(room) { as_others = split } else { add(room, split, members) }
            });
            for room in contested.iter() {
                add(room, as_others, members - 1.0);
                add(room, [census.total(), 0.0], 1.0);
            }
        }
        possible.then_some(weights)
    }
}
