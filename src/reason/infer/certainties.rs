use super::{Evidence, Prior};
use crate::world::{Direction, Pose, Room, RoomSet, Survey};

/// What deduction alone allows next in a grid.
#[derive(Clone, Copy)]
pub struct Certainties {
    /// Frontier rooms that are certainly safe.
    pub safe: RoomSet,
    /// Where the wumpus may be.
    pub lairs: RoomSet,
    /// Whether its death would make some frontier room safe.
    pub blocks: bool,
}

impl Certainties {
    /// Without `counting`, the number of pits is not used.
    pub fn of(survey: &Survey, counting: bool) -> Self {
        let mut evidence = Evidence::of(survey);
        if !counting {
            evidence.prior = Prior::Chance(0.5);
        }
        let weights = evidence.weigh().expect("the cave that gave these clues fits them");
        let may_be_pit = |room: &Room| weights.pit[room.index()][1] > 0.0;
        let clear = survey.frontier() - evidence.suspects.filter(may_be_pit);
        let lairs = evidence.lairs.filter(|room| weights.wumpus[room.index()] > 0.0);
        let threatened = if survey.screamed { RoomSet::EMPTY } else { clear & lairs };
        Self { safe: clear - threatened, lairs, blocks: !threatened.is_empty() }
    }

    /// The places from which an arrow is sure to kill, if that would open a way.
    pub fn sure_shots(self, survey: &Survey) -> impl Iterator<Item = Pose> {
        let grid = survey.grid();
        let poses = survey
            .visited
            .iter()
            .flat_map(|room| Direction::ALL.map(|facing| Pose { room, facing }));
        poses.filter(move |pose| {
            self.blocks && self.lairs.within(grid.arrow_line(pose.room, pose.facing))
        })
    }
}
