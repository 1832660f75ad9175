//! What the map and the list of clues point at just now.

use crate::chalk::{Advance, Cells, Claim, Explanation, Fact, Hazards, Knowledge};
use crate::coach::hint::{HintStep, Shot};
use crate::coach::marks::MarkCheck;
use crate::play::{Beat, ChalkHint, Finding};
use crate::world::{Grid, Room, RoomSet};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Focus {
    /// Outlined, by their place among the clues that have been read.
    pub clues: Vec<usize>,
    /// Those that a hint or a proof cites, which head the list.
    pub cited: Vec<usize>,
    /// Whether it cites a law.
    pub cites_law: bool,
    /// Warnings and marks to look at.
    pub lit: RoomSet,
    pub target: RoomSet,
    pub shot: Option<Shot>,
    /// The pits that a proof finds on its way.
    pub located: RoomSet,
    /// A cave that fits, which is drawn over the real one.
    pub imagined: Option<Hazards>,
    /// Where it goes wrong in that cave.
    pub danger: RoomSet,
    /// The hazard that it goes wrong by.
    pub culprit: Option<Room>,
}

impl Focus {
    pub fn on_proof(explanation: &Explanation, knowledge: &Knowledge) -> Self {
        let mut focus = Self::on_sources(explanation);
        let (claim, grid) = (explanation.claim, knowledge.grid());
        focus.target = claim.rooms(grid);
        if let Claim::Hit(pose) = claim {
            (focus.target, focus.shot) = (RoomSet::of(pose.room), Some(Shot::straight(grid, pose)));
        }
        focus.located = explanation
            .certain()
            .map(|inference| inference.settled.pits)
            .collect::<Cells>()
            .rooms();
        focus
    }

    fn on_sources(explanation: &Explanation) -> Self {
        let mut focus = Self::default();
        for fact in explanation.key_facts() {
            match fact {
                Fact::Clue(at) => focus.clues.push(at),
                Fact::Breeze(room) => focus.lit.insert(room),
                Fact::Law(_) => focus.cites_law = true,
                Fact::PitCount => {}
            }
        }
        Self { cited: focus.clues.clone(), ..focus }
    }

    fn on_clue(at: Option<usize>) -> Self {
        Self { clues: at.into_iter().collect(), ..Self::default() }
    }

    /// Turns to what `beat` is about. A beat that is about nothing leaves the outlines alone.
    pub fn follow(&mut self, beat: &Beat, grid: Grid) {
        let imagining = |cave: Hazards, claim: Claim| Self {
            imagined: Some(cave),
            danger: claim.rooms(grid),
            culprit: if matches!(claim, Claim::Hit(_)) {
                Some(cave.wumpus)
            } else {
                claim.rooms(grid).first()
            },
            ..Self::default()
        };
        *self = match beat {
            Beat::ChalkOpened(opening) => {
                Self::on_clue(opening.session.game.knowledge().clues.len().checked_sub(1))
            }
            Beat::Advanced {
                advance: Advance { unmasked: liar @ Some(_), .. }, knowledge, ..
            } => {
                let lies =
                    (0..knowledge.clues.len()).filter(|&at| knowledge.clues[at].is_by(*liar));
                Self { cited: lies.collect(), ..Self::default() }
            }
            Beat::Advanced { advance, .. } => Self::on_clue(advance.read.clone().last()),
            Beat::CluePointed(at, _) => Self::on_clue(Some(*at)),
            Beat::MovedElsewhere { .. } => Self::default(),
            Beat::Slipped(slip, _) => imagining(slip.cave, slip.claim),
            Beat::Found(room, Finding::Open(cave), _) => imagining(*cave, Claim::Safe(*room)),
            Beat::Found(_, Finding::Proved(explanation), knowledge)
            | Beat::ChalkHinted(ChalkHint::Deduction(HintStep::Move, explanation), knowledge) => {
                Self::on_proof(explanation, knowledge)
            }
            Beat::ChalkHinted(ChalkHint::Deduction(_, explanation), _) => {
                Self::on_sources(explanation)
            }
            Beat::MarksChecked(checks) => {
                Self { lit: MarkCheck::unproved_rooms(checks), ..Self::default() }
            }
            _ => return,
        };
    }

    /// Outlines this clue alone or, if it is already, none.
    pub fn toggle_clue(&mut self, at: usize) {
        self.clues = if self.clues == [at] { Vec::new() } else { vec![at] };
    }

    pub fn stop_imagining(&mut self) {
        (self.imagined, self.danger, self.culprit) = (None, RoomSet::EMPTY, None);
    }
}
