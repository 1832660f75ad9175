//! Write a room's rule as a sentence.

use itertools::Itertools;

use super::judgement::{self, Checked, blank_board};
use super::walk::one_of;
use super::{Difficulty, Response};
use crate::reason::logic::{Board, Formula, Kind};
use crate::world::{Dice, Room};

#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    pub board: Board,
    pub form: RuleForm,
    pub room: Room,
    pub hazard: Kind,
    pub sense: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RuleForm {
    SensedIffNear,
    SensedOnlyIfNear,
    NotNearUnlessSensed,
    SensedAllAround,
    NeitherHereNorNear,
    SensedIffTwoNear,
    SensedIffOneNear,
    IfSensedOneNear,
}

impl Rule {
    pub fn deal(dice: &mut Dice, difficulty: Difficulty) -> Self {
        use RuleForm::*;
        let (hazard, sense) =
            one_of(dice, &[(Kind::Pit, Kind::Breeze), (Kind::Wumpus, Kind::Stench)]);
        let forms: &[RuleForm] = match difficulty {
            Difficulty::Easy => &[SensedIffNear],
            Difficulty::Medium => {
                &[SensedOnlyIfNear, NotNearUnlessSensed, SensedAllAround, NeitherHereNorNear]
            }
            Difficulty::Hard if hazard == Kind::Pit => &[SensedIffTwoNear, SensedIffOneNear],
            Difficulty::Hard => &[IfSensedOneNear, SensedIffOneNear],
        };
        // Along a wall, every rule is of three neighbours.
        let (board, form) = (blank_board(), one_of(dice, forms));
        let room = dice
            .pick(board.grid().rooms().filter(|&room| board.grid().neighbours(room).len() == 3));
        Self { board, form, room, hazard, sense }
    }

    pub fn formula(&self) -> Formula {
        let grid = self.board.grid();
        let here = |kind: Kind| Formula::from(kind.at(grid, self.room));
        let around = |kind: Kind| {
            kind.in_each(grid, grid.neighbours(self.room)).into_iter().map(Formula::from)
        };
        let (sensed, some_near) = (here(self.sense), Formula::any(around(self.hazard)));
        let none_near = Formula::all(around(self.hazard).map(|near| !near));
        let two_near = Formula::any(around(self.hazard).combinations(2).map(Formula::all));
        let one_near = Formula::all([some_near.clone(), !two_near.clone()]);
        match self.form {
            RuleForm::SensedIffNear => sensed.iff(some_near),
            RuleForm::SensedOnlyIfNear => sensed.implies(some_near),
            RuleForm::NotNearUnlessSensed => (!sensed).implies(none_near),
            RuleForm::SensedAllAround => {
                here(self.hazard).implies(Formula::all(around(self.sense)))
            }
            RuleForm::NeitherHereNorNear => {
                (!sensed).implies(Formula::all([!here(self.hazard), none_near]))
            }
            RuleForm::SensedIffTwoNear => sensed.iff(two_near),
            RuleForm::SensedIffOneNear => sensed.iff(one_near),
            RuleForm::IfSensedOneNear => sensed.implies(one_near),
        }
    }

    pub fn check(&self, response: &Response) -> Checked {
        let kinds = [Some(self.hazard), Some(self.sense)];
        let theirs = judgement::read(&response.text)?;
        judgement::compare(&theirs, &self.formula(), None, |symbol| kinds.contains(&symbol.kind()))
    }
}
